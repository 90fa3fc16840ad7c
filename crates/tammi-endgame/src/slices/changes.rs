//! A block as the probes' cache holds it: small, and read without decoding.

use super::{
    cpu::tuned,
    plane::LINE,
    runs::{BLOCK, Cells, for_each_change},
};

/// Where each line's changes start, and where the last ends. Then each change, as its column above the new verdict.
/// A line starts with a draw.
pub(super) struct Changes(Box<[u16]>);

const DRAW: u16 = 1;

impl Changes {
    pub(super) fn new(cells: Cells) -> Self {
        Self(list(cells)[..].into())
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.0) as u64
    }

    /// The verdict at a quiet cell for the side that waits: 0 for a loss, 1 for a draw and 2 for a win.
    #[inline(always)]
    pub(super) fn get(&self, cell: usize) -> usize {
        let changes = &self.0[self.0[cell / LINE].into()..self.0[cell / LINE + 1].into()];
        let passed = changes.partition_point(|&change| usize::from(change / 4) <= cell % LINE);
        changes[..passed].last().map_or(DRAW, |change| change % 4).into()
    }
}

tuned! {
    fn list(cpu, cells: Cells) -> Vec<u16> {
        let ([quiet, wins, holds], mut all) = (cells, Vec::with_capacity(4096));
        all.resize(BLOCK + 1, BLOCK as u16 + 1);
        for (number, ((&quiet, &wins), &holds)) in quiet.iter().zip(wins).zip(holds).enumerate() {
            for_each_change(cpu, quiet, [wins, holds], DRAW.into(), |change| {
                all.push((4 * change.column + change.verdict) as u16);
            });
            all[number + 1] = all.len() as u16;
        }
        all
    }
}
