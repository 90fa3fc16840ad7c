//! Scores as Huffman-coded runs, in blocks that can each be read alone.
//!
//! A run is a symbol, which gives its verdict, how its score differs in size from the last that was not a draw,
//! and its length or the top bits of its length; any further bits of the length follow. There is one code for
//! each verdict of the run before. The coded form is:
//!
//! - for each code, the number of symbols, then each one's bits, verdict, step and length class;
//! - the number of blocks, then how many places of the index each covers;
//! - the blocks. Each begins with the verdict and the size that the run before it left.

mod bits;
mod decode;
mod encode;
mod huffman;

pub(crate) use bits::Reader;
pub(crate) use decode::Decoder;
pub(crate) use encode::{Runs, encode};

use crate::{Metric, score::Score};

/// The bytes of a block: a probe reads half of one, on average.
const BLOCK: usize = 32;

/// One code for each verdict.
const CODES: usize = 3;

/// Lengths below this have a class each. Above it, a class gives this many top bits.
const EXACT: u32 = 64;
const TOP_BITS: u32 = 3;

/// A longer run is cut up, so that one read holds a run and the front of the next.
const LONGEST: u32 = (1 << 30) - 1;

/// A run's length as its class and the bits that follow.
struct Length {
    class: u8,
    rest: u32,
    bits: u8,
}

fn split_length(length: u32) -> Length {
    if length < EXACT {
        return Length { class: length as u8, rest: 0, bits: 0 };
    }
    let bits = length.ilog2() + 1 - TOP_BITS;
    let octave = length.ilog2() - EXACT.ilog2();
    let class = EXACT + (octave << (TOP_BITS - 1)) + (length >> bits) - (1 << (TOP_BITS - 1));
    Length { class: class as u8, rest: length & ((1 << bits) - 1), bits: bits as u8 }
}

/// The top bits of the lengths in a class, and how many bits follow them.
fn length_class(class: u8) -> Option<(u8, u8)> {
    let Some(above) = u32::from(class).checked_sub(EXACT) else { return Some((class, 0)) };
    let per_octave = 1 << (TOP_BITS - 1);
    let (top, bits) =
        (per_octave + above % per_octave, above / per_octave + EXACT.ilog2() + 1 - TOP_BITS);
    (bits + TOP_BITS <= LONGEST.count_ones()).then_some((top as u8, bits as u8))
}

/// What one run leaves for the next.
#[derive(Clone, Copy)]
struct State {
    /// 0 for a loss, 1 for a draw and 2 for a win.
    verdict: u8,
    size: u8,
}

impl State {
    const START: Self = Self { verdict: 1, size: 1 };

    fn after(self, score: Score) -> Self {
        let size = if score == 0 { self.size } else { score.unsigned_abs() };
        Self { verdict: (score.signum() + 1) as u8, size }
    }

    #[inline(always)]
    fn score(self) -> Score {
        (self.verdict as Score - 1).wrapping_mul((self.size & 0x7F) as Score)
    }

    /// How many bits it takes at the start of a block. The size of an outcome is always 1.
    fn bits(metric: Metric) -> usize {
        if metric == Metric::Outcome { 2 } else { 9 }
    }

    fn to_bits(self) -> u64 {
        u64::from(self.verdict) | u64::from(self.size - 1) << 2
    }

    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        Self { verdict: bits as u8 & 3, size: (bits >> 2) as u8 + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Material, layout::Layout};

    /// Eight pieces have more places than 32 bits can count, and may have runs as long.
    #[test]
    fn runs_of_every_length_are_read_back_from_an_index_of_eight_pieces() {
        let layout = Layout::new(Material::new([2; 4]).unwrap(), [0, 1, 2, 3]).unwrap();
        let mut rng = fastrand::Rng::with_seed(8);
        let (mut runs, mut expected, mut index) = (Runs::default(), Vec::new(), 0);
        for bits in (0..5000).map(|n| n % 12).chain(12..34) {
            let (score, length) = (rng.i8(-127..=127), rng.u64(1 << bits..2 << bits).min(5 << 30));
            runs.push(index, score);
            expected.extend([(index, score), (index + length - 1, score)]);
            index += length;
        }
        let bytes = encode(&[runs], &layout, Metric::Distance);
        let decoder = Decoder::parse(Reader::new(&bytes), &layout, Metric::Distance).unwrap();
        for (index, score) in expected {
            assert_eq!(decoder.get(index), Some(score), "at {index}");
        }
    }
}
