//! Which parts of the tree get less attention. Margins are in the search's units, about 400 to a man.

/// A calm position this near the horizon is not searched if it stands far enough above beta.
pub(super) const STANDING_DEPTH: i32 = 4;

#[inline(always)]
pub(super) const fn safe_lead(depth: i32) -> i32 {
    20 + 40 * depth
}

/// A calm position this far below alpha is searched one ply less.
#[inline(always)]
pub(super) const fn hopeless_lag(depth: i32) -> i32 {
    60 + 60 * depth
}

/// ProbCut: from this depth, a shallow search that clears beta by a margin stands for the deep one.
pub(super) const PROBCUT_DEPTH: i32 = 4;

/// The shallow search's depth and margin.
#[inline(always)]
pub(super) const fn probcut(depth: i32) -> (i32, i32) {
    (depth * 2 / 5, 30 + 10 * depth)
}

/// From this depth, a position with no remembered move is searched one ply less. It is seldom an important one.
pub(super) const UNKNOWN_DEPTH: i32 = 5;

/// How many plies less a step is first searched, when `tried` others have come before it.
#[inline(always)]
pub(super) fn reduction(tried: usize, depth: i32, promise: i32, is_principal: bool) -> i32 {
    if tried == 0 || depth < 2 {
        return 0;
    }
    let (lateness, height) = ((tried + 1).ilog2() as i32, (depth * depth).ilog2() as i32);
    let hundredths =
        45 * lateness + 18 * height - 30 - promise / 160 - 80 * i32::from(is_principal);
    (hundredths / 100).clamp(0, depth - 1)
}

/// How much a refutation at this depth adds to a move's promise.
#[inline(always)]
pub(super) fn reward(depth: i32) -> i32 {
    (40 + 120 * depth).min(2000)
}
