//! The engine's network in floating point, and its gradient.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use pulp::{Arch, Simd, WithSimd};
use tammi_ai::shape::{self, INPUTS, PHASES, PRODUCTS, SUMS, UNITS};

use super::samples::Sample;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Head {
    pub(super) weights: [[f32; PRODUCTS]; UNITS],
    pub(super) biases: [f32; UNITS],
    pub(super) output_weights: [f32; UNITS],
    /// Only the first is used; the rest keep the next head aligned.
    pub(super) output_bias: [f32; 16],
}

/// The weights, or anything else that has one number for each.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Model {
    pub(super) inputs: [[f32; SUMS]; INPUTS],
    pub(super) biases: [f32; SUMS],
    pub(super) heads: [Head; PHASES],
}

impl Model {
    pub(super) fn random(luck: &mut Rng) -> Box<Self> {
        let mut fill = |numbers: &mut [f32], reach: f32| {
            numbers.fill_with(|| (2.0 * luck.f32() - 1.0) * reach)
        };
        let mut model = bytemuck::zeroed_box::<Self>();
        fill(model.inputs.as_flattened_mut(), 0.15);
        model.biases.fill(0.3);
        // The phases start alike, so that they ask the same of the first layer.
        fill(model.heads[0].weights.as_flattened_mut(), 0.2);
        fill(&mut model.heads[0].output_weights, 0.6);
        model.heads[0].biases.fill(0.4);
        model.heads = [model.heads[0]; PHASES];
        model
    }

    pub(super) fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// Adds the gradient of the batch's cross-entropy, and gives the sum of its squared errors in the expectation.
pub(super) fn backpropagate(model: &Model, batch: &[Sample], gradient: &mut Model) -> f32 {
    Arch::new().dispatch(Batch { model, batch, gradient })
}

struct Batch<'a> {
    model: &'a Model,
    batch: &'a [Sample],
    gradient: &'a mut Model,
}

impl WithSimd for Batch<'_> {
    type Output = f32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> f32 {
        let Self { model, batch, gradient } = self;
        // The forward pass goes product by product, and the backward pass unit by unit.
        let by_product: Vec<[[f32; UNITS]; PRODUCTS]> = (model.heads.iter())
            .map(|head| {
                std::array::from_fn(|product| {
                    std::array::from_fn(|unit| head.weights[unit][product])
                })
            })
            .collect();
        let mut errors = 0.0;
        for sample in batch {
            let phase = shape::phase(sample.pieces());
            errors += learn(simd, model, phase, &by_product[phase], sample, gradient).powi(2);
        }
        errors
    }
}

#[inline(always)]
fn learn<S: Simd>(
    simd: S,
    model: &Model,
    phase: usize,
    by_product: &[[f32; UNITS]; PRODUCTS],
    sample: &Sample,
    gradient: &mut Model,
) -> f32 {
    let (head, head_gradient) = (&model.heads[phase], &mut gradient.heads[phase]);
    let clip = |value: f32| value.clamp(0.0, 1.0);
    let passes = |value: f32| (value > 0.0) & (value < 1.0);

    let mut sums = model.biases;
    sample.for_each_input(
        #[inline(always)]
        |input| add(simd, &mut sums, &model.inputs[input], 1.0),
    );
    let mut products = [0.0; PRODUCTS];
    for (index, product) in products.iter_mut().enumerate() {
        *product = clip(sums[index]) * clip(sums[index + PRODUCTS]);
    }
    let mut units = head.biases;
    for (&product, weights) in products.iter().zip(by_product) {
        add(simd, &mut units, weights, product);
    }
    let (mut clipped, mut active) = ([0.0; UNITS], 0_u32);
    let mut output = head.output_bias[0];
    for unit in 0..UNITS {
        clipped[unit] = clip(units[unit]);
        active |= u32::from(passes(units[unit])) << unit;
        output += clipped[unit] * head.output_weights[unit];
    }

    let error = 2.0 / (1.0 + (-output).exp()) - 1.0 - sample.label;
    head_gradient.output_bias[0] += error;
    add(simd, &mut head_gradient.output_weights, &clipped, error);
    let mut product_errors = [0.0; PRODUCTS];
    while active != 0 {
        let unit = active.trailing_zeros() as usize % UNITS;
        let unit_error = error * head.output_weights[unit];
        head_gradient.biases[unit] += unit_error;
        add(simd, &mut head_gradient.weights[unit], &products, unit_error);
        add(simd, &mut product_errors, &head.weights[unit], unit_error);
        active &= active - 1;
    }
    let mut sum_errors = [0.0; SUMS];
    for (index, error) in product_errors.into_iter().enumerate() {
        let (one, other) = (sums[index], sums[index + PRODUCTS]);
        sum_errors[index] = if passes(one) { error * clip(other) } else { 0.0 };
        sum_errors[index + PRODUCTS] = if passes(other) { error * clip(one) } else { 0.0 };
    }
    add(simd, &mut gradient.biases, &sum_errors, 1.0);
    sample.for_each_input(
        #[inline(always)]
        |input| add(simd, &mut gradient.inputs[input], &sum_errors, 1.0),
    );
    error
}

#[inline(always)]
fn add<S: Simd, const N: usize>(simd: S, totals: &mut [f32; N], terms: &[f32; N], factor: f32) {
    const { assert!(N.is_multiple_of(16), "whole vectors") };
    let factor = simd.splat_f32s(factor);
    for (total, &term) in S::as_mut_simd_f32s(totals).0.iter_mut().zip(S::as_simd_f32s(terms).0) {
        *total = simd.mul_add_e_f32s(term, factor, *total);
    }
}
