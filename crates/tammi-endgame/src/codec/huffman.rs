//! Canonical Huffman codes, for a decoder that must start anywhere and stop after a few symbols.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The longest code.
pub(super) const MAX_BITS: usize = 20;

/// The length of the code for each of these counts, with none longer than `most`.
pub(crate) fn lengths(counts: &[u64], most: usize) -> Vec<u8> {
    // Raising the rarest counts flattens the tree until it fits.
    (0..)
        .map(|floor| depths(counts.iter().map(|&count| count.max(1 << floor))))
        .find(|depths| depths.iter().all(|&depth| usize::from(depth) <= most))
        .unwrap_or_default()
}

fn depths(counts: impl Iterator<Item = u64>) -> Vec<u8> {
    let mut heap: BinaryHeap<_> = counts.zip(0..).map(Reverse).collect();
    let leaves = heap.len();
    let mut parents = vec![0; leaves];
    while let (Some(Reverse((a, left))), Some(Reverse((b, right)))) = (heap.pop(), heap.pop()) {
        let node = parents.len();
        (parents[left], parents[right]) = (node, node);
        parents.push(0);
        heap.push(Reverse((a + b, node)));
    }
    let mut depths = vec![0_u8; parents.len()];
    for node in (0..parents.len().saturating_sub(1)).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths[..leaves].iter().map(|&depth| depth.max(1)).collect()
}

/// The codes for lengths in ascending order, first bit lowest; `None` if no code has those lengths.
pub(crate) fn codes(lengths: impl Iterator<Item = u8>) -> Option<Vec<u32>> {
    let (mut next, mut previous) = (0_u32, 1);
    let code = |length: u8| {
        if length < previous || usize::from(length) > MAX_BITS {
            return None;
        }
        let code = next << (length - previous);
        (next, previous) = (code + 1, length);
        (code >> length == 0).then(|| code.reverse_bits() >> (32 - length))
    };
    lengths.map(code).collect()
}

/// How many bits find a symbol in one look.
pub(super) const SHORT_BITS: usize = 9;

/// Finds the symbol at the front of some bits, in any of up to four codes.
pub(super) struct Lookup<T> {
    /// By code and first bits: the symbol, unless it takes more bits than that.
    short: Box<[Option<T>; 4 << SHORT_BITS]>,
    /// The longer symbols, by their code and then their bits, first bit highest.
    long_keys: Vec<(u8, u32)>,
    long: Vec<T>,
}

impl<T: Copy> Lookup<T> {
    pub(super) fn new() -> Self {
        Self { short: Box::new([None; 4 << SHORT_BITS]), long_keys: Vec::new(), long: Vec::new() }
    }

    /// Adds the next code, as its symbols with their lengths, shortest first.
    pub(super) fn add(&mut self, code: u8, symbols: &[(u8, T)]) -> Option<()> {
        let short = self.short.chunks_mut(1 << SHORT_BITS).nth(code.into())?;
        for (&(length, symbol), bits) in
            symbols.iter().zip(codes(symbols.iter().map(|pair| pair.0))?)
        {
            if usize::from(length) <= SHORT_BITS {
                let places = short.iter_mut().skip(bits as usize).step_by(1 << length);
                places.for_each(|place| *place = Some(symbol));
            } else {
                self.long_keys.push((code, bits.reverse_bits()));
                self.long.push(symbol);
            }
        }
        Some(())
    }

    /// The symbol, if [`SHORT_BITS`] are enough to tell it.
    #[inline(always)]
    pub(super) fn find_short(&self, code: u8, bits: u64) -> Option<T> {
        self.short[usize::from(code % 4) << SHORT_BITS | bits as usize & ((1 << SHORT_BITS) - 1)]
    }

    #[inline(never)]
    pub(super) fn find_long(&self, code: u8, bits: u64) -> Option<T> {
        let key = (code, (bits as u32).reverse_bits());
        self.long
            .get(self.long_keys.partition_point(|&known| known <= key).checked_sub(1)?)
            .copied()
    }
}
