//! The dialogs, of which at most one is open.

mod help;
pub(crate) mod new_game;
mod preferences;
mod questions;

use egui::Context;
use tammi_core::Side;

use super::Cx;
use crate::action::Next;
use crate::settings::GameChoice;

pub(crate) enum Dialog {
    NewGame(GameChoice),
    Settings,
    Help,
    Online(Box<crate::online::Form>),
    OutsideEngine(Box<crate::outside::Form>),
    /// There is unsaved work, and this is waiting to take its place.
    Unsaved(Next),
    Resign(Side),
    /// This side has been offered a draw.
    DrawOffered(Side),
    /// Something failed: the id of a title, and the reason.
    Failure(&'static str, String),
}

impl Dialog {
    /// Returns whether it is finished with.
    pub(crate) fn show(&mut self, ctx: &Context, cx: &Cx<'_>) -> bool {
        match self {
            Self::NewGame(choice) => new_game::show(ctx, cx, choice),
            Self::Settings => preferences::show(ctx, cx),
            Self::OutsideEngine(form) => form.show(ctx, cx),
            Self::Online(form) => form.show(ctx, cx),
            Self::Help => help::show(ctx, cx),
            Self::Unsaved(next) => questions::unsaved(ctx, cx, next),
            Self::Resign(side) => questions::resign(ctx, cx, *side),
            Self::DrawOffered(side) => questions::draw(ctx, cx, *side),
            Self::Failure(title, reason) => questions::failure(ctx, cx, title, reason),
        }
    }
}
