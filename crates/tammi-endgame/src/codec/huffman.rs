//! Canonical Huffman codes, for a decoder that must start anywhere and stop after a few symbols.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The longest code.
pub(super) const MAX_BITS: usize = 24;

/// The length of the code for each of these counts, none of them zero.
pub(super) fn lengths(counts: &[u64]) -> Vec<u8> {
    // Raising the rarest counts flattens the tree until it fits.
    (0..)
        .map(|floor| depths(counts.iter().map(|&count| count.max(1 << floor))))
        .find(|depths| depths.iter().all(|&depth| usize::from(depth) <= MAX_BITS))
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
pub(super) fn codes(lengths: impl Iterator<Item = u8>) -> Option<Vec<u32>> {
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

/// Finds the symbol at the front of some bits.
pub(super) struct Lookup<T> {
    /// By the first bits: the symbol, unless its code is longer than that.
    short: Box<[Option<T>; 1 << SHORT_BITS]>,
    /// The longer codes, first bit highest and in ascending order.
    long_codes: Vec<u32>,
    long: Vec<T>,
}

const SHORT_BITS: usize = 10;

impl<T: Copy> Lookup<T> {
    /// Takes the symbols with the lengths of their codes, shortest first.
    pub(super) fn new(symbols: &[(u8, T)]) -> Option<Self> {
        let short = Box::new([None; 1 << SHORT_BITS]);
        let mut lookup = Self { short, long_codes: Vec::new(), long: Vec::new() };
        let codes = codes(symbols.iter().map(|&(length, _)| length))?;
        for (&(length, symbol), code) in symbols.iter().zip(codes) {
            if usize::from(length) <= SHORT_BITS {
                let places = lookup.short.iter_mut().skip(code as usize).step_by(1 << length);
                places.for_each(|place| *place = Some(symbol));
            } else {
                lookup.long_codes.push(code.reverse_bits());
                lookup.long.push(symbol);
            }
        }
        Some(lookup)
    }

    #[inline(always)]
    pub(super) fn find(&self, bits: u64) -> Option<T> {
        self.short[bits as usize % (1 << SHORT_BITS)].or_else(|| {
            let front = (bits as u32).reverse_bits();
            let after = self.long_codes.partition_point(|&code| code <= front);
            self.long.get(after.checked_sub(1)?).copied()
        })
    }
}
