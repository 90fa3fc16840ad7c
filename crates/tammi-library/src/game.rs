//! How the library speaks of one game.

use std::{fmt, num::ParseIntError, str::FromStr};

use tammi_pdn::{Date, GameResult};

/// A game's number in one library. It stays through edits, and is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(i64);

impl GameId {
    /// The id with this number.
    pub const fn new(number: i64) -> Self {
        Self(number)
    }

    /// Its number.
    pub const fn get(self) -> i64 {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// What became of a game that was offered to the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    /// It is stored under this id.
    New(GameId),
    /// The library has it already, under this id, and is unchanged.
    Duplicate(GameId),
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Its number in the library.
    pub id: GameId,
    /// Who had Black, if that is known.
    pub black: Option<String>,
    /// Who had White, if that is known.
    pub white: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// When it was played.
    pub date: Option<Date>,
    /// How it ended.
    pub result: GameResult,
    /// The traditional name of its opening.
    pub opening: Option<String>,
    /// The length of its main line.
    pub plies: usize,
    /// In a search by position, how many plies it took to get there first.
    pub found_at: Option<usize>,
}
