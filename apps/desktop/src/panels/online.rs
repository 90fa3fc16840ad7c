//! Online play: the dialog that finds a game, the card that goes with one, and word of those that wait.

pub(super) mod card;
pub(super) mod dialog;
mod lists;
pub(super) mod waiting;
