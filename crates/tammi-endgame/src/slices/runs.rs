//! Blocks of outcomes as Huffman-coded runs.
//!
//! A symbol covers some cells with the verdict in hand, and may then change it. There is one code for each pair
//! of that verdict and the one before. A block starts with a draw, and its last symbol covers all that is left.
//! Only quiet positions are stored, so a run may end anywhere among the cells between two of them; it takes the
//! roundest length, which makes the round lengths common and their codes short.

use super::{
    cpu::{Cpu, ones, tuned},
    plane::{LINE, Line, one_line_at_a_time},
};
use crate::codec::{huffman, peek};

/// The lines of a block.
pub(super) const BLOCK: usize = 128;
const CELLS: usize = BLOCK * LINE;

/// A state is twice the verdict of the side that waits (loss, draw, win), plus which other verdict came before.
const STATES: usize = 6;
const START: usize = 2;

/// The first symbols are the lengths below 64, each with a change to either other verdict. Then come 1 to 15
/// times 64 cells, 1 to 8 times 1024 cells, and the end.
const SIXTY_FOURS: usize = 128;
const THOUSANDS: usize = SIXTY_FOURS + 15;
const END: usize = THOUSANDS + 8;
const SYMBOLS: usize = END + 1;
const MAX_BITS: usize = 10;

/// The state after a change to the next verdict (0) or to the next but one (1).
const fn changed(state: usize, change: usize) -> usize {
    (state / 2 + 1 + change) % 3 * 2 + change
}

/// The length of each symbol's code in each state.
pub(super) type Lengths = [u8; STATES * SYMBOLS];

/// Takes the symbols of a block, each as its number among those of all the states.
trait Sink {
    fn put(&mut self, symbol: usize);
}

/// The cells of a block that are stored, and the two planes of a tile there.
pub(super) type Cells<'a> = [&'a [Line]; 3];

#[inline(always)]
fn scan(cpu: impl Cpu, [quiet, wins, holds]: Cells, sink: &mut impl Sink) {
    // The run in hand starts at `start`, and must reach `reach`.
    let (mut state, mut start, mut reach) = (START, 0, 0);
    for (number, ((quiet, wins), holds)) in quiet.iter().zip(wins).zip(holds).enumerate() {
        for word in 0..8 {
            let (quiet, first) = (quiet.0[word], number * LINE + word * 64);
            let (wins, holds) = (wins.0[word], holds.0[word]);
            let flips = |bits: u64, before: bool| {
                let bits = cpu.extract(bits, quiet);
                bits ^ (bits << 1 | u64::from(before))
            };
            let past = |quiet: u64, otherwise| {
                if quiet == 0 { otherwise } else { first + 64 - quiet.leading_zeros() as usize }
            };
            for bit in ones(cpu.deposit(flips(wins, state >= 4) | flips(holds, state >= 2), quiet))
            {
                let least = past(quiet & ((1 << bit) - 1), reach) - start;
                let mut length = roundest(least, first + bit - start);
                start += length;
                while length >= 1024 {
                    let thousands = (length / 1024).min(8);
                    sink.put(state * SYMBOLS + THOUSANDS + thousands - 1);
                    length -= 1024 * thousands;
                }
                if length >= 64 {
                    sink.put(state * SYMBOLS + SIXTY_FOURS + length / 64 - 1);
                }
                let verdict = ((wins >> bit & 1) + (holds >> bit & 1)) as usize;
                let change = usize::from(verdict + 1 == state / 2 || verdict == state / 2 + 2);
                sink.put(state * SYMBOLS + length % 64 * 2 + change);
                state = verdict * 2 + change;
            }
            reach = past(quiet, reach);
        }
    }
    sink.put(state * SYMBOLS + END);
}

/// The number in a range that ends in the most zero bits.
#[inline(always)]
fn roundest(least: usize, most: usize) -> usize {
    most & usize::MAX << (least.wrapping_sub(1) ^ most).ilog2()
}

/// How often each symbol is used.
pub(super) struct Census([u64; STATES * SYMBOLS]);

impl Sink for Census {
    #[inline(always)]
    fn put(&mut self, symbol: usize) {
        self.0[symbol] += 1;
    }
}

impl Census {
    pub(super) fn new() -> Self {
        Self([0; STATES * SYMBOLS])
    }

    /// The best codes that have every symbol, and how many bits they would take for those counted.
    pub(super) fn lengths(&self) -> (Lengths, u64) {
        let mut lengths = [0; STATES * SYMBOLS];
        for (lengths, counts) in lengths.chunks_mut(SYMBOLS).zip(self.0.chunks(SYMBOLS)) {
            // Any rarer would make the tree too deep.
            let least = counts.iter().sum::<u64>() >> (MAX_BITS + 1);
            let counts = Vec::from_iter(counts.iter().map(|&count| count.max(least)));
            lengths.copy_from_slice(&huffman::lengths(&counts, MAX_BITS));
        }
        (lengths, self.0.iter().zip(lengths).map(|(count, bits)| count * u64::from(bits)).sum())
    }
}

tuned! {
    pub(super) fn count(cpu, cells: Cells, census: &mut Census) {
        scan(cpu, cells, census);
    }
}

/// Each symbol's code and its length.
pub(super) struct Encoder(Vec<(u16, u8)>);

impl Encoder {
    /// `None` if no codes have these lengths.
    pub(super) fn new(lengths: &Lengths) -> Option<Self> {
        let mut codes = vec![(0, 0); lengths.len()];
        for (codes, lengths) in codes.chunks_mut(SYMBOLS).zip(lengths.chunks(SYMBOLS)) {
            let mut order: Vec<_> = (0..SYMBOLS).collect();
            order.sort_by_key(|&symbol| lengths[symbol]);
            let sorted = huffman::codes(order.iter().map(|&symbol| lengths[symbol]))?;
            for (symbol, code) in order.into_iter().zip(sorted) {
                codes[symbol] = (code as u16, lengths[symbol]);
            }
        }
        lengths.iter().all(|&bits| usize::from(bits) <= MAX_BITS).then_some(Self(codes))
    }
}

struct Writer<'a> {
    codes: &'a [(u16, u8)],
    bytes: &'a mut Vec<u8>,
    waiting: u64,
    bits: u8,
}

impl Sink for Writer<'_> {
    #[inline(always)]
    fn put(&mut self, symbol: usize) {
        let (code, bits) = self.codes[symbol];
        self.waiting |= u64::from(code) << self.bits;
        self.bits += bits;
        if self.bits >= 48 {
            self.bytes.extend_from_slice(&self.waiting.to_le_bytes()[..6]);
            (self.waiting, self.bits) = (self.waiting >> 48, self.bits - 48);
        }
    }
}

tuned! {
    /// Adds a block to some bytes.
    pub(super) fn encode(cpu, cells: Cells, encoder: &Encoder, bytes: &mut Vec<u8>) {
        let mut writer = Writer { codes: &encoder.0, bytes, waiting: 0, bits: 0 };
        scan(cpu, cells, &mut writer);
        let Writer { bytes, waiting, bits, .. } = writer;
        bytes.extend(&waiting.to_le_bytes()[..bits.div_ceil(8).into()]);
    }
}

/// For each state and the next bits: the code's length (4 bits), the next state (3), and the cells covered, as
/// a power of 32 (2) and a multiple of it.
pub(super) struct Decoder(Box<[u16]>);

/// How many bytes must follow a block that is being read.
pub(super) const SLACK: usize = 8;

/// A block that is ready to be probed with no code at hand. For each line and then the end, it has two halves of a
/// number: how many changes of verdict come before, above the verdict at its start. Then it has each change, as its
/// column above the new verdict.
pub(super) struct Changes(Box<[u16]>);

/// Where the changes begin.
const HEAD: usize = 2 * (BLOCK + 1);

impl Changes {
    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.0) as u64
    }

    /// The verdict at a cell for the side that waits: 0 for a loss, 1 for a draw and 2 for a win.
    #[inline(always)]
    pub(super) fn get(&self, cell: usize) -> usize {
        let start =
            |line: usize| usize::from(self.0[2 * line]) | usize::from(self.0[2 * line + 1]) << 16;
        let (first, end) = (start(cell / LINE), start(cell / LINE + 1));
        let changes = &self.0[HEAD + first / 4..HEAD + end / 4];
        let passed = changes.partition_point(|&change| usize::from(change / 4) <= cell % LINE);
        changes[..passed].last().map_or(first, |&change| change.into()) % 4
    }
}

impl Decoder {
    pub(super) fn new(lengths: &Lengths) -> Option<Self> {
        // Bits that are no code lead nowhere, so reading fails.
        let mut table = vec![7 << 4 | 1; STATES << MAX_BITS];
        for (number, (code, bits)) in Encoder::new(lengths)?.0.into_iter().enumerate() {
            let state = number / SYMBOLS;
            let (next, power, multiple) = match number % SYMBOLS {
                symbol @ ..SIXTY_FOURS => (changed(state, symbol % 2), 0, symbol / 2),
                symbol @ ..THOUSANDS => (state, 1, 2 * (symbol - SIXTY_FOURS + 1)),
                symbol @ ..END => (state, 2, symbol - THOUSANDS + 1),
                _ => (state, 3, CELLS >> 15),
            };
            let entry = u16::from(bits) | (next << 4 | power << 7 | multiple << 9) as u16;
            let places = table[state << MAX_BITS..][..1 << MAX_BITS].iter_mut();
            places.skip(code.into()).step_by(1 << bits).for_each(|place| *place = entry);
        }
        Some(Self(table.into()))
    }

    /// Visits each symbol that ends before `end`, as the cell where it does and the states before and after it.
    #[inline(always)]
    fn read(
        &self,
        bytes: &[u8],
        end: usize,
        mut visit: impl FnMut(usize, usize, usize),
    ) -> Option<()> {
        let (mut cell, mut state, mut bit) = (0, START, 0);
        loop {
            let mut bits = peek(bytes, bit)?;
            for _ in 0..57 / MAX_BITS {
                let entry = *self.0.get((state << MAX_BITS) + bits as usize % (1 << MAX_BITS))?;
                let (entry, used) = (usize::from(entry), usize::from(entry & 15));
                cell += entry >> 9 << (5 * (entry >> 7 & 3));
                if cell >= end {
                    return Some(());
                }
                visit(cell, state, entry >> 4 & 7);
                (state, bit, bits) = (entry >> 4 & 7, bit + used, bits >> used);
            }
        }
    }

    pub(super) fn changes(&self, bytes: &[u8]) -> Option<Changes> {
        let mut all = Vec::with_capacity(HEAD + 2 * bytes.len());
        all.resize(HEAD, 0);
        let (mut line, mut verdict) = (0, START / 2);
        let mut start_lines = |all: &mut Vec<u16>, last: usize, verdict: usize| {
            while line <= last {
                let start = (all.len() - HEAD) * 4 + verdict;
                (all[2 * line], all[2 * line + 1]) = (start as u16, (start >> 16) as u16);
                line += 1;
            }
        };
        self.read(bytes, CELLS, |cell, before, after| {
            start_lines(&mut all, cell / LINE, verdict);
            verdict = after / 2;
            all.push((cell % LINE * 4 + verdict) as u16);
            all.truncate(all.len() - usize::from(before == after));
        })?;
        start_lines(&mut all, BLOCK, verdict);
        Some(Changes(all[..].into()))
    }
}

tuned! {
    /// Writes a block out into lines that are empty.
    pub(super) fn expand(_, decoder: &Decoder, bytes: &[u8], wins: &mut [Line], holds: &mut [Line]) -> Option<()> {
        // First only the cells where a plane changes are set.
        let holds = &mut holds[..wins.len()];
        holds.first_mut()?.0[0] = 1;
        decoder.read(bytes, wins.len() * LINE, |cell, before, after| {
            let (line, word, bit) = (cell / LINE, cell / 64 % 8, cell % 64);
            wins[line].0[word] ^= u64::from((before >= 4) != (after >= 4)) << bit;
            holds[line].0[word] ^= u64::from((before >= 2) != (after >= 2)) << bit;
        })?;
        for lines in [wins, holds] {
            for line in lines.iter_mut() {
                one_line_at_a_time();
                for shift in [1, 2, 4, 8, 16, 32] {
                    *line ^= *line << shift;
                }
            }
            let mut carry = 0;
            for line in lines {
                for word in &mut line.0 {
                    *word ^= carry;
                    carry = (*word >> 63).wrapping_neg();
                }
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::plane::Plane;

    #[test]
    fn runs_of_every_length_are_read_back_singly_and_whole() {
        let mut rng = fastrand::Rng::with_seed(1);
        for longest in (0..17).map(|bits| 1 << bits) {
            let [mut quiet, mut wins, mut holds] = [(); 3].map(|()| Plane::new(BLOCK, LINE));
            let (mut verdict, mut stored) = (0, Vec::new());
            for cell in 0..CELLS {
                verdict = if rng.usize(..longest) == 0 { rng.usize(..3) } else { verdict };
                if rng.bool() {
                    let planes = [&mut quiet, &mut holds, &mut wins].into_iter().take(verdict + 1);
                    planes.for_each(|plane| plane.set(cell / LINE, cell % LINE));
                    stored.push((cell, verdict));
                }
            }
            let (cells, mut census) =
                ([&quiet, &wins, &holds].map(|it| it.strip(0)), Census::new());
            count(cells, &mut census);
            let ((lengths, bits), mut bytes) = (census.lengths(), Vec::new());
            encode(cells, &Encoder::new(&lengths).unwrap(), &mut bytes);
            assert_eq!(bytes.len() as u64, bits.div_ceil(8));
            bytes.extend([0; SLACK]);

            let (decoder, [mut a, mut b]) =
                (Decoder::new(&lengths).unwrap(), [(); 2].map(|()| Plane::new(BLOCK, LINE)));
            expand(&decoder, &bytes, &mut a.lines, &mut b.lines).unwrap();
            let changes = decoder.changes(&bytes).unwrap();
            for (cell, verdict) in stored {
                let whole =
                    [&a, &b].into_iter().filter(|it| it.get(cell / LINE, cell % LINE)).count();
                assert_eq!((changes.get(cell), whole), (verdict, verdict));
            }
        }
    }
}
