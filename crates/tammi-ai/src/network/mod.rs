//! The evaluation: a small network in integers.
//!
//! Its 128 inputs are the four kinds of piece on the 32 squares, with the board turned so that the mover is at the
//! top. They feed 256 sums, which are clipped and multiplied in pairs. Those 128 products feed 32 clipped units and
//! then one output, the log-odds of the mover's expected result. The last two layers have a set of weights for
//! each of four phases of the game.

mod file;
mod kernels;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use bytemuck::Zeroable;
use tammi_core::{Position, Side};

use self::kernels::Kernel;
use crate::{
    Score,
    score::{LOG_ODDS_UNIT, MOST_EVALUATION},
};

const INPUTS: usize = 128;
const SUMS: usize = 256;
const PRODUCTS: usize = SUMS / 2;
const UNITS: usize = 32;
const PHASES: usize = 4;

// The integer that stands for 1.0 at each stage.
const SUM_ONE: i16 = 255;
const UNIT_ONE: i32 = 127 * 64;
const OUTPUT_WEIGHT_ONE: i32 = 256;

#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct Sums([i16; SUMS]);

#[derive(Zeroable)]
#[repr(C, align(64))]
struct Head {
    /// For each group of four products, each unit's four weights: the order that dot-product instructions take.
    weights: [[[i8; 4]; UNITS]; PRODUCTS / 4],
    /// The same weights for each pair of products, as wide as WebAssembly's dot product takes them.
    #[cfg(target_feature = "simd128")]
    pairs: [[[i16; 2]; UNITS]; PRODUCTS / 2],
    biases: [i32; UNITS],
    output_weights: [i32; UNITS],
    output_bias: i32,
}

#[derive(Zeroable)]
struct Weights {
    inputs: [Sums; INPUTS],
    biases: Sums,
    heads: [Head; PHASES],
}

/// The weights that an engine evaluates with. Clones share them.
#[derive(Clone)]
pub struct Network(Arc<Weights>);

impl Network {
    /// The network that comes with the engine.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../data/network.bin"))
                .expect("the built-in network is sound")
        });
        BUILT_IN.clone()
    }

    /// The network's first impression of a position, without any search. It means little if a capture is pending.
    pub fn evaluate(&self, position: &Position) -> Score {
        Score(Evaluator::new(self).evaluate(position))
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

/// The first layer's sums for one set of inputs.
#[derive(Clone, Copy)]
struct Accumulator {
    sums: Sums,
    /// The mover's men and kings, then the opponent's: one bit for each input.
    inputs: [u64; 2],
}

/// Evaluates one position after another. It keeps the sums of the last position that each side had to move in,
/// and adds and subtracts only the pieces that differ, so nothing is paid for positions that are never evaluated.
pub(crate) struct Evaluator<'a> {
    weights: &'a Weights,
    kernel: Kernel,
    accumulators: [Accumulator; 2],
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network) -> Self {
        Self::with_kernel(network, Kernel::fastest())
    }

    fn with_kernel(network: &'a Network, kernel: Kernel) -> Self {
        let empty = Accumulator { sums: network.0.biases, inputs: [0; 2] };
        Self { weights: &network.0, kernel, accumulators: [empty; 2] }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        let accumulator = &mut self.accumulators[position.turn().index()];
        let output = self.kernel.run(self.weights, accumulator, position);
        (output / (UNIT_ONE * OUTPUT_WEIGHT_ONE / LOG_ODDS_UNIT))
            .clamp(-MOST_EVALUATION, MOST_EVALUATION)
    }
}

/// The steps that every kernel shares, inlined into each so that they are compiled for its instructions.
#[inline(always)]
fn forward(
    weights: &Weights,
    accumulator: &mut Accumulator,
    position: &Position,
    units: impl FnOnce(&Sums, &Head) -> [i32; UNITS],
) -> i32 {
    let turn = position.turn();
    let bits =
        |side| u64::from(position.kings(side).bits()) << 32 | u64::from(position.men(side).bits());
    let inputs = [bits(turn), bits(!turn)];
    // Turning the board round for White reverses the squares of each kind of piece.
    let turned = if turn == Side::Black { 0 } else { 31 };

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

#[inline(always)]
fn phase(pieces: usize) -> usize {
    usize::from(pieces > 6) + usize::from(pieces > 10) + usize::from(pieces > 16)
}

/// Each sum of the first half times its partner in the second, both clipped, scaled to 0..=127.
#[inline(always)]
fn products(sums: &Sums) -> [u8; PRODUCTS] {
    let clip = |index: usize| sums.0[index].clamp(0, SUM_ONE) as u16;
    std::array::from_fn(|index| ((clip(index) * clip(index + PRODUCTS) + 256) >> 9) as u8)
}

#[cfg(test)]
mod tests {
    use tammi_core::Game;

    use super::*;

    #[test]
    fn every_kernel_updating_step_by_step_gives_the_score_of_a_fresh_portable_one() {
        let network = Network::built_in();
        let mut evaluators: Vec<_> =
            Kernel::available().map(|kernel| Evaluator::with_kernel(&network, kernel)).collect();
        let mut luck = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut game = Game::new();
            while let Some(mv) =
                luck.choice(game.position().legal_moves()).filter(|_| game.outcome().is_none())
            {
                game.play_move(mv).unwrap();
                let position = game.position();
                let expected = Evaluator::with_kernel(&network, Kernel::PORTABLE)
                    .evaluate(&position.flipped());
                for evaluator in &mut evaluators {
                    assert_eq!(
                        evaluator.evaluate(&position),
                        expected,
                        "{:?} in {position}",
                        evaluator.kernel
                    );
                }
            }
        }
    }
}
