//! The evaluation: a small network in integers.

mod file;
mod kernels;
#[doc(hidden)]
pub mod shape;
mod weights;

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use tammi_core::Position;

use self::{
    kernels::Kernel,
    shape::{OUTPUT_WEIGHT_ONE, UNIT_ONE},
    weights::{Accumulator, Weights},
};
use crate::{
    Score,
    score::{LOG_ODDS_UNIT, MOST_EVALUATION},
};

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
