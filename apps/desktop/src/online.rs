//! Online play: the dialog that finds a game, and the card that goes with one.

mod card;
mod dialog;
mod lists;

use tammi_online::{Link, Seat};

pub(crate) use card::show as card;
pub(crate) use dialog::Form;

/// Where the person is to be in an online game.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Seated(Seat),
    Watching(Link),
}
