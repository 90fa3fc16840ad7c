//! Spreading one side's wins through a pair of tiles, by the steps that stay within them.

use super::{
    cpu::{ones, tuned},
    plane::{LINE, Line, Plane},
    steps::Steps,
};

/// Where more rows than this change among 64, transposing them all is quicker than moving their bits singly.
const MANY_ROWS: u32 = 24;

/// The positions with one side to move.
pub(super) struct Half {
    /// A row for each of the mover's armies: the positions that the attacker may yet be found to win.
    open: Plane,
    /// A row for each of the other side's armies: the positions that it does well to move to. For the attacker
    /// they are the wins, which grow; for the defender, those not yet lost, which shrink.
    pub(super) inviting: Plane,
    /// For each strip of `open`, a column for each row: whether the row is worth working out again.
    stale: Plane,
    /// Likewise, whether it has anything left open.
    live: Plane,
    /// Likewise for `inviting`: whether it has changed since the other side looked.
    changed: Plane,
}

impl Half {
    pub(super) fn new(open: Plane, inviting: Plane) -> Self {
        let mut live = Plane::new(open.strips(), open.rows);
        for (strip, lines) in open.lines.chunks(open.rows).enumerate() {
            (0..open.rows)
                .filter(|&row| !lines[row].is_empty())
                .for_each(|row| live.set(strip, row));
        }
        let changed = Plane::new(inviting.strips(), inviting.rows);
        Self { stale: live.clone(), live, changed, open, inviting }
    }
}

/// Works out the defender's positions and then the attacker's, and says whether another round could find more.
pub(super) fn round(attacker: (&mut Half, &Steps), defender: (&mut Half, &Steps)) -> bool {
    sweep(defender.0, defender.1, attacker.0, true);
    sweep(attacker.0, attacker.1, defender.0, false)
}

tuned! {
    /// The attacker wins where any step is inviting, and the defender loses where none is.
    fn sweep(_, own: &mut Half, steps: &Steps, other: &mut Half, is_defender: bool) -> bool {
        let flip = if is_defender { !Line::EMPTY } else { Line::EMPTY };
        let (mut block, mut has_changed) = ([Line::EMPTY; 64], false);
        for strip in 0..own.open.strips() {
            mark_stale(&mut own.stale, &mut other.changed, strip, steps);
            let (open, inviting) = (own.open.strip_mut(strip), other.inviting.strip(strip));
            for band in 0..open.len().div_ceil(64) {
                let live = &mut own.live.strip_mut(band / 8)[strip].0[band % 8];
                let stale = std::mem::take(&mut own.stale.strip_mut(band / 8)[strip].0[band % 8]);
                let (mut rows, mut columns) = (0_u64, Line::EMPTY);
                for bit in ones(stale & *live) {
                    let (row, mut any) = (64 * band + bit, Line::EMPTY);
                    for &to in steps.onward.of(row) {
                        any |= inviting[to as usize];
                    }
                    let found = open[row] & (any ^ flip);
                    open[row] ^= found;
                    *live ^= u64::from(open[row].is_empty()) << bit;
                    rows |= u64::from(!found.is_empty()) << bit;
                    columns |= found;
                    block[bit % 64] = found;
                }
                if rows != 0 {
                    has_changed = true;
                    own.changed.strip_mut(strip)[band / 8] |= columns;
                    publish(&mut own.inviting, &mut block, rows, strip, band);
                }
            }
        }
        has_changed
    }
}

/// Marks the rows of a strip that have a step to a changed one.
#[inline(always)]
fn mark_stale(stale: &mut Plane, changed: &mut Plane, strip: usize, steps: &Steps) {
    let mut count = 0;
    for part in 0..changed.strips() {
        count += changed.strip(part)[strip].count();
    }
    // Each has several steps to it, so few rows would be left out.
    let is_most = count > changed.columns as u64 / 5;
    for part in 0..changed.strips() {
        let line = std::mem::replace(&mut changed.strip_mut(part)[strip], Line::EMPTY);
        if is_most {
            stale.strip_mut(part)[strip] = !Line::EMPTY;
            continue;
        }
        for word in ones(line.used_words()) {
            for bit in ones(line.0[word % 8]) {
                for &from in steps.back.of(part * LINE + word * 64 + bit) {
                    stale.set(strip, from as usize);
                }
            }
        }
    }
}

/// Flips in `inviting` the bits of these rows of a block, which has its rows and columns the other way round.
#[inline(always)]
fn publish(inviting: &mut Plane, block: &mut [Line; 64], rows: u64, strip: usize, band: usize) {
    if rows.count_ones() > MANY_ROWS {
        for row in ones(!rows) {
            block[row % 64] = Line::EMPTY;
        }
        return inviting.flip_transposed(block, strip, band);
    }
    let lines = &mut inviting.strip_mut(band / 8)[strip * LINE..];
    for row in ones(rows) {
        let found = &block[row % 64];
        for word in ones(found.used_words()) {
            for bit in ones(found.0[word % 8]) {
                lines[word * 64 + bit].0[band % 8] ^= 1 << row;
            }
        }
    }
}
