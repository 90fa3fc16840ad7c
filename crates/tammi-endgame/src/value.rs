//! What the tables say of a position or a move.

use std::ops::Not;

use tammi_core::Game;

use crate::{Metric, score::Score};

/// How a game ends for one side under best play. A better verdict is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The side loses.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side wins.
    Win,
}

impl Verdict {
    #[inline]
    pub(crate) fn of(score: Score) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl Not for Verdict {
    type Output = Self;

    /// The verdict for the other side.
    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The worth of a position to the side to move, or of a move to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub(crate) verdict: Verdict,
    pub(crate) distance: Option<Score>,
    pub(crate) conversion: Option<Score>,
}

impl Value {
    /// The result if there were no 40-move rule.
    pub fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The plies to the end of the game, when the winner hurries and the loser delays and there is no 40-move
    /// rule. A move's value counts the move itself. `None` for a draw, or where distances are not stored.
    pub fn plies(self) -> Option<usize> {
        Metric::Distance.plies(self.distance?)
    }

    /// The winner's own moves among those [plies](Self::plies): the N of "wins in N".
    pub fn moves(self) -> Option<usize> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// The plies that the winner needs to reach a capture, a man's move or the end of the game, on the way to
    /// a win that keeps within the 40-move rule. `None` if there is no such win, or it is not stored.
    pub fn plies_to_convert(self) -> Option<usize> {
        Metric::Conversion.plies(self.conversion?)
    }

    /// The result under the 40-move rule, when `quiet_plies` have gone by with no capture or move of a man
    /// (see [`Game::quiet_plies`]). `None` where the tables cannot tell, which is where a win or loss has no
    /// distances stored.
    pub fn verdict_in_play(self, quiet_plies: usize) -> Option<Verdict> {
        if self.verdict == Verdict::Draw || fits(self.plies(), quiet_plies) {
            return Some(self.verdict);
        }
        let is_in_time = fits(self.plies_to_convert(), quiet_plies);
        self.conversion.map(|_| if is_in_time { self.verdict } else { Verdict::Draw })
    }

    /// Whether the 40-move rule is known to turn this win or loss into a draw.
    pub fn is_too_slow(self, quiet_plies: usize) -> bool {
        self.verdict != Verdict::Draw && self.verdict_in_play(quiet_plies) == Some(Verdict::Draw)
    }
}

/// Whether this many plies can still be played before the 40-move rule ends the game.
pub(crate) fn fits(plies: Option<usize>, quiet_plies: usize) -> bool {
    plies.is_some_and(|plies| plies <= Game::QUIET_PLIES_TO_DRAW.saturating_sub(quiet_plies))
}
