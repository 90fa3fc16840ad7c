//! What the screens are made of.

mod clock;
mod controls;
mod modal;
mod moves;
mod offers;
mod seats;
mod share;
mod terms;

pub(super) use controls::*;
pub(super) use modal::Modal;
pub(super) use moves::{moves, step_keys, steps};
pub(super) use offers::{draw_offer, resigning};
pub(super) use seats::{ending, stage, status};
pub(super) use share::{Share, copy_field};
pub(super) use terms::{clock_choices, online_clock, side_choices, style_choices};
