//! Describing tables.

use std::path::PathBuf;

use crate::{Error, Material, Metric, Tables, score::Score};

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

/// What one table holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableStats {
    /// Its pieces, with Black to move.
    pub material: Material,
    /// What it measures.
    pub metric: Metric,
    /// Its file.
    pub path: PathBuf,
    /// The size of its file.
    pub bytes: u64,
    /// How its positions turn out.
    pub counts: Counts,
}

impl Tables {
    /// Reads every table that should be there, smallest class first, and describes it or says what is wrong.
    ///
    /// A table should be there if another of its metric has as many pieces.
    pub fn stats(&self) -> Vec<Result<TableStats, Error>> {
        let describe = |id| {
            self.with_table(id, |table| {
                let (bytes, counts, path) = (table.file_len(), table.counts(), self.path_of(id));
                Ok(TableStats { material: id.material, metric: id.metric, path, bytes, counts })
            })
        };
        self.expected().into_iter().map(describe).collect()
    }
}
