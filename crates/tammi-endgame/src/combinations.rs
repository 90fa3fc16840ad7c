//! Numbering the ways to put like pieces on the board.
//!
//! Sets of the same size are numbered in the order of their bits as integers. The sets that fit in the
//! first 28 squares, where a man can stand, therefore come first and keep their numbers.

use crate::MAX_PIECES;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n` squares.
const CHOOSE: [[u32; 33]; MAX_PIECES + 1] = {
    let mut table = [[0; 33]; MAX_PIECES + 1];
    table[0] = [1; 33];
    let mut k = 1;
    while k <= MAX_PIECES {
        let mut n = 1;
        while n <= 32 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// How many sets of `size` there are within the first `squares` squares.
pub(crate) const fn count(squares: usize, size: usize) -> usize {
    CHOOSE[size][squares] as usize
}

/// Few sets are larger. Taking this many steps for every set spares the processor a guess at its size.
pub(crate) const USUAL: usize = 4;

/// A set's number among the sets of its size.
#[inline(always)]
pub(crate) fn rank(mut bits: u32) -> usize {
    let mut rank = 0;
    for (taken, row) in CHOOSE[1..].iter().enumerate() {
        if taken >= USUAL && bits == 0 {
            break;
        }
        // An empty set ends in 32 zeros, and there is no way to choose from no squares.
        rank += row[bits.trailing_zeros() as usize % 32];
        bits &= bits.wrapping_sub(1);
    }
    rank as usize
}

/// Those sets, in the order of their numbers.
pub(crate) fn all(squares: usize, size: usize) -> impl Iterator<Item = u32> {
    all_from(squares, size, 0)
}

/// Those from a number on.
pub(crate) fn all_from(squares: usize, size: usize, first: usize) -> impl Iterator<Item = u32> {
    // Gosper's step to the next integer with as many bits.
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
    };
    std::iter::successors(Some(nth(size, first).into()), next)
        .take(count(squares, size) - first)
        .map(|bits| bits as u32)
}

/// The set of a size that has this number.
pub(crate) fn nth(size: usize, mut number: usize) -> u32 {
    let mut bits = 0;
    for row in CHOOSE[1..=size].iter().rev() {
        let square = row.partition_point(|&count| count as usize <= number) - 1;
        (bits, number) = (bits | 1 << square, number - row[square] as usize);
    }
    bits
}

/// Turns every second row end for end, so that the index winds down the board from neighbour to neighbour,
/// which makes runs longer. Doing it twice undoes it.
#[inline(always)]
pub(crate) fn wind(bits: u32) -> u32 {
    let pairs_swapped = (bits & 0xC0C0_C0C0) >> 2 | (bits & 0x3030_3030) << 2;
    (bits & 0x0F0F_0F0F) | (pairs_swapped & 0xA0A0_A0A0) >> 1 | (pairs_swapped & 0x5050_5050) << 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_are_listed_in_the_order_of_their_ranks() {
        for size in 0..MAX_PIECES {
            assert_eq!(all(32, size).count(), count(32, size));
            for (number, bits) in all(32, size).enumerate() {
                assert_eq!((rank(bits), bits.count_ones() as usize), (number, size));
                assert_eq!(nth(size, number), bits);
            }
        }
    }

    #[test]
    fn the_sets_of_a_smaller_board_stay_on_it() {
        assert_eq!(all(28, 3).last(), Some(0b111 << 25));
    }
}
