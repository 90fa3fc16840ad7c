//! One player's results over several games.

use std::ops::AddAssign;

use serde::Serialize;
use tammi_core::Side;

use crate::GameResult;

/// A number of games, and how they ended for one player. A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// All the games.
    pub games: u64,
    /// Those that the player won.
    pub wins: u64,
    /// Those that were drawn.
    pub draws: u64,
    /// Those that the player lost.
    pub losses: u64,
}

impl Results {
    /// One game, for the player of a side.
    pub fn of(result: GameResult, side: Side) -> Self {
        let is_lost = result.winner() == Some(!side) || result == GameResult::DoubleForfeit;
        Self {
            games: 1,
            wins: (result.winner() == Some(side)).into(),
            draws: (result == GameResult::Draw).into(),
            losses: is_lost.into(),
        }
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, more: Self) {
        self.games += more.games;
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
    }
}

impl std::iter::Sum for Results {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut all = Self::default();
        parts.for_each(|part| all += part);
        all
    }
}
