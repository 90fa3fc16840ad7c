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
const BLOCK: usize = 64;

/// One code for each verdict.
const CODES: usize = 3;

/// Lengths below this have a class each. Above it, a class gives this many top bits.
const EXACT: u32 = 64;
const TOP_BITS: u32 = 3;

/// The class of a run's length, and the bits that follow it.
fn split_length(length: u32) -> (u8, u32) {
    if length < EXACT {
        return (length as u8, 0);
    }
    let extra = length.ilog2() + 1 - TOP_BITS;
    let octave = length.ilog2() - EXACT.ilog2();
    let class = EXACT + (octave << (TOP_BITS - 1)) + (length >> extra) - (1 << (TOP_BITS - 1));
    (class as u8, length & ((1 << extra) - 1))
}

/// The least length in a class, and how many bits follow it.
fn length_class(class: u8) -> Option<(u32, u8)> {
    let Some(above) = u32::from(class).checked_sub(EXACT) else {
        return (class > 0).then_some((class.into(), 0));
    };
    let per_octave = 1 << (TOP_BITS - 1);
    let extra = above / per_octave + EXACT.ilog2() + 1 - TOP_BITS;
    (extra + TOP_BITS <= 32).then(|| ((per_octave + above % per_octave) << extra, extra as u8))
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
