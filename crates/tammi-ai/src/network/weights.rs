//! The weights as the kernels take them, and the steps that all kernels share.

use bytemuck::Zeroable;
use tammi_core::{Position, Side};

use super::shape::{INPUTS, PHASES, PRODUCTS, SUM_ONE, SUMS, UNIT_ONE, UNITS, phase};

#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Sums(pub(super) [i16; SUMS]);

#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Head {
    /// For each group of four products, each unit's four weights: the order that dot-product instructions take.
    pub(super) weights: [[[i8; 4]; UNITS]; PRODUCTS / 4],
    /// The same weights for each pair of products, as wide as WebAssembly's dot product takes them.
    #[cfg(target_feature = "simd128")]
    pub(super) pairs: [[[i16; 2]; UNITS]; PRODUCTS / 2],
    pub(super) biases: [i32; UNITS],
    pub(super) output_weights: [i32; UNITS],
    pub(super) output_bias: i32,
}

#[derive(Zeroable)]
pub(super) struct Weights {
    pub(super) inputs: [Sums; INPUTS],
    pub(super) biases: Sums,
    pub(super) heads: [Head; PHASES],
}

/// The first layer's sums for one set of inputs.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    pub(super) sums: Sums,
    /// The mover's men and kings, then the opponent's: one bit for each input.
    pub(super) inputs: [u64; 2],
}

/// A position's inputs, as an [`Accumulator`] has them, and what to XOR the index of each with to find its weights.
#[inline(always)]
pub(super) fn inputs_of(position: &Position) -> ([u64; 2], usize) {
    let turn = position.turn();
    let bits =
        |side| u64::from(position.kings(side).bits()) << 32 | u64::from(position.men(side).bits());
    let inputs = [bits(turn), bits(!turn)];
    // Turning the board round for White reverses the squares of each kind of piece.
    let turned = if turn == Side::Black { 0 } else { 31 };
    (inputs, turned)
}

/// The steps that the kernels share, inlined into each so that they are compiled for its instructions.
#[inline(always)]
pub(super) fn forward(
    weights: &Weights,
    accumulator: &mut Accumulator,
    position: &Position,
    units: impl FnOnce(&Sums, &Head) -> [i32; UNITS],
) -> i32 {
    let (inputs, turned) = inputs_of(position);
    let mut sums = accumulator.sums;
    let before = std::mem::replace(&mut accumulator.inputs, inputs);
    let as_one = |[own, enemy]: [u64; 2]| u128::from(enemy) << 64 | u128::from(own);
    let (before, now) = (as_one(before), as_one(inputs));
    // One loop for pieces that came and went, since each loop's end is a branch that cannot be predicted.
    let mut changed = before ^ now;
    while changed != 0 {
        let input = changed.trailing_zeros() as usize % INPUTS;
        let sign = (now >> input & 1) as i16 * 2 - 1;
        for (sum, weight) in sums.0.iter_mut().zip(&weights.inputs[input ^ turned].0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(sign));
        }
        changed &= changed - 1;
    }
    accumulator.sums = sums;

    let head = &weights.heads[phase(position.occupied().len())];
    let terms = units(&sums, head).into_iter().zip(head.output_weights);
    terms.fold(head.output_bias, |output, (unit, weight)| {
        output.wrapping_add(unit.clamp(0, UNIT_ONE).wrapping_mul(weight))
    })
}

/// Each sum of the first half times its partner in the second, both clipped, scaled to 0..=127.
#[inline(always)]
pub(super) fn products(sums: &Sums) -> [u8; PRODUCTS] {
    let clip = |index: usize| sums.0[index].clamp(0, SUM_ONE) as u16;
    std::array::from_fn(|index| ((clip(index) * clip(index + PRODUCTS) + 256) >> 9) as u8)
}
