//! Counting wins, losses and draws.

use crate::score::{Metric, Score};

/// How the positions of a class turn out for the side to move, those with a capture pending included.
///
/// A [conversion](Metric::Conversion) table counts a win that the 40-move rule spoils as a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The positions that are won.
    pub wins: u64,
    /// The positions that are lost.
    pub losses: u64,
    /// The positions that are drawn.
    pub draws: u64,
    /// The plies of the longest win, if the table has a win and measures it.
    pub longest_win: Option<usize>,
}

impl Counts {
    /// The counts of two sets of positions together.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            longest_win: self.longest_win.max(other.longest_win),
        }
    }
}

/// How many positions have each score.
pub(crate) struct Tally([u64; 256]);

impl Default for Tally {
    fn default() -> Self {
        Self([0; 256])
    }
}

impl Tally {
    #[inline(always)]
    pub(crate) fn add(&mut self, score: Score) {
        self.0[usize::from(score as u8)] += 1;
    }

    pub(crate) fn merged(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
        self
    }

    pub(crate) fn counts(&self, metric: Metric) -> Counts {
        let of = |score: Score| self.0[usize::from(score as u8)];
        let slowest = (1..=Score::MAX).find(|&score| of(score) > 0);
        Counts {
            wins: (1..=Score::MAX).map(of).sum(),
            losses: (Score::MIN..0).map(of).sum(),
            draws: of(0),
            longest_win: slowest.and_then(|score| metric.plies(score)),
        }
    }
}
