//! Matrices of bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use super::cpu::tuned;

/// The columns of a [`Line`].
pub(super) const LINE: usize = 512;

/// As many bits as the widest vector register has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [u64; 8]);

impl Line {
    pub(super) const EMPTY: Self = Self([0; 8]);

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u64 {
        self.0.into_iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// A bit for each word that is not zero.
    #[inline(always)]
    pub(super) fn used_words(self) -> u64 {
        (0..8).fold(0, |used, word| used | u64::from(self.0[word] != 0) << word)
    }
}

/// Called in each turn of a loop over lines. The compiler would otherwise take eight lines at once, gathering one word
/// of each into a register, which is several times slower than a register for each line.
#[inline(always)]
pub(super) fn one_line_at_a_time() {
    std::hint::black_box(());
}

macro_rules! operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident;)*) => {$(
        impl $operator for Line {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl $assigning for Line {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..8 {
                    self.0[word].$assign(other.0[word]);
                }
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign;
    BitOr bitor BitOrAssign bitor_assign;
    BitXor bitxor BitXorAssign bitxor_assign;
}

macro_rules! shifts {
    ($($operator:ident $method:ident;)*) => {$(
        /// Shifts each word.
        impl $operator<usize> for Line {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, by: usize) -> Self {
                for word in 0..8 {
                    self.0[word] = self.0[word].$method(by);
                }
                self
            }
        }
    )*};
}

shifts! {
    Shl shl;
    Shr shr;
}

impl Not for Line {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([!0; 8])
    }
}

/// A matrix, kept as strips that are one line wide, so that work on a strip stays in the processor's cache.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Plane {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) lines: Vec<Line>,
}

impl Plane {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, lines: vec![Line::EMPTY; Self::lines_for(rows, columns)] }
    }

    pub(super) fn lines_for(rows: usize, columns: usize) -> usize {
        rows * columns.div_ceil(LINE)
    }

    pub(super) fn bytes_for(rows: usize, columns: usize) -> u64 {
        rows as u64 * columns.div_ceil(LINE) as u64 * size_of::<Line>() as u64
    }

    #[inline(always)]
    pub(super) fn strips(&self) -> usize {
        self.columns.div_ceil(LINE)
    }

    #[inline(always)]
    pub(super) fn strip(&self, strip: usize) -> &[Line] {
        &self.lines[strip * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub(super) fn strip_mut(&mut self, strip: usize) -> &mut [Line] {
        &mut self.lines[strip * self.rows..][..self.rows]
    }

    pub(super) fn set(&mut self, row: usize, column: usize) {
        self.strip_mut(column / LINE)[row].0[column / 64 % 8] |= 1 << (column % 64);
    }

    #[inline(always)]
    pub(super) fn get(&self, row: usize, column: usize) -> bool {
        self.strip(column / LINE)[row].0[column / 64 % 8] >> (column % 64) & 1 == 1
    }

    /// Visits the row and column of each bit that is set.
    #[inline(always)]
    pub(super) fn for_each_one(&self, mut visit: impl FnMut(usize, usize)) {
        for (strip, lines) in self.lines.chunks(self.rows).enumerate() {
            for (row, line) in lines.iter().enumerate() {
                for (word, &bits) in line.0.iter().enumerate() {
                    super::cpu::ones(bits)
                        .for_each(|bit| visit(row, strip * LINE + word * 64 + bit));
                }
            }
        }
    }

    /// Flips the bits that `block` has set, where it is the 64 rows from `64 * band` of one strip of the
    /// transpose of this plane. The block is spoilt.
    #[inline(always)]
    pub(super) fn flip_transposed(&mut self, block: &mut [Line; 64], strip: usize, band: usize) {
        for first in 0..8 {
            swap_corners::<8>(
                block,
                first,
                [0x0000_0000_FFFF_FFFF, 0x0000_FFFF_0000_FFFF, 0x00FF_00FF_00FF_00FF],
            );
        }
        for first in 0..8 {
            swap_corners::<1>(
                block,
                8 * first,
                [0x0F0F_0F0F_0F0F_0F0F, 0x3333_3333_3333_3333, 0x5555_5555_5555_5555],
            );
        }
        let rows = self.strip_mut(band / 8)[strip * LINE..].chunks_mut(64);
        for (word, rows) in (0..8).zip(rows) {
            let (fours, rest) = rows.as_chunks_mut::<4>();
            let whole = 4 * fours.len();
            for (rows, lines) in fours.iter_mut().zip(block.as_chunks::<4>().0) {
                one_line_at_a_time();
                (0..4).for_each(|n| rows[n].0[band % 8] ^= lines[n].0[word]);
            }
            for (row, line) in rest.iter_mut().zip(&block[whole..]) {
                row.0[band % 8] ^= line.0[word];
            }
        }
    }
}

/// Three of the six steps in transposing eight squares of 64 bits side by side, for eight lines that are `APART`.
#[inline(always)]
fn swap_corners<const APART: usize>(block: &mut [Line; 64], first: usize, lows: [u64; 3]) {
    one_line_at_a_time();
    let mut lines = [Line::EMPTY; 8];
    for (n, line) in lines.iter_mut().enumerate() {
        *line = block[first + n * APART];
    }
    macro_rules! swap {
        ($step:literal: $($upper:literal)*) => {$(
            let (lower, shift, low) = ($upper + (4 >> $step), APART * (4 >> $step), Line([lows[$step]; 8]));
            let (a, b) = (lines[$upper], lines[lower]);
            lines[$upper] = a & low | b << shift & !low;
            lines[lower] = a >> shift & low | b & !low;
        )*};
    }
    swap!(0: 0 1 2 3);
    swap!(1: 0 1 4 5);
    swap!(2: 0 2 4 6);
    for (n, line) in lines.into_iter().enumerate() {
        block[first + n * APART] = line;
    }
}

tuned! {
    pub(super) fn transposed(_, plane: &Plane) -> Plane {
        let mut turned = Plane::new(plane.columns, plane.rows);
        let mut block = [Line::EMPTY; 64];
        for strip in 0..plane.strips() {
            for (band, lines) in plane.strip(strip).chunks(64).enumerate() {
                block[..lines.len()].copy_from_slice(lines);
                block[lines.len()..].fill(Line::EMPTY);
                turned.flip_transposed(&mut block, strip, band);
            }
        }
        turned
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_rows_and_columns_whatever_the_shape() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, columns) in [(1, 1), (4, 700), (513, 64), (1100, 1030)] {
            let (mut plane, mut turned) = (Plane::new(rows, columns), Plane::new(columns, rows));
            for (row, column) in (0..2000).map(|_| (rng.usize(..rows), rng.usize(..columns))) {
                plane.set(row, column);
                turned.set(column, row);
            }
            assert!(transposed(&plane) == turned);
        }
    }
}
