//! The network's arithmetic for each kind of processor. All give the same result to the bit.

#![allow(unsafe_code)]

use std::fmt;

use tammi_core::Position;

use super::weights::{Accumulator, Weights, forward, products};

/// A way to run the network that this processor is known to support.
#[derive(Clone, Copy)]
pub(super) struct Kernel {
    name: &'static str,
    run: unsafe fn(&Weights, &mut Accumulator, &Position) -> i32,
}

impl Kernel {
    pub(super) const PORTABLE: Self = Self { name: "portable", run: portable };

    /// The kernels that can run here, fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Self { name: "AVX-512", run: x86::avx512 }),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Self { name: "AVX2", run: x86::avx2 }),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon")
                .then_some(Self { name: "NEON", run: arm::neon }),
            #[cfg(target_feature = "simd128")]
            Some(Self { name: "SIMD128", run: wasm::simd128 }),
            Some(Self::PORTABLE),
        ];
        kernels.into_iter().flatten()
    }

    pub(super) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    #[inline(always)]
    pub(super) fn run(
        self,
        weights: &Weights,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> i32 {
        // SAFETY: a kernel asks only for its instructions, and one is made only once they have been detected.
        unsafe { (self.run)(weights, accumulator, position) }
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn portable(weights: &Weights, accumulator: &mut Accumulator, position: &Position) -> i32 {
    forward(weights, accumulator, position, |sums, head| {
        let mut units = head.biases;
        for (four, weights) in products(sums).as_chunks::<4>().0.iter().zip(&head.weights) {
            for (unit, weights) in units.iter_mut().zip(weights) {
                let terms = four
                    .iter()
                    .zip(weights)
                    .map(|(&input, &weight)| i32::from(input) * i32::from(weight));
                *unit = unit.wrapping_add(terms.sum());
            }
        }
        units
    })
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use tammi_core::Position;

    use crate::network::{
        shape::PRODUCTS,
        weights::{Accumulator, Weights, forward, products},
    };

    pub(super) fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
    }

    pub(super) fn has_avx512() -> bool {
        has_avx2() && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
    }

    #[target_feature(enable = "avx512bw,avx512vnni,bmi1,popcnt")]
    pub(super) fn avx512(
        weights: &Weights,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> i32 {
        forward(weights, accumulator, position, |sums, head| {
            // Going through memory makes each broadcast a load, where the compiler would choose slower shuffles.
            let fours: [i32; PRODUCTS / 4] = cast(products(sums));
            let fours = std::hint::black_box(&fours);
            // Four running totals for each half of the units, so that no step waits for the one before.
            let mut totals = [[_mm512_setzero_si512(); 2]; 4];
            totals[0] = cast(head.biases);
            for (fours, weights) in
                fours.as_chunks::<4>().0.iter().zip(head.weights.as_chunks::<4>().0)
            {
                for lane in 0..4 {
                    let (inputs, weights): (_, [__m512i; 2]) =
                        (_mm512_set1_epi32(fours[lane]), cast(weights[lane]));
                    totals[lane] = [0, 1]
                        .map(|half| _mm512_dpbusd_epi32(totals[lane][half], inputs, weights[half]));
                }
            }
            let add = |one, other| _mm512_add_epi32(one, other);
            cast([0, 1].map(|half| {
                add(add(totals[0][half], totals[1][half]), add(totals[2][half], totals[3][half]))
            }))
        })
    }

    #[target_feature(enable = "avx2,bmi1,popcnt")]
    pub(super) fn avx2(
        weights: &Weights,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> i32 {
        forward(weights, accumulator, position, |sums, head| {
            let fours: [i32; PRODUCTS / 4] = cast(products(sums));
            let mut totals: [__m256i; 4] = cast(head.biases);
            for (&four, &weights) in std::hint::black_box(&fours).iter().zip(&head.weights) {
                let weights: [__m256i; 4] = cast(weights);
                for (total, weights) in totals.iter_mut().zip(weights) {
                    // Inputs stop at 127, so the sums of pairs cannot saturate.
                    let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four), weights);
                    *total =
                        _mm256_add_epi32(*total, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
                }
            }
            cast(totals)
        })
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    use bytemuck::cast;

    use tammi_core::Position;

    use crate::network::{
        shape::{PRODUCTS, UNITS},
        weights::{Accumulator, Weights, forward, products},
    };

    #[target_feature(enable = "neon")]
    pub(super) fn neon(
        weights: &Weights,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> i32 {
        forward(weights, accumulator, position, |sums, head| {
            // Inputs stop at 127, so they can be read as signed.
            let fours: [i32; PRODUCTS / 4] = cast(products(sums));
            let mut totals: [int32x4_t; UNITS / 4] = cast(head.biases);
            for (&four, &weights) in fours.iter().zip(&head.weights) {
                let inputs = vreinterpretq_s8_s32(vdupq_n_s32(four));
                let weights: [int8x16_t; UNITS / 4] = cast(weights);
                for (total, weights) in totals.iter_mut().zip(weights) {
                    let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
                    *total = vpadalq_s16(*total, vpaddq_s16(low, vmull_high_s8(inputs, weights)));
                }
            }
            cast(totals)
        })
    }
}

/// Every step is written out, since a module that is optimised for size has no loop vectorised for it.
#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use bytemuck::{cast, cast_mut, cast_ref};
    use tammi_core::Position;

    use crate::network::{
        shape::{INPUTS, PRODUCTS, SUM_ONE, SUMS, UNIT_ONE, UNITS, phase},
        weights::{Accumulator, Weights, inputs_of},
    };

    /// As many vectors as stay in registers.
    type Tile = [v128; 8];
    const TILES: usize = SUMS * size_of::<i16>() / size_of::<Tile>();

    /// Unrolls a loop over the vectors of a tile.
    macro_rules! each {
        ($lane:ident => $vector:expr) => {{
            let at = |$lane: usize| $vector;
            [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]
        }};
    }

    pub(super) fn simd128(
        weights: &Weights,
        accumulator: &mut Accumulator,
        position: &Position,
    ) -> i32 {
        update(weights, accumulator, position);
        let sums: &[Tile; TILES] = cast_ref(&accumulator.sums.0);
        let clip = |sum| i16x8_min(i16x8_max(sum, i16x8_splat(0)), i16x8_splat(SUM_ONE));
        let products = |one: &Tile, other: &Tile| {
            let product = |lane: usize| i16x8_mul(clip(one[lane]), clip(other[lane]));
            each!(lane => u16x8_shr(i16x8_add(product(lane), i16x8_splat(256)), 9))
        };
        let products = [products(&sums[0], &sums[2]), products(&sums[1], &sums[3])];

        // Most products are zero, and with vectors this narrow it pays to pass over them.
        let mut live = live_pairs(&products[0]) | live_pairs(&products[1]) << 32;
        let pairs: &[i32; PRODUCTS / 2] = cast_ref(&products);
        let head = &weights.heads[phase(position.occupied().len())];
        let mut units: Tile = cast::<[i32; UNITS], _>(head.biases);
        while live != 0 {
            let index = live.trailing_zeros() as usize;
            let (inputs, weights): (_, &Tile) =
                (i32x4_splat(pairs[index]), cast_ref(&head.pairs[index]));
            units = each!(lane => i32x4_add(units[lane], i32x4_dot_i16x8(inputs, weights[lane])));
            live &= live - 1;
        }

        let weights: Tile = cast(head.output_weights);
        let clip = |unit| i32x4_min(i32x4_max(unit, i32x4_splat(0)), i32x4_splat(UNIT_ONE));
        let terms: Tile = each!(lane => i32x4_mul(clip(units[lane]), weights[lane]));
        let totals: [i32; 4] = cast(terms.into_iter().fold(i32x4_splat(0), |a, b| i32x4_add(a, b)));
        totals.into_iter().fold(head.output_bias, i32::wrapping_add)
    }

    #[inline(always)]
    fn update(weights: &Weights, accumulator: &mut Accumulator, position: &Position) {
        let (now, turned) = inputs_of(position);
        let before = std::mem::replace(&mut accumulator.inputs, now);
        let sums: &mut [Tile; TILES] = cast_mut(&mut accumulator.sums.0);
        for half in 0..2 {
            let mut changed = before[half] ^ now[half];
            while changed != 0 {
                let bit = changed.trailing_zeros() as usize;
                let sign = i16x8_splat((now[half] >> bit & 1) as i16 * 2 - 1);
                let row: &[Tile; TILES] =
                    cast_ref(&weights.inputs[((64 * half + bit) ^ turned) % INPUTS].0);
                for (sums, row) in sums.iter_mut().zip(row) {
                    *sums = each!(lane => i16x8_add(sums[lane], i16x8_mul(row[lane], sign)));
                }
                changed &= changed - 1;
            }
        }
    }

    /// A bit for each pair of products that are not both zero.
    #[inline(always)]
    fn live_pairs(products: &Tile) -> u64 {
        // Narrowing saturates, so what is not zero stays so.
        let half = |from: usize| {
            let narrow = |at: usize| i16x8_narrow_i32x4(products[at], products[at + 1]);
            let pairs = i8x16_narrow_i16x8(narrow(from), narrow(from + 2));
            u64::from(i8x16_bitmask(i8x16_gt(pairs, i8x16_splat(0))))
        };
        half(0) | half(4) << 16
    }
}
