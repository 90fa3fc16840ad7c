//! Reading coded scores.

use std::num::NonZero;

use super::{BLOCK, CODES, Reader, State, bits::peek, huffman::Lookup, length_class};
use crate::{Metric, layout::Layout, score::Score};

#[derive(Clone, Copy)]
struct Symbol {
    least: NonZero<u32>,
    code_bits: u8,
    all_bits: u8,
    verdict: u8,
    step: u8,
}

/// A table's coded scores, ready to be read at any index.
pub(crate) struct Decoder {
    codes: Vec<Lookup<Symbol>>,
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
        let codes = (0..CODES).map(|_| parse_code(&mut reader)).collect::<Option<_>>()?;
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
        let state = State::from_bits(peek(bytes, 0)? & ((1 << self.state_bits) - 1));
        Some(Cursor { codes: &self.codes, bytes, bit: self.state_bits, state })
    }
}

fn parse_code(reader: &mut Reader<'_>) -> Option<Lookup<Symbol>> {
    let count = reader.number()?;
    let symbol = |_| {
        let [code_bits, verdict, step, class] = reader.array()?;
        let (least, extra) = length_class(class).filter(|_| verdict < 3)?;
        let (least, all_bits) = (NonZero::new(least)?, code_bits.checked_add(extra)?);
        Some((code_bits, Symbol { least, code_bits, all_bits, verdict, step }))
    };
    Lookup::new(&(0..count).map(symbol).collect::<Option<Vec<_>>>()?)
}

/// A place in one block.
struct Cursor<'a> {
    codes: &'a [Lookup<Symbol>],
    bytes: &'a [u8; BLOCK + 8],
    bit: usize,
    state: State,
}

impl Cursor<'_> {
    /// Reads a run and returns its length; its score is then the state's.
    #[inline(always)]
    fn next_run(&mut self) -> Option<u64> {
        let bits = peek(self.bytes, self.bit)?;
        let symbol = self.codes.get(usize::from(self.state.verdict))?.find(bits)?;
        self.bit += usize::from(symbol.all_bits);
        self.state =
            State { verdict: symbol.verdict, size: self.state.size.wrapping_add(symbol.step) };
        Some(
            u64::from(symbol.least.get())
                + ((bits & ((1 << symbol.all_bits) - 1)) >> symbol.code_bits),
        )
    }
}
