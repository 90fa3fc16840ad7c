//! Online play: the dialog that finds a game, hosting one, the card that goes with one, and word of those that wait.

pub(super) mod card;
pub(super) mod dialog;
pub(super) mod hosting;
mod lists;
pub(super) mod waiting;
