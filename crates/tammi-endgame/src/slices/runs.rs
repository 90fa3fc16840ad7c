//! Blocks of outcomes as Huffman-coded runs.
//!
//! Only the quiet positions of a block are stored, and its reader must know which they are. A line is much like the
//! one before, so its cells are dealt into three *streams* by the last verdict in their column, which at first is a
//! draw. Each stream is cut into runs that go on from line to line. A symbol gives the rough length of a run, and
//! whether the verdict after it is the one that came before it; the rest of the length follows in plain bits. There
//! is a code for each stream and verdict, and the runs come in the order in which they start.

use super::{
    cpu::{Cpu, ones, tuned},
    plane::{LINE, Line},
};
use crate::codec::{huffman, peek};

/// The lines of a block.
pub(super) const BLOCK: usize = 64;

/// The length of a stream's last run, which outlasts any block.
const ENDLESS: usize = BLOCK * LINE;

/// A length below this has its own symbol. Above, each power of two has two.
const SHORT: usize = 16;
const SYMBOLS: usize = 2 * (rough(ENDLESS).0 + 1);
const CODES: usize = 9;
const MAX_BITS: usize = 10;

/// The rough length, and how many plain bits make it exact.
#[inline(always)]
const fn rough(length: usize) -> (usize, u32) {
    if length < SHORT {
        return (length, 0);
    }
    let plain = length.ilog2() - 1;
    let rough = SHORT + 2 * (length.ilog2() - SHORT.ilog2()) as usize + (length >> plain & 1);
    (rough, if length == ENDLESS { 0 } else { plain })
}

/// The least length of each rough length, and its plain bits.
const LEAST: [(u16, u8); 64] = {
    let (mut least, mut length) = ([(0, 0); 64], 0);
    while length <= ENDLESS {
        let (rough, plain) = rough(length);
        least[rough] = (length as u16, plain as u8);
        length += 1 << plain;
    }
    least
};

/// The length of each symbol in each code.
pub(super) type Lengths = [u8; CODES * SYMBOLS];

/// The cells of a block that are stored, and the two planes of a tile there.
pub(super) type Cells<'a> = [&'a [Line]; 3];

/// Where a stream stands. A verdict is for the side that waits: 0 for a loss, 1 for a draw and 2 for a win.
#[derive(Clone, Copy)]
struct Stream {
    number: usize,
    verdict: usize,
    before: usize,
}

impl Stream {
    const ALL: [Self; 3] = [
        Self { number: 0, verdict: 0, before: 1 },
        Self { number: 1, verdict: 1, before: 2 },
        Self { number: 2, verdict: 2, before: 1 },
    ];

    #[inline(always)]
    fn code(self) -> usize {
        3 * self.number + self.verdict
    }

    #[inline(always)]
    fn change(&mut self, verdict: usize) {
        (self.before, self.verdict) = (self.verdict, verdict);
    }
}

/// What a verdict puts in the two planes, in every bit.
#[inline(always)]
fn planes_of(verdict: usize) -> [u64; 2] {
    [verdict >> 1, verdict.div_ceil(2)].map(|bit| (bit as u64).wrapping_neg())
}

/// The last verdict in each column.
struct Above([Line; 2]);

impl Above {
    const DRAWS: Self = Self([Line::EMPTY, Line([!0; 8])]);

    /// The cells of each stream.
    #[inline(always)]
    fn deal(&self, quiet: Line) -> [Line; 3] {
        let [wins, holds] = self.0;
        [quiet & !holds, quiet & holds & !wins, quiet & wins]
    }

    #[inline(always)]
    fn cover(&mut self, quiet: Line, line: [Line; 2]) {
        for (above, line) in self.0.iter_mut().zip(line) {
            *above ^= (*above ^ line) & quiet;
        }
    }
}

/// The places among some cells where the verdict is not that of the cell before, each with its new verdict.
#[inline(always)]
pub(super) fn for_each_change(
    cpu: impl Cpu,
    cells: Line,
    [wins, holds]: [Line; 2],
    mut verdict: usize,
    mut visit: impl FnMut(Change),
) {
    let (start, mut passed) = (planes_of(verdict), 0);
    if (cells & (wins ^ Line([start[0]; 8]) | holds ^ Line([start[1]; 8]))).is_empty() {
        return;
    }
    for word in 0..8 {
        let mask = cells.0[word];
        let [wins, holds] = [cpu.extract(wins.0[word], mask), cpu.extract(holds.0[word], mask)];
        let [won, held] = planes_of(verdict);
        let flips = wins ^ (wins << 1 | won & 1) | holds ^ (holds << 1 | held & 1);
        let count = mask.count_ones();
        for bit in ones(flips & !u64::MAX.unbounded_shl(count)) {
            verdict = ((wins >> bit & 1) + (holds >> bit & 1)) as usize;
            let column = 64 * word + cpu.deposit(1 << bit, mask).trailing_zeros() as usize;
            visit(Change { passed: passed + bit, column, verdict });
        }
        passed += count as usize;
    }
}

pub(super) struct Change {
    /// How many of the cells come before it.
    passed: usize,
    pub(super) column: usize,
    pub(super) verdict: usize,
}

/// A run: its symbol's number among those of all the codes, and its length.
#[derive(Clone, Copy, Default)]
struct Run(u16, u16);

impl Run {
    #[inline(always)]
    fn new(stream: Stream, length: usize, is_undone: bool) -> Self {
        let symbol = stream.code() * SYMBOLS + 2 * rough(length).0 + usize::from(is_undone);
        Self(symbol as u16, length as u16)
    }

    /// The plain bits that follow its symbol, and how many they are.
    #[inline(always)]
    fn plain(self) -> (u64, u8) {
        let (least, bits) = LEAST[usize::from(self.0) % SYMBOLS / 2];
        ((self.1 - least).into(), bits)
    }
}

#[inline(always)]
fn runs(cpu: impl Cpu, [quiet, wins, holds]: Cells) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::with_capacity(2048), Above::DRAWS);
    runs.resize(3, Run::default());
    // Each stream, the place that is kept for its run, and the cells that the run has had in earlier lines.
    let mut streams = Stream::ALL.map(|stream| (stream, stream.number, 0_usize));
    for ((&quiet, &wins), &holds) in quiet.iter().zip(wins).zip(holds) {
        for ((stream, place, length), cells) in streams.iter_mut().zip(above.deal(quiet)) {
            for_each_change(cpu, cells, [wins, holds], stream.verdict, |change| {
                let is_undone = change.verdict == stream.before;
                runs[*place] = Run::new(*stream, length.wrapping_add(change.passed), is_undone);
                (*place, *length) = (runs.len(), change.passed.wrapping_neg());
                runs.push(Run::default());
                stream.change(change.verdict);
            });
            *length = length.wrapping_add(cells.count() as usize);
        }
        above.cover(quiet, [wins, holds]);
    }
    for (stream, place, _) in streams {
        runs[place] = Run::new(stream, ENDLESS, false);
    }
    runs
}

/// How often each symbol is used, and the plain bits.
pub(super) struct Census([u64; CODES * SYMBOLS], u64);

impl Census {
    pub(super) fn new() -> Self {
        Self([0; CODES * SYMBOLS], 0)
    }

    /// The best codes that have every symbol, and how many bits they would take for the runs counted.
    pub(super) fn lengths(&self) -> (Lengths, u64) {
        let mut lengths = [0; CODES * SYMBOLS];
        for (lengths, counts) in lengths.chunks_mut(SYMBOLS).zip(self.0.chunks(SYMBOLS)) {
            // Any rarer would make the tree too deep.
            let least = counts.iter().sum::<u64>() >> (MAX_BITS + 1);
            let counts = Vec::from_iter(counts.iter().map(|&count| count.max(least)));
            lengths.copy_from_slice(&huffman::lengths(&counts, MAX_BITS));
        }
        let coded: u64 = self.0.iter().zip(lengths).map(|(n, bits)| n * u64::from(bits)).sum();
        (lengths, coded + self.1)
    }
}

tuned! {
    pub(super) fn count(cpu, cells: Cells, census: &mut Census) {
        for run in runs(cpu, cells) {
            census.0[usize::from(run.0)] += 1;
            census.1 += u64::from(run.plain().1);
        }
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

tuned! {
    /// Adds a block to some bytes.
    pub(super) fn encode(cpu, cells: Cells, encoder: &Encoder, bytes: &mut Vec<u8>) {
        let (runs, mut end) = (runs(cpu, cells), bytes.len());
        bytes.resize(end + 3 * runs.len() + 8, 0);
        let (mut waiting, mut count) = (0_u64, 0);
        for run in runs {
            let ((code, bits), (plain, more)) = (encoder.0[usize::from(run.0)], run.plain());
            waiting |= (u64::from(code) | plain << bits) << count;
            count += bits + more;
            bytes[end..][..8].copy_from_slice(&waiting.to_le_bytes());
            end += usize::from(count / 8);
            (waiting, count) = (waiting >> (count & !7), count % 8);
        }
        bytes.truncate(end + usize::from(count > 0));
    }
}

/// For each code and the next bits: the symbol, above the bits that the whole run takes. Zero where the bits are
/// no code.
pub(super) struct Decoder(Box<[u16]>);

/// How many bytes must follow a block that is being read.
pub(super) const SLACK: usize = 8;

impl Decoder {
    pub(super) fn new(lengths: &Lengths) -> Option<Self> {
        let mut table = vec![0; CODES << MAX_BITS];
        for (number, (code, bits)) in Encoder::new(lengths)?.0.into_iter().enumerate() {
            let symbol = number % SYMBOLS;
            let entry = (symbol as u16) << 8 | u16::from(bits + LEAST[symbol / 2].1);
            let places = table[(number / SYMBOLS) << MAX_BITS..][..1 << MAX_BITS].iter_mut();
            places.skip(code.into()).step_by(1 << bits).for_each(|place| *place = entry);
        }
        Some(Self(table.into()))
    }

    /// Reads a run of a stream, as its length and the verdict after it.
    #[inline(always)]
    fn run(&self, stream: Stream, bytes: &[u8], bit: &mut usize) -> Option<(usize, usize)> {
        let bits = peek(bytes, *bit)? as usize;
        let entry = self.0[(stream.code() << MAX_BITS) + bits % (1 << MAX_BITS)];
        let [used, symbol] = entry.to_le_bytes();
        let (least, plain) = LEAST[usize::from(symbol / 2 % 64)];
        *bit += usize::from(used);
        let length = usize::from(least) + ((bits & !(usize::MAX << used)) >> (used - plain));
        let other = 3 - stream.verdict - stream.before;
        (used != 0).then_some((length, if symbol % 2 == 1 { stream.before } else { other }))
    }
}

/// Spreads a line's worth of bits over some cells. Each word has been written as if those before it ended in zero.
#[inline(always)]
fn spread(cpu: impl Cpu, mut packed: [u64; 9], mut cells: Line) -> Line {
    for word in 1..8 {
        packed[word] ^= (packed[word - 1] >> 63).wrapping_neg();
    }
    let mut passed = 0;
    for mask in &mut cells.0 {
        let [low, high] = [packed[passed / 64 % 8], packed[passed / 64 % 8 + 1]];
        let bits = ((u128::from(high) << 64 | u128::from(low)) >> (passed % 64)) as u64;
        passed += mask.count_ones() as usize;
        *mask = cpu.deposit(bits, *mask);
    }
    cells
}

tuned! {
    /// Adds a block's verdicts to the two planes of a tile.
    pub(super) fn expand(cpu, decoder: &Decoder, bytes: &[u8], quiet: &[Line], planes: [&mut [Line]; 2]) -> Option<()> {
        let (mut bit, mut above, [wins, holds]) = (0, Above::DRAWS, planes);
        // Each stream, what is left of its run, and the verdict after that.
        let mut streams = Stream::ALL.map(|stream| (stream, 0, 0));
        for (stream, left, next) in &mut streams {
            (*left, *next) = decoder.run(*stream, bytes, &mut bit)?;
        }
        for ((&quiet, wins), holds) in quiet.iter().zip(wins).zip(holds) {
            let mut line = [Line::EMPTY; 2];
            for (state, cells) in streams.iter_mut().zip(above.deal(quiet)) {
                let (mut stream, mut left, mut next) = *state;
                let (count, start) = (cells.count() as usize, planes_of(stream.verdict));
                if left >= count {
                    line[0] |= cells & Line([start[0]; 8]);
                    line[1] |= cells & Line([start[1]; 8]);
                } else {
                    let mut packed = [[0; 9]; 2];
                    [packed[0][0], packed[1][0]] = start;
                    while left < count {
                        let (old, new) = (planes_of(stream.verdict), planes_of(next));
                        packed[0][left / 64 % 8] ^= (old[0] ^ new[0]) << (left % 64);
                        packed[1][left / 64 % 8] ^= (old[1] ^ new[1]) << (left % 64);
                        stream.change(next);
                        let (length, after) = decoder.run(stream, bytes, &mut bit)?;
                        (left, next) = (left + length, after);
                    }
                    line[0] |= spread(cpu, packed[0], cells);
                    line[1] |= spread(cpu, packed[1], cells);
                }
                *state = (stream, left - count, next);
            }
            *wins |= line[0];
            *holds |= line[1];
            above.cover(quiet, line);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slices::{changes::Changes, plane::Plane};

    #[test]
    fn runs_of_every_length_are_read_back_singly_and_whole() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (longest, is_full) in (0..17).flat_map(|bits| [(1 << bits, false), (1 << bits, true)]) {
            let [mut quiet, mut wins, mut holds] = [(); 3].map(|()| Plane::new(BLOCK, LINE));
            let (mut verdict, mut stored) = (0, Vec::new());
            for cell in 0..BLOCK * LINE {
                verdict = if rng.usize(..longest) == 0 { rng.usize(..3) } else { verdict };
                if is_full || rng.bool() {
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
            expand(&decoder, &bytes, cells[0], [&mut a.lines, &mut b.lines]).unwrap();
            assert!(a == wins && b == holds);
            let changes = Changes::new(cells);
            assert!(stored.into_iter().all(|(cell, verdict)| changes.get(cell) == verdict));
        }
    }

    #[test]
    fn any_bytes_are_read_without_a_panic() {
        let (mut rng, quiet) = (fastrand::Rng::with_seed(2), [!Line::EMPTY; BLOCK]);
        let decoder = Decoder::new(&Census::new().lengths().0).unwrap();
        let is_read = |len| {
            let bytes = Vec::from_iter((0..len).map(|_| rng.u8(..)));
            let [mut a, mut b] = [[Line::EMPTY; BLOCK]; 2];
            expand(&decoder, &bytes, &quiet, [&mut a, &mut b]).is_some()
        };
        let read = Vec::from_iter((0..300).map(is_read));
        assert!(!read[0] && read[299]);
    }
}
