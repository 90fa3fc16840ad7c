//! The bounds on one game. A file may hold any number of games.

use std::fmt;

/// A bound on one game, far above any real one. A game past it is refused, and the next one is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a game in PDN, comments included: 4 MiB.
    Game,
    /// The bytes of a game in JSON: 16 MiB.
    JsonGame,
    /// The bytes of a tag, or of a word outside a comment: 64 KiB.
    Token,
    /// Variations inside variations: 1,000.
    Nesting,
    /// The tags of a game: 256.
    Tags,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Game => 4 << 20,
            Self::JsonGame => 16 << 20,
            Self::Token => 64 << 10,
            Self::Nesting => 1000,
            Self::Tags => 256,
        }
    }
}

/// Says that the limit has been passed.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::Game | Self::JsonGame => {
                write!(f, "the game is longer than the limit of {} MiB", most >> 20)
            }
            Self::Token => {
                write!(f, "a tag or word is longer than the limit of {} KiB", most >> 10)
            }
            Self::Nesting => write!(f, "variations are nested deeper than the limit of {most}"),
            Self::Tags => write!(f, "the game has more tags than the limit of {most}"),
        }
    }
}

impl std::error::Error for Limit {}
