//! What is chosen before a game begins.

use tammi_core::{Position, Side};
use tammi_openings::{Ballot, Style};
use tammi_pdn::Date;

use crate::{TimeControl, odds};

/// Who moves a side's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// Tammi's engine. Whoever drives the session finds its moves.
    #[non_exhaustive]
    Engine {
        /// From 1 to 10.
        level: u8,
    },
    /// Somebody at another machine. Whoever drives the session brings in their moves.
    Remote,
}

impl Player {
    /// The engine at this level, or at the nearest that there is.
    pub const fn engine(level: u8) -> Self {
        let level = match level {
            0 => 1,
            1..=10 => level,
            _ => 10,
        };
        Self::Engine { level }
    }

    /// Whether this is a person here.
    pub const fn is_human(self) -> bool {
        matches!(self, Self::Human)
    }

    /// Whether this is the engine.
    pub const fn is_engine(self) -> bool {
        matches!(self, Self::Engine { .. })
    }
}

/// How to start a game. The default is two people, no clock and the ordinary position.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Black and White.
    pub players: [Player; 2],
    /// The clock, if the game has one.
    pub time_control: Option<TimeControl>,
    /// The way to start.
    pub style: Style,
    /// A random number that picks the ballot.
    pub lot: u64,
    /// The position to play from, when the style draws no ballot.
    pub start: Position,
    /// The men that the engine goes without against a person, up to [`MOST_ODDS`](crate::MOST_ODDS). It counts only
    /// from the ordinary position, with no ballot.
    pub odds: u8,
    /// The day, for the record.
    pub date: Option<Date>,
    /// The ballot to play, in place of one that is drawn.
    pub ballot: Option<&'static Ballot>,
    /// Whether the game has no hints, take-backs or evaluation.
    pub is_tournament: bool,
    /// The pairs of games in the [match](crate::Series) that this game begins, or 0 for a game on its own.
    pub pairs: u8,
}

impl Options {
    /// The start, less the men that are given as odds.
    pub(crate) fn first_position(&self) -> Position {
        let gives = |side: &Side| {
            self.players[side.index()].is_engine() && self.players[(!*side).index()].is_human()
        };
        let giver = Side::BOTH.into_iter().find(gives).filter(|_| self.start == Position::START);
        giver.map_or(self.start, |giver| odds::start(giver, self.odds))
    }
}
