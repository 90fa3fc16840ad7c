//! What the encoder and the decoder agree on.

use crate::{Metric, score::Score};

/// The bytes of a block: a probe reads half of one, on average.
pub(super) const BLOCK: usize = 32;

/// One code for each verdict.
pub(super) const CODES: usize = 3;

/// Lengths below this have a class each. Above it, a class gives this many top bits.
pub(super) const EXACT: u32 = 64;
pub(super) const TOP_BITS: u32 = 3;

/// A longer run is cut up, so that one read holds a run and the front of the next.
pub(super) const LONGEST: u32 = (1 << 30) - 1;

/// A run's length as its class and the bits that follow.
pub(super) struct Length {
    pub(super) class: u8,
    pub(super) rest: u32,
    pub(super) bits: u8,
}

pub(super) fn split_length(length: u32) -> Length {
    if length < EXACT {
        return Length { class: length as u8, rest: 0, bits: 0 };
    }
    let bits = length.ilog2() + 1 - TOP_BITS;
    let octave = length.ilog2() - EXACT.ilog2();
    let class = EXACT + (octave << (TOP_BITS - 1)) + (length >> bits) - (1 << (TOP_BITS - 1));
    Length { class: class as u8, rest: length & ((1 << bits) - 1), bits: bits as u8 }
}

/// The top bits of the lengths in a class, and how many bits follow them.
pub(super) fn length_class(class: u8) -> Option<(u8, u8)> {
    let Some(above) = u32::from(class).checked_sub(EXACT) else { return Some((class, 0)) };
    let per_octave = 1 << (TOP_BITS - 1);
    let (top, bits) =
        (per_octave + above % per_octave, above / per_octave + EXACT.ilog2() + 1 - TOP_BITS);
    (bits + TOP_BITS <= LONGEST.count_ones()).then_some((top as u8, bits as u8))
}

/// What one run leaves for the next.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub(super) verdict: u8,
    pub(super) size: u8,
}

impl State {
    pub(super) const START: Self = Self { verdict: 1, size: 1 };

    pub(super) fn after(self, score: Score) -> Self {
        let size = if score == 0 { self.size } else { score.unsigned_abs() };
        Self { verdict: (score.signum() + 1) as u8, size }
    }

    #[inline(always)]
    pub(super) fn score(self) -> Score {
        (self.verdict as Score - 1).wrapping_mul((self.size & 0x7F) as Score)
    }

    /// How many bits it takes at the start of a block. The size of an outcome is always 1.
    pub(super) fn bits(metric: Metric) -> usize {
        if metric == Metric::Outcome { 2 } else { 9 }
    }

    pub(super) fn to_bits(self) -> u64 {
        u64::from(self.verdict) | u64::from(self.size - 1) << 2
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u64) -> Self {
        Self { verdict: bits as u8 & 3, size: (bits >> 2) as u8 + 1 }
    }
}
