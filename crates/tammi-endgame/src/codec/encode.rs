//! Coding scores.

use super::{
    BLOCK, CODES, State,
    bits::{poke, push_number},
    huffman, length_class, split_length,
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

    pub(crate) fn changes(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }
}

/// Visits each run of the whole index with its score and length.
fn for_each_run(parts: &[Runs], len: u64, mut visit: impl FnMut(Score, u32)) {
    let mut starts =
        parts.iter().flat_map(|part| &part.starts).map(|&run| (run >> 8, run as Score));
    let (mut at, mut score) = (0, starts.next().map_or(0, |(_, score)| score));
    let mut finish = |score, end: u64| {
        while at < end {
            let length = u32::try_from(end - at).unwrap_or(u32::MAX);
            visit(score, length);
            at += u64::from(length);
        }
    };
    starts.for_each(|(start, next)| {
        if next != score {
            finish(score, start);
            score = next;
        }
    });
    finish(score, len);
}

fn symbol(before: State, after: State, class: u8) -> usize {
    let step = after.size.wrapping_sub(before.size);
    ((usize::from(before.verdict) * 3 + usize::from(after.verdict)) * 256 + usize::from(step)) * 256
        + usize::from(class)
}

const SYMBOLS: usize = 3 * 256 * 256;

pub(crate) fn encode(parts: Vec<Runs>, layout: &Layout, metric: Metric) -> Vec<u8> {
    let mut counts = vec![0_u64; CODES * SYMBOLS];
    let mut state = State::START;
    let mut used = Vec::new();
    for_each_run(&parts, layout.len(), |score, length| {
        let after = state.after(score);
        let symbol = symbol(state, after, split_length(length).0);
        if counts[symbol] == 0 {
            used.push(symbol);
        }
        counts[symbol] += 1;
        state = after;
    });
    let mut bytes = Vec::new();
    for code in 0..CODES {
        let symbols: Vec<_> = used.iter().copied().filter(|s| s / SYMBOLS == code).collect();
        let lengths = huffman::lengths(&symbols.iter().map(|&s| counts[s]).collect::<Vec<_>>());
        let mut sorted: Vec<_> = lengths.into_iter().zip(symbols).collect();
        sorted.sort_unstable();
        let codes =
            huffman::codes(sorted.iter().map(|&(length, _)| length)).expect("a Huffman code");
        push_number(&mut bytes, sorted.len() as u64);
        for ((length, symbol), code) in sorted.into_iter().zip(codes) {
            bytes.extend([
                length,
                ((symbol % SYMBOLS) >> 16) as u8,
                (symbol >> 8) as u8,
                symbol as u8,
            ]);
            counts[symbol] = u64::from(code) << 8 | u64::from(length);
        }
    }
    let (mut spans, mut blocks, mut bit) = (Vec::<u64>::new(), Vec::new(), 0);
    state = State::START;
    for_each_run(&parts, layout.len(), |score, length| {
        let after = state.after(score);
        let (class, extra) = split_length(length);
        let code = counts[symbol(state, after, class)];
        let bits = usize::from(code as u8 + length_class(class).map_or(0, |(_, bits)| bits));
        if bit + bits > spans.len() * BLOCK * 8 {
            bit = spans.len() * BLOCK * 8;
            spans.push(0);
            blocks.resize(spans.len() * BLOCK + 8, 0);
            poke(&mut blocks, bit, state.to_bits());
            bit += State::bits(metric);
        }
        poke(&mut blocks, bit, code >> 8 | u64::from(extra) << (code as u8));
        bit += bits;
        *spans.last_mut().unwrap() += u64::from(length);
        state = after;
    });
    push_number(&mut bytes, spans.len() as u64);
    spans.iter().for_each(|&span| push_number(&mut bytes, span));
    bytes.extend(&blocks[..spans.len() * BLOCK]);
    bytes
}
