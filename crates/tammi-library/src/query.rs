//! What to search for.

use std::str::FromStr;

use tammi_core::{Position, Side};
use tammi_pdn::GameResult;

use crate::{Material, Opening};

/// A search. A game must meet every condition, so a new query finds them all.
///
/// A name is found by any part of it, or by whole words in any order, whatever the case and accents.
/// A first name also finds its initial. No character is a wildcard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Query {
    pub(crate) names: Vec<(NameField, String)>,
    pub(crate) years: Option<Years>,
    pub(crate) result: Option<GameResult>,
    pub(crate) opening: Option<Opening>,
    pub(crate) material: Option<Material>,
    pub(crate) position: Option<Position>,
    pub(crate) order: Order,
    pub(crate) skip: u64,
    pub(crate) limit: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameField {
    EitherPlayer,
    Player(Side),
    Winner,
    Loser,
    Event,
}

/// The order in which a search lists games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// As they were added.
    #[default]
    Added,
    /// The last added first.
    Recent,
    /// By date, with undated games last.
    Date,
}

impl Query {
    /// Every game, in the order added.
    pub fn new() -> Self {
        Self::default()
    }

    /// Games of this player, on either side. Name two for the games between them.
    pub fn player(self, name: &str) -> Self {
        self.name(NameField::EitherPlayer, name)
    }

    /// Games in which this player had this side.
    pub fn player_of(self, side: Side, name: &str) -> Self {
        self.name(NameField::Player(side), name)
    }

    /// Games that this player won, on either side.
    pub fn winner(self, name: &str) -> Self {
        self.name(NameField::Winner, name)
    }

    /// Games that this player lost, on either side.
    pub fn loser(self, name: &str) -> Self {
        self.name(NameField::Loser, name)
    }

    /// Games of this event.
    pub fn event(self, name: &str) -> Self {
        self.name(NameField::Event, name)
    }

    /// Games of these years.
    pub fn years(self, years: Years) -> Self {
        Self { years: Some(years), ..self }
    }

    /// Games that ended so.
    pub fn result(self, result: GameResult) -> Self {
        Self { result: Some(result), ..self }
    }

    /// Games whose main line reaches this opening, by any order of moves.
    pub fn opening(self, opening: Opening) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// Games whose main line has this material at its start, at its end, or with no jump pending.
    pub fn material(self, material: Material) -> Self {
        Self { material: Some(material), ..self }
    }

    /// Games whose main line passes through exactly this position, with the same side to move.
    pub fn position(self, position: Position) -> Self {
        Self { position: Some(position), ..self }
    }

    /// Lists the games in this order.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Leaves out this many games at the head of the list.
    pub fn skip(self, games: u64) -> Self {
        Self { skip: games, ..self }
    }

    /// Lists no more than this many games.
    pub fn limit(self, games: u64) -> Self {
        Self { limit: Some(games), ..self }
    }

    fn name(mut self, field: NameField, name: &str) -> Self {
        if !name.trim().is_empty() {
            self.names.push((field, name.to_owned()));
        }
        self
    }
}

/// A span of years with both ends included, written `1954`, `1950-1959`, `1950-` or `-1900`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Years {
    pub(crate) first: u16,
    pub(crate) last: u16,
}

/// Text that is not [`Years`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write years as 1954, 1950-1959, 1950- or -1900")]
#[non_exhaustive]
pub struct YearsError;

impl Years {
    /// From one year to another.
    pub const fn new(first: u16, last: u16) -> Self {
        Self { first, last }
    }
}

impl FromStr for Years {
    type Err = YearsError;

    fn from_str(text: &str) -> Result<Self, YearsError> {
        let ends = ["-", "–", ".."].into_iter().find_map(|dash| text.split_once(dash));
        let (first, last) = ends.unwrap_or((text, text));
        let year = |text: &str| match text.trim() {
            "" => Ok(None),
            digits if digits.len() == 4 => digits.parse().map(Some).map_err(|_| YearsError),
            _ => Err(YearsError),
        };
        match (year(first)?, year(last)?) {
            (None, None) => Err(YearsError),
            (Some(first), Some(last)) if first > last => Err(YearsError),
            (first, last) => Ok(Self::new(first.unwrap_or(0), last.unwrap_or(u16::MAX))),
        }
    }
}
