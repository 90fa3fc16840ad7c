#![doc = include_str!("../README.md")]

mod catalogue;
mod endgame;
mod game;
mod language;
#[cfg(feature = "library")]
mod library;
mod printable;
mod records;
mod rules;
mod text;

pub use game::clock_face;
pub use language::Language;
pub use printable::printable;
pub use text::{Colour, Text, Value};
