//! Reading coded scores.

use std::num::NonZero;

use super::{
    BLOCK, CODES, LONGEST, Reader, State, TOP_BITS,
    bits::peek,
    huffman::{Lookup, MAX_BITS, SHORT_BITS},
    length_class,
};
use crate::{Metric, layout::Layout, score::Score};

/// Four bytes, so that the look-up tables of many classes fit the cache together.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Symbol {
    /// The bits of the code and of the rest of the length together.
    all_bits: u8,
    /// The verdict, and above it how many of those bits are the length's.
    verdict_and_rest: u8,
    step: u8,
    top_of_length: NonZero<u8>,
}

// A read must hold the longest run and enough of the next to look it up.
const _: () = assert!(MAX_BITS + (LONGEST.count_ones() - TOP_BITS) as usize + SHORT_BITS <= 57);

/// A table's coded scores, ready to be read at any index.
pub(crate) struct Decoder {
    codes: Lookup<Symbol>,
    state_bits: usize,
    /// The first index of each block, and then the length of the index.
    starts: Vec<u64>,
    /// The block that holds each multiple of `1 << guide_shift`, so that finding a block takes a few steps.
    guide: Vec<usize>,
    guide_shift: u32,
    blocks: Vec<u8>,
}

impl Decoder {
    pub(crate) fn parse(mut reader: Reader<'_>, layout: &Layout, metric: Metric) -> Option<Self> {
        let mut codes = Lookup::new();
        for code in 0..CODES as u8 {
            codes.add(code, &parse_code(&mut reader)?)?;
        }
        let (mut starts, mut end) = (vec![0], 0_u64);
        for _ in 0..reader.number()? {
            end = end.checked_add(reader.number()?)?;
            starts.push(end);
        }
        let blocks = reader.rest();
        if end != layout.len() || blocks.len() != (starts.len() - 1) * BLOCK {
            return None;
        }
        let guide_shift = (end / starts.len() as u64 + 1).ilog2() + 3;
        let mut block = 0;
        let guide = (0..=(end >> guide_shift) + 1).map(|multiple| {
            while block + 2 < starts.len() && starts[block + 1] <= multiple << guide_shift {
                block += 1;
            }
            block
        });
        let (guide, blocks) = (guide.collect(), [blocks, &[0; 8]].concat());
        Some(Self { codes, state_bits: State::bits(metric), starts, guide, guide_shift, blocks })
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> Option<Score> {
        let near = (index >> self.guide_shift) as usize;
        let (first, last) = (self.guide[near], self.guide[near + 1]);
        let block = first + self.starts[first + 1..=last].partition_point(|&start| start <= index);
        let mut ahead = index - self.starts[block];
        let mut cursor = self.cursor(block)?;
        loop {
            match ahead.checked_sub(cursor.next_run()?) {
                Some(further) => ahead = further,
                None => return Some(cursor.state.score()),
            }
        }
    }

    pub(crate) fn expand_into(&self, scores: &mut [Score]) -> Option<()> {
        for (block, span) in self.starts.windows(2).enumerate() {
            let mut rest = scores.get_mut(span[0] as usize..span[1] as usize)?;
            let mut cursor = self.cursor(block)?;
            while !rest.is_empty() {
                rest.split_off_mut(..cursor.next_run()? as usize)?.fill(cursor.state.score());
            }
        }
        Some(())
    }

    #[inline(always)]
    fn cursor(&self, block: usize) -> Option<Cursor<'_>> {
        let bytes = self.blocks.get(block * BLOCK..)?.first_chunk()?;
        let bits = peek(bytes, 0)?;
        let (state, bit) = (State::from_bits(bits & ((1 << self.state_bits) - 1)), self.state_bits);
        Some(Cursor { codes: &self.codes, bytes, bit, front: bits >> bit, state })
    }
}

fn parse_code(reader: &mut Reader<'_>) -> Option<Vec<(u8, Symbol)>> {
    let count = reader.number()?;
    let symbol = |_| {
        let [code_bits, verdict, step, class] = reader.array()?;
        let (top, rest) = length_class(class).filter(|_| verdict < 3)?;
        let (all_bits, top_of_length) = (code_bits.checked_add(rest)?, NonZero::new(top)?);
        let verdict_and_rest = verdict | rest << 2;
        Some((code_bits, Symbol { all_bits, verdict_and_rest, step, top_of_length }))
    };
    (0..count).map(symbol).collect()
}

/// A place in one block.
struct Cursor<'a> {
    codes: &'a Lookup<Symbol>,
    bytes: &'a [u8; BLOCK + 8],
    bit: usize,
    /// The first bits from there on, left over from the last read so that a look-up need not wait for the next.
    front: u64,
    state: State,
}

impl Cursor<'_> {
    /// Reads a run and returns its length; its score is then the state's.
    #[inline(always)]
    fn next_run(&mut self) -> Option<u64> {
        let (bits, code) = (peek(self.bytes, self.bit)?, self.state.verdict);
        let symbol = match self.codes.find_short(code, self.front) {
            Some(symbol) => symbol,
            None => self.codes.find_long(code, bits)?,
        };
        self.bit += usize::from(symbol.all_bits);
        self.front = bits >> symbol.all_bits;
        let (verdict, rest_bits) = (symbol.verdict_and_rest & 3, symbol.verdict_and_rest >> 2);
        self.state = State { verdict, size: self.state.size.wrapping_add(symbol.step) };
        let rest = bits >> (symbol.all_bits - rest_bits) & ((1 << rest_bits) - 1);
        Some(u64::from(symbol.top_of_length.get()) << rest_bits | rest)
    }
}
