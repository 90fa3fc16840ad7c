//! Games as books, newspapers and forums write them.
//!
//! This builds no records. It finds where a game ends, and rewrites its tokens as those of PDN: moves in the order
//! of play, remarks as prose, and lettered notes as comments and variations. The strict reader does the rest.

mod choose;
mod heading;
mod labels;
mod layout;
mod letters;
mod lines;
mod page;
mod passage;
mod phrases;
mod regroup;
mod remarks;
mod setting;
mod spelling;

use self::passage::Passage;
use super::{
    input::Place,
    score::{Found, Score},
    split::split,
    tag,
};
use crate::{Problem, characters::is_blank};

/// The first game of some text: as strict PDN if it is that, and otherwise as it was meant.
///
/// `is_whole` says that no more text will come, and `listed` is that of the game before.
pub(crate) fn game(text: &str, is_whole: bool, listed: usize, place: Option<Place>) -> Found {
    let strictly = || {
        let extent = split(text, is_whole);
        let rest = text[extent.length..].trim_start_matches(is_blank);
        let may_be_diagram = !extent.terminated && rest.starts_with("[FEN");
        let is_plain =
            extent.is_plain && (rest.is_empty() || (tag::begins(rest) && !may_be_diagram));
        (Score::read(text, extent, place), is_plain)
    };
    // Without tags, the strict reader could take a whole book for one game, so it is not asked first.
    let strict = match tag::begins(text).then(strictly) {
        Some((found, is_plain)) => match found.draft.error.as_ref().map(|error| &error.problem) {
            None if is_plain => return found,
            Some(Problem::OtherGame { .. } | Problem::LargerBoard | Problem::OverLimit(_)) => {
                return found;
            }
            _ => Some(found),
        },
        None => None,
    };
    let mut passage = Passage::new(text, listed);
    let mut found = match passage.read() {
        Some(extent) => {
            Found { listed: passage.listed.saturating_sub(1), ..Score::read(text, extent, place) }
        }
        None => strict.unwrap_or_else(|| strictly().0),
    };
    found.wants_more |= passage.lines.wants_more();
    found
}
