//! Openings as things to search for.

use std::str::FromStr;

use tammi_core::{Game, MoveError, Position};
use tammi_openings::{Style, move_words, name_key, opening_names};

use crate::names::fold;

/// An opening, held as the position that defines it so that transpositions are found.
///
/// It is written as a name, a ballot, or moves from the start:
///
/// ```
/// # use tammi_library::Opening;
/// let cross: Opening = "cross".parse()?;
/// assert_eq!("1. 11-15 23-18".parse(), Ok(cross));
/// assert_eq!("three-move 1".parse::<Opening>(), "9-13 21-17 5-9".parse());
/// # Ok::<(), tammi_library::OpeningError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(pub(crate) Position);

/// Why text is not an [`Opening`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// No opening or ballot is called that.
    #[error("no opening or ballot is called that")]
    Unknown,
    /// It is part of all these names.
    #[error("that could be any of: {}", .0.join(", "))]
    Ambiguous(Vec<&'static str>),
    /// The moves cannot be played from the start.
    #[error(transparent)]
    Illegal(MoveError),
}

impl FromStr for Opening {
    type Err = OpeningError;

    fn from_str(text: &str) -> Result<Self, OpeningError> {
        let name = fold(text);
        let position = match ballot(&name) {
            Some(position) => position.ok_or(OpeningError::Unknown)?,
            None if name.starts_with(|c: char| c.is_ascii_digit()) => moves(text)?,
            None => named(&name_key(&name))?,
        };
        Ok(Self(position))
    }
}

/// The position of the ballot, if the text has the form of one: a deck and a number, or a number
/// alone for the three-move deck.
fn ballot(text: &str) -> Option<Option<Position>> {
    let (deck, number) = text.rsplit_once(' ').unwrap_or((Style::ThreeMove.key(), text));
    let (style, number) = (Style::from_key(&deck.replace(' ', "-"))?, number.parse::<u16>().ok()?);
    Some(style.ballot(number).map(|ballot| ballot.game().position()))
}

fn moves(text: &str) -> Result<Position, OpeningError> {
    let mut game = Game::new();
    for word in move_words(text).filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit())) {
        game.play(word).map_err(OpeningError::Illegal)?;
    }
    if game.moves().is_empty() { Err(OpeningError::Unknown) } else { Ok(game.position()) }
}

/// The opening with that name, or else the only one whose name contains it.
fn named(wanted: &str) -> Result<Position, OpeningError> {
    let fits: Vec<_> =
        opening_names().filter(|(name, _)| name_key(name).contains(wanted)).collect();
    match (fits.iter().find(|(name, _)| name_key(name) == wanted), &fits[..]) {
        (Some(&(_, position)), _) | (None, &[(_, position)]) => Ok(position),
        (None, []) => Err(OpeningError::Unknown),
        (None, _) => Err(OpeningError::Ambiguous(fits.iter().map(|&(name, _)| name).collect())),
    }
}
