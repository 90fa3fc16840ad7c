//! Adam with decoupled weight decay, a short warm-up and a cosine fall.

use std::f32::consts::PI;

use super::{model::Model, quantise};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const DECAY: f32 = 0.01;

pub(super) struct Adam {
    means: Box<Model>,
    squares: Box<Model>,
    rate: f32,
    step: usize,
    steps: usize,
}

impl Adam {
    pub(super) fn new(rate: f32, steps: usize) -> Self {
        Self {
            means: bytemuck::zeroed_box(),
            squares: bytemuck::zeroed_box(),
            rate,
            step: 0,
            steps,
        }
    }

    /// Moves the weights against the gradient, and clears it.
    pub(super) fn step(&mut self, model: &mut Model, gradient: &mut Model) {
        self.step += 1;
        let done = self.step as f32 / self.steps as f32;
        let rate = self.rate * (done * 50.0).min(1.0) * (0.505 + 0.495 * (done * PI).cos());
        let unbiased = |kept: f32| 1.0 / (1.0 - kept.powf(self.step as f32));
        let (mean_scale, square_scale) = (unbiased(MOMENTUM), unbiased(MEMORY));

        let moments = self.means.numbers().iter_mut().zip(self.squares.numbers());
        for ((weight, slope), (mean, square)) in
            model.numbers().iter_mut().zip(gradient.numbers()).zip(moments)
        {
            // The small terms keep an unused weight's moments from becoming subnormal, which is slow.
            *mean += (1.0 - MOMENTUM) * (*slope + 1e-12 - *mean);
            *square += (1.0 - MEMORY) * (*slope * *slope + 1e-12 - *square);
            *weight -=
                rate * (*mean * mean_scale / (*square * square_scale).sqrt() + DECAY * *weight);
            *slope = 0.0;
        }
        quantise::keep_in_range(model);
    }
}
