//! The network's shape, which the engine shares with its trainer.
//!
//! Its 128 inputs are the four kinds of piece on the 32 squares, with the board turned so that the mover is at the
//! top. They feed 256 sums, which are clipped and multiplied in pairs. Those 128 products feed 32 clipped units and
//! then one output, the log-odds of the mover's expected result. The last two layers have a set of weights for
//! each of four phases of the game.

use crate::stored::Format;

pub const INPUTS: usize = 128;
pub const SUMS: usize = 256;
pub const PRODUCTS: usize = SUMS / 2;
pub const UNITS: usize = 32;
pub const PHASES: usize = 4;

// The integer that stands for 1.0 at each stage.
pub const SUM_ONE: i16 = 255;
pub const UNIT_WEIGHT_ONE: i32 = 64;
pub const UNIT_ONE: i32 = 127 * UNIT_WEIGHT_ONE;
pub const OUTPUT_WEIGHT_ONE: i32 = 256;

pub const FORMAT: Format = Format { magic: b"TAMMINET", version: 1 };

#[inline(always)]
pub fn phase(pieces: usize) -> usize {
    usize::from(pieces > 6) + usize::from(pieces > 10) + usize::from(pieces > 16)
}
