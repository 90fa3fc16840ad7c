//! The scores that one vector instruction takes.

use crate::score::Score;

pub(super) const LANES: usize = 32;

/// A score for each square of the runner.
pub(super) type Row = [Score; LANES];

/// Keeps the lesser score in each lane.
#[inline(always)]
pub(super) fn lower(best: &mut Row, replies: &Row) {
    for lane in 0..LANES {
        best[lane] = best[lane].min(replies[lane]);
    }
}
