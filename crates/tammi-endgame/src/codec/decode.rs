//! Reading coded scores.

use std::num::NonZero;

use super::{
    bits::{Reader, peek},
    huffman::{Lookup, MAX_BITS, SHORT_BITS},
    symbols::{BLOCK, CODES, LONGEST, State, TOP_BITS, length_class},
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

/// A block after its first index, so that finding the one brings the other into the cache.
type Record = [u8; START + BLOCK];
const START: usize = size_of::<u64>();

#[inline(always)]
fn start_of(record: &Record) -> u64 {
    record.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// A table's coded scores, ready to be read at any index.
pub(crate) struct Decoder {
    codes: Lookup<Symbol>,
    state_bits: usize,
    /// The last is empty, and starts at the end of the index.
    records: Vec<Record>,
    /// The record that holds each multiple of `1 << guide_shift`, which is a few records apart on average.
    guide: Vec<u32>,
    guide_shift: u32,
}

impl Decoder {
    pub(crate) fn parse(mut reader: Reader<'_>, layout: &Layout, metric: Metric) -> Option<Self> {
        let mut codes = Lookup::new();
        for code in 0..CODES as u8 {
            codes.add(code, &parse_code(&mut reader)?)?;
        }
        let records = parse_records(reader, layout.len())?;
        let guide_shift = (layout.len() / records.len() as u64 + 1).ilog2() + 2;
        let mut number = 0;
        let guide = (0..=(layout.len() >> guide_shift) + 1).map(|multiple| {
            let index = (multiple << guide_shift).min(layout.len() - 1);
            while start_of(&records[number + 1]) <= index {
                number += 1;
            }
            number as u32
        });
        let guide = guide.collect();
        Some(Self { codes, state_bits: State::bits(metric), records, guide, guide_shift })
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> Option<Score> {
        let number = self.find(index);
        let mut ahead = index - start_of(&self.records[number]);
        let mut cursor = self.cursor(number)?;
        loop {
            match ahead.checked_sub(cursor.next_run()?) {
                Some(further) => ahead = further,
                None => return Some(cursor.state.score()),
            }
        }
    }

    #[inline(always)]
    fn find(&self, index: u64) -> usize {
        /// The processor can fetch this many records at once, where halving would wait for each in turn.
        const FEW: usize = 8;
        let near = (index >> self.guide_shift) as usize;
        let (first, last) = (self.guide[near] as usize, self.guide[near + 1] as usize);
        let (later, has_begun) =
            (&self.records[first + 1..=last], |record: &Record| start_of(record) <= index);
        if later.len() <= FEW {
            first + later.iter().filter(|record| has_begun(record)).count()
        } else {
            first + later.partition_point(has_begun)
        }
    }

    pub(crate) fn expand_into(&self, scores: &mut [Score]) -> Option<()> {
        for (number, [record, next]) in self.records.array_windows().enumerate() {
            let mut rest = scores.get_mut(start_of(record) as usize..start_of(next) as usize)?;
            let mut cursor = self.cursor(number)?;
            while !rest.is_empty() {
                rest.split_off_mut(..cursor.next_run()? as usize)?.fill(cursor.state.score());
            }
        }
        Some(())
    }

    #[inline(always)]
    fn cursor(&self, number: usize) -> Option<Cursor<'_>> {
        let bytes = self.records.get(number..)?.as_flattened().get(START..)?.first_chunk()?;
        let bits = peek(bytes, 0)?;
        let (state, bit) = (State::from_bits(bits & ((1 << self.state_bits) - 1)), self.state_bits);
        Some(Cursor { codes: &self.codes, bytes, bit, front: bits >> bit, state })
    }
}

fn parse_records(mut reader: Reader<'_>, len: u64) -> Option<Vec<Record>> {
    let count = u32::try_from(reader.number()?).ok()? as usize;
    let rest = reader.rest();
    let (spans, blocks) = rest.split_at(rest.len().checked_sub(count.checked_mul(BLOCK)?)?);
    let (mut spans, mut start) = (Reader::new(spans), 0_u64);
    let mut records = vec![[0; START + BLOCK]; count + 1];
    for (record, block) in records.iter_mut().zip(blocks.chunks(BLOCK)) {
        record[..START].copy_from_slice(&start.to_le_bytes());
        record[START..].copy_from_slice(block);
        start = start.checked_add(spans.number()?)?;
    }
    records[count][..START].copy_from_slice(&start.to_le_bytes());
    (start == len && spans.rest().is_empty()).then_some(records)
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
