//! Reading a network file.
//!
//! Version 1 is the magic `TAMMINET`, the version as 32 bits, the weights, and a CRC-32 of all that, in little-endian
//! order. The weights are, in 16 bits, the 256 of each input and the 256 biases; then for each phase the 128 weights
//! of each unit in 8 bits, and in 32 bits the units' biases, the output's weights and its bias.

use super::{
    Network,
    shape::{FORMAT, INPUTS, PHASES, PRODUCTS, SUMS, UNITS},
    weights::Weights,
};
use crate::stored::FileError;

const WEIGHT_BYTES: usize =
    2 * (INPUTS + 1) * SUMS + PHASES * (UNITS * PRODUCTS + 4 * (2 * UNITS + 1));

impl Network {
    /// Reads the contents of a file that `tammi-lab` wrote.
    ///
    /// # Errors
    /// If it is not such a file, or is newer or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let body = FORMAT.unwrap(bytes)?;
        if body.len() != WEIGHT_BYTES {
            return Err(FileError::Damaged);
        }
        Ok(Self(read_weights(body).into()))
    }
}

fn read_weights(mut body: &[u8]) -> Box<Weights> {
    fn take<const BYTES: usize>(body: &mut &[u8]) -> [u8; BYTES] {
        let (number, rest) = body.split_first_chunk().expect("the length has been checked");
        *body = rest;
        *number
    }

    let mut weights: Box<Weights> = bytemuck::zeroed_box();
    for sums in weights.inputs.iter_mut().chain([&mut weights.biases]) {
        sums.0.fill_with(|| i16::from_le_bytes(take(&mut body)));
    }
    for head in &mut weights.heads {
        for unit in 0..UNITS {
            head.weights
                .iter_mut()
                .for_each(|group| group[unit] = take(&mut body).map(u8::cast_signed));
        }
        #[cfg(target_feature = "simd128")]
        for (index, pair) in head.pairs.iter_mut().enumerate() {
            *pair =
                head.weights[index / 2].map(|four| four.as_chunks().0[index % 2].map(i16::from));
        }
        for number in
            head.biases.iter_mut().chain(&mut head.output_weights).chain([&mut head.output_bias])
        {
            *number = i32::from_le_bytes(take(&mut body));
        }
    }
    weights
}
