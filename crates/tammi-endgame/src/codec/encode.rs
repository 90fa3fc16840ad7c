//! Coding scores.

use super::{
    bits::{poke, push_number},
    huffman,
    symbols::{BLOCK, CODES, LONGEST, State, split_length},
};
use crate::{Metric, layout::Layout, score::Score};

/// The places in a stretch of the index where the score changes. Places that are left out may read as anything.
#[derive(Default)]
pub(crate) struct Runs {
    /// Each run's first index, above its score.
    starts: Vec<u64>,
    last: Option<Score>,
}

impl Runs {
    /// Adds the score of a place after all the earlier ones.
    #[inline(always)]
    pub(crate) fn push(&mut self, index: u64, score: Score) {
        if self.last != Some(score) {
            self.last = Some(score);
            self.starts.push(index << 8 | u64::from(score as u8));
        }
    }

    /// Whether a place with this score would start no run.
    #[inline(always)]
    pub(crate) fn goes_on_with(&self, score: Score) -> bool {
        self.last == Some(score)
    }

    pub(crate) fn changes(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }
}

/// Codes the stretches of a whole index, which come in order.
pub(crate) fn encode(parts: &[Runs], layout: &Layout, metric: Metric) -> Vec<u8> {
    let mut book = Book::new();
    for_each_run(parts, layout.len(), |run| book.count(run));
    let mut bytes = book.assign_codes();
    let mut blocks = Blocks { metric, spans: Vec::new(), bytes: Vec::new(), bit: 0 };
    for_each_run(parts, layout.len(), |run| blocks.push(run, book.entry(run)));
    push_number(&mut bytes, blocks.spans.len() as u64);
    blocks.spans.iter().for_each(|&span| push_number(&mut bytes, span));
    bytes.extend(&blocks.bytes[..blocks.spans.len() * BLOCK]);
    bytes
}

#[derive(Clone, Copy)]
struct Run {
    before: State,
    after: State,
    length: u32,
}

impl Run {
    /// Which code it is written in, and then its symbol: its verdict, step and length class.
    fn key(self) -> [u8; 4] {
        let step = self.after.size.wrapping_sub(self.before.size);
        [self.before.verdict, self.after.verdict, step, split_length(self.length).class]
    }
}

fn for_each_run(parts: &[Runs], len: u64, mut visit: impl FnMut(Run)) {
    let (mut at, mut before) = (0, State::START);
    let mut run_to = |end: u64, score| {
        while at < end {
            let length = (end - at).min(LONGEST.into()) as u32;
            let after = before.after(score);
            visit(Run { before, after, length });
            (at, before) = (at + u64::from(length), after);
        }
    };
    let mut starts = parts.iter().flat_map(|part| &part.starts);
    let mut score = starts.next().map_or(0, |&start| start as Score);
    for &start in starts {
        if start as Score != score {
            run_to(start >> 8, score);
            score = start as Score;
        }
    }
    run_to(len, score);
}

/// The symbols that a table uses.
struct Book {
    entries: Vec<Entry>,
    /// For each key, one more than the number of its entry; 0 if it has none.
    numbers: Vec<u32>,
}

struct Entry {
    key: [u8; 4],
    count: u64,
    code: u32,
    bits: u8,
}

impl Book {
    fn new() -> Self {
        Self { entries: Vec::new(), numbers: vec![0; (CODES * 3) << 16] }
    }

    fn place([code, verdict, step, class]: [u8; 4]) -> usize {
        u32::from_be_bytes([0, code * 3 + verdict, step, class]) as usize
    }

    fn count(&mut self, run: Run) {
        let key = run.key();
        let number = &mut self.numbers[Self::place(key)];
        if *number == 0 {
            self.entries.push(Entry { key, count: 0, code: 0, bits: 0 });
            *number = self.entries.len() as u32;
        }
        self.entries[*number as usize - 1].count += 1;
    }

    fn entry(&self, run: Run) -> &Entry {
        &self.entries[self.numbers[Self::place(run.key())] as usize - 1]
    }

    /// Gives each symbol its code, and returns the codes as a file has them.
    fn assign_codes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for code in 0..CODES as u8 {
            let mut entries: Vec<_> =
                self.entries.iter_mut().filter(|entry| entry.key[0] == code).collect();
            let counts: Vec<_> = entries.iter().map(|entry| entry.count).collect();
            entries
                .iter_mut()
                .zip(huffman::lengths(&counts, huffman::MAX_BITS))
                .for_each(|(entry, bits)| entry.bits = bits);
            entries.sort_unstable_by_key(|entry| (entry.bits, entry.key));
            let codes = huffman::codes(entries.iter().map(|entry| entry.bits));
            push_number(&mut bytes, entries.len() as u64);
            for (entry, code) in
                entries.into_iter().zip(codes.expect("the lengths are those of a tree"))
            {
                entry.code = code;
                bytes.push(entry.bits);
                bytes.extend(&entry.key[1..]);
            }
        }
        bytes
    }
}

struct Blocks {
    metric: Metric,
    /// How many places each block covers.
    spans: Vec<u64>,
    bytes: Vec<u8>,
    bit: usize,
}

impl Blocks {
    fn push(&mut self, run: Run, entry: &Entry) {
        let length = split_length(run.length);
        let (bits, end) = (usize::from(entry.bits + length.bits), self.spans.len() * BLOCK * 8);
        match self.spans.last_mut() {
            Some(span) if self.bit + bits <= end => *span += u64::from(run.length),
            _ => {
                self.spans.push(run.length.into());
                self.bytes.resize(self.spans.len() * BLOCK + size_of::<u64>(), 0);
                self.bit = end;
                self.write(run.before.to_bits(), State::bits(self.metric));
            }
        }
        self.write(u64::from(entry.code) | u64::from(length.rest) << entry.bits, bits);
    }

    fn write(&mut self, value: u64, bits: usize) {
        poke(&mut self.bytes, self.bit, value);
        self.bit += bits;
    }
}
