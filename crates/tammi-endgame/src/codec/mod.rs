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
pub(crate) mod huffman;
mod symbols;

pub(crate) use bits::{Reader, peek};
pub(crate) use decode::Decoder;
pub(crate) use encode::{Runs, encode};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Material, Metric, layout::Layout};

    /// Eight pieces have more places than 32 bits can count, and may have runs as long.
    #[test]
    fn runs_of_every_length_are_read_back_from_an_index_of_eight_pieces() {
        let layout = Layout::new(Material::new([2; 4]).unwrap(), [0, 1, 2, 3]).unwrap();
        let mut rng = fastrand::Rng::with_seed(8);
        let (mut runs, mut expected, mut index) = (Runs::default(), Vec::new(), 0);
        for bits in (0..5000).map(|n| n % 12).chain(12..34) {
            let (score, length) = (rng.i8(-127..=127), rng.u64(1 << bits..2 << bits).min(5 << 30));
            runs.push(index, score);
            expected.extend([(index, score), (index + length - 1, score)]);
            index += length;
        }
        let bytes = encode(&[runs], &layout, Metric::Distance);
        let decoder = Decoder::parse(Reader::new(&bytes), &layout, Metric::Distance).unwrap();
        for (index, score) in expected {
            assert_eq!(decoder.get(index), Some(score), "at {index}");
        }
    }
}
