//! The file that holds one side's part of a slice. Numbers are little-endian.
//!
//! | Bytes | Field |
//! | --- | --- |
//! | 8 | `TAMMISLC` |
//! | 2 | the format's version |
//! | 8 | the length of the file |
//! | 6 | the sizes of the four groups, and the rows of the two leading men |
//! | 1 | 1 if the rows of a tile are the armies that are to move, and 0 if they are those that wait |
//! | 48 | wins, losses and draws (8 each): of all positions, and then of those with no capture pending |
//! | 351 | the lengths of the [codes](super::runs), four bits each |
//! | 4 a block | where each block ends, counted from the start of the first |
//! | 4 | the CRC-32 of all that comes before |
//! | | the blocks of each tile, each followed by its CRC-32, which starts from the block's number |

use std::{
    fs,
    io::{self, Read, Seek},
    ops::Range,
    path::PathBuf,
    sync::Arc,
};

use super::{
    army::Squad,
    changes::Changes,
    part::Part,
    plane::{LINE, Line, Plane},
    runs::{self, BLOCK, Cells, Decoder, Encoder, Lengths, SLACK},
    strip::Strip,
    tile::Tile,
};
use crate::{
    codec::Reader,
    counts::Counts,
    error::{Damage, Error},
    preamble::{Format, PREAMBLE},
};

const FORMAT: Format = Format { magic: b"TAMMISLC", version: 1 };
const FIXED: usize = PREAMBLE + 7 + 48 + size_of::<Lengths>() / 2;
const CHECKSUM: usize = 4;

/// Gives a squad's strip by its number.
pub(super) type Strips<'a> = &'a dyn Fn(Squad, usize) -> Arc<Strip>;

/// How a part's tiles lie in its file.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    part: Part,
    pub(super) is_turned: bool,
    rows: usize,
    columns: usize,
    blocks_per_tile: usize,
}

impl Shape {
    pub(super) fn new(part: Part, is_turned: bool) -> Self {
        let (mover, waiter) = (part.mover.force.width(), part.waiter.force.width());
        let (rows, columns) = if is_turned { (mover, waiter) } else { (waiter, mover) };
        let blocks_per_tile = Plane::lines_for(rows, columns).div_ceil(BLOCK);
        Self { part, is_turned, rows, columns, blocks_per_tile }
    }

    fn blocks(self) -> usize {
        self.part.tile_count() * self.blocks_per_tile
    }

    fn head_len(self) -> usize {
        FIXED + 4 * self.blocks() + CHECKSUM
    }

    /// The block of a position, and its cell there.
    #[inline(always)]
    pub(super) fn locate(self, mover: (Squad, usize), waiter: (Squad, usize)) -> (usize, usize) {
        let (row, column) = if self.is_turned { (mover.1, waiter.1) } else { (waiter.1, mover.1) };
        let line = column / LINE * self.rows + row;
        let first = Part::tile_number(mover.0, waiter.0) * self.blocks_per_tile;
        (first + line / BLOCK, line % BLOCK * LINE + column % LINE)
    }

    /// The quiet cells of a block of the tile of two squads.
    fn quiet(self, block: usize, [mover, waiter]: [Squad; 2], strips: Strips) -> Vec<Line> {
        let (rows, columns) = if self.is_turned { (mover, waiter) } else { (waiter, mover) };
        let first = block % self.blocks_per_tile * BLOCK;
        let count = BLOCK.min(Plane::lines_for(self.rows, self.columns) - first);
        let (mut lines, mut done) = (vec![Line::EMPTY; count], 0);
        while done < count {
            let (strip, row) = ((first + done) / self.rows, (first + done) % self.rows);
            let end = count.min(done + (self.rows - row).min(LINE - row % LINE));
            let rows = strips(rows, row / LINE);
            let armies = rows.armies.get(row % LINE..).unwrap_or_default();
            strips(columns, strip).find_quiet(armies, self.is_turned, &mut lines[done..end]);
            done = end;
        }
        lines
    }
}

/// The blocks of a tile, from its quiet positions and its two planes.
pub(super) fn blocks_of(planes: [&Plane; 3]) -> impl Iterator<Item = Cells<'_>> {
    let [quiet, wins, holds] = planes.map(|plane| plane.lines.chunks(BLOCK));
    quiet.zip(wins).zip(holds).map(|((quiet, wins), holds)| [quiet, wins, holds])
}

/// The blocks of one tile, coded and sealed, and where each ends.
pub(super) struct Coded(Vec<u8>, Vec<u32>);

impl Coded {
    pub(super) fn new(shape: Shape, tile: usize, planes: [&Plane; 3], encoder: &Encoder) -> Self {
        let (mut bytes, mut ends) = (Vec::new(), Vec::new());
        for (number, cells) in (tile * shape.blocks_per_tile..).zip(blocks_of(planes)) {
            let start = bytes.len();
            runs::encode(cells, encoder, &mut bytes);
            bytes.extend(checksum(number, &bytes[start..]));
            ends.push(bytes.len() as u32);
        }
        bytes.shrink_to_fit();
        Self(bytes, ends)
    }
}

fn checksum(number: usize, bytes: &[u8]) -> [u8; CHECKSUM] {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

fn name_of(part: Part) -> Vec<u8> {
    [&part.material().sizes()[..], &part.rows()].concat()
}

pub(super) fn assemble(
    shape: Shape,
    counts: [Counts; 2],
    lengths: &Lengths,
    tiles: Vec<Coded>,
) -> Vec<u8> {
    let len = shape.head_len() + tiles.iter().map(|tile| tile.0.len()).sum::<usize>();
    let mut bytes = Vec::with_capacity(len);
    bytes.extend(FORMAT.preamble(len));
    bytes.extend(name_of(shape.part));
    bytes.push(shape.is_turned.into());
    let counts = counts.into_iter().flat_map(|counts| [counts.wins, counts.losses, counts.draws]);
    bytes.extend(counts.flat_map(u64::to_le_bytes));
    bytes.extend(lengths.chunks(2).map(|pair| pair[0] | pair[1] << 4));
    let mut start = 0;
    for Coded(blocks, ends) in &tiles {
        bytes.extend(ends.iter().flat_map(|end| (start + end).to_le_bytes()));
        start += blocks.len() as u32;
    }
    bytes.extend(checksum(0, &bytes));
    tiles.into_iter().for_each(|tile| bytes.extend(tile.0));
    bytes
}

/// Where a file's bytes are.
pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) in_memory: Option<Vec<u8>>,
}

impl Source {
    fn damaged(&self, damage: Damage) -> Error {
        Error::Damaged { path: self.path.clone(), damage }
    }

    fn failed(&self, cause: io::Error) -> Error {
        match cause.kind() {
            io::ErrorKind::NotFound => Error::Missing { path: self.path.clone() },
            io::ErrorKind::UnexpectedEof => self.damaged(Damage::CutOff),
            _ => Error::Read { path: self.path.clone(), cause: cause.into() },
        }
    }

    fn len(&self) -> Result<u64, Error> {
        if let Some(bytes) = &self.in_memory {
            return Ok(bytes.len() as u64);
        }
        let metadata = fs::metadata(&self.path).map_err(|cause| self.failed(cause))?;
        metadata.is_file().then_some(metadata.len()).ok_or_else(|| self.damaged(Damage::NotATable))
    }

    /// Some bytes, and then [`SLACK`]. The file is opened each time, since a set has more files than a program
    /// may keep open.
    fn read(&self, range: Range<usize>) -> Result<Vec<u8>, Error> {
        let (len, mut bytes) = (range.len(), vec![0; range.len() + SLACK]);
        let read = match &self.in_memory {
            Some(all) => all.get(range.start..).unwrap_or_default().read_exact(&mut bytes[..len]),
            None => fs::File::open(&self.path).and_then(|mut file| {
                file.seek(io::SeekFrom::Start(range.start as u64))?;
                file.read_exact(&mut bytes[..len])
            }),
        };
        read.map(|()| bytes).map_err(|cause| self.failed(cause))
    }
}

/// A file whose head has been read and checked. Its blocks are read, and checked, as they are needed.
pub(crate) struct File {
    source: Source,
    pub(super) shape: Shape,
    /// Of all its positions, and of the quiet ones.
    pub(crate) counts: [Counts; 2],
    decoder: Decoder,
    /// Where each block starts, after the head, and where the last ends.
    starts: Vec<u32>,
}

impl File {
    pub(super) fn open(source: Source, part: Part) -> Result<Self, Error> {
        let len = source.len()?;
        let known = len.min(FIXED as u64) as usize;
        let fixed = source.read(0..known)?;
        FORMAT.check(&fixed[..known], len).map_err(|no| no.at(source.path.clone()))?;
        if known < FIXED || fixed[PREAMBLE..][..6] != name_of(part) {
            return Err(source.damaged(Damage::Misnamed));
        }
        let shape = Shape::new(part, fixed[PREAMBLE + 6] != 0);
        let (head, covered) = (source.read(0..shape.head_len())?, shape.head_len() - CHECKSUM);
        if head[covered..][..CHECKSUM] != checksum(0, &head[..covered]) {
            return Err(source.damaged(Damage::Checksum));
        }
        let blocks_len = len.saturating_sub(shape.head_len() as u64);
        match parse(Reader::new(&head[PREAMBLE + 7..covered]), shape.blocks(), blocks_len) {
            Some((counts, decoder, starts)) => Ok(Self { source, shape, counts, decoder, starts }),
            None => Err(source.damaged(Damage::Malformed)),
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.shape.head_len() as u64 + u64::from(self.starts[self.starts.len() - 1])
    }

    pub(super) fn damaged(&self, damage: Damage) -> Error {
        self.source.damaged(damage)
    }

    /// Checks every block.
    pub(super) fn check(&self) -> Result<(), Error> {
        const AT_ONCE: usize = 512;
        let (blocks, mut firsts) = (self.shape.blocks(), (0..self.shape.blocks()).step_by(AT_ONCE));
        firsts.try_for_each(|first| self.read(first..blocks.min(first + AT_ONCE), |_| Some(())))
    }

    /// A block of the tile of the squad that is to move and the squad that waits.
    pub(super) fn block(
        &self,
        number: usize,
        squads: [Squad; 2],
        strips: Strips,
    ) -> Result<Changes, Error> {
        let quiet = self.shape.quiet(number, squads, strips);
        let [mut wins, mut holds] = [[Line::EMPTY; BLOCK]; 2];
        self.read(number..number + 1, |bytes| {
            runs::expand(&self.decoder, bytes, &quiet, [&mut wins, &mut holds])
        })?;
        Ok(Changes::new([&quiet, &wins, &holds]))
    }

    /// Adds the verdicts of its quiet positions to a tile, which like `quiet` lies the way round that it is stored.
    pub(super) fn fill(
        &self,
        [mover, waiter]: [Squad; 2],
        quiet: &Plane,
        [wins, holds]: &mut Tile,
    ) -> Result<(), Error> {
        let planes = wins.lines.chunks_mut(BLOCK).zip(holds.lines.chunks_mut(BLOCK));
        let mut blocks = quiet.lines.chunks(BLOCK).zip(planes);
        let first = Part::tile_number(mover, waiter) * self.shape.blocks_per_tile;
        self.read(first..first + self.shape.blocks_per_tile, |bytes| {
            let (quiet, (wins, holds)) = blocks.next()?;
            runs::expand(&self.decoder, bytes, quiet, [wins, holds])
        })
    }

    /// A tile with the verdicts of its quiet positions alone.
    pub(super) fn tile(&self, squads: [Squad; 2], quiet: &Plane) -> Result<Tile, Error> {
        let mut tile = [(); 2].map(|()| Plane::new(quiet.rows, quiet.columns));
        self.fill(squads, quiet, &mut tile).map(|()| tile)
    }

    /// Hands over each of some blocks, once its checksum has been found right.
    fn read(
        &self,
        blocks: Range<usize>,
        mut take: impl FnMut(&[u8]) -> Option<()>,
    ) -> Result<(), Error> {
        let at = |block: usize| self.shape.head_len() + self.starts[block] as usize;
        let (first, bytes) =
            (at(blocks.start), self.source.read(at(blocks.start)..at(blocks.end))?);
        for number in blocks {
            let (start, end) = (at(number) - first, at(number + 1) - first - CHECKSUM);
            let is_whole = bytes[end..][..CHECKSUM] == checksum(number, &bytes[start..end]);
            if !is_whole || take(&bytes[start..end + SLACK]).is_none() {
                return Err(self.damaged(Damage::Block(number)));
            }
        }
        Ok(())
    }
}

fn parse(mut reader: Reader, blocks: usize, len: u64) -> Option<([Counts; 2], Decoder, Vec<u32>)> {
    let mut count = || reader.array().map(u64::from_le_bytes).filter(|&count| count < 1 << 48);
    let mut counts =
        || Some(Counts { wins: count()?, losses: count()?, draws: count()?, longest_win: None });
    let counts = [counts()?, counts()?];
    let pairs: [u8; size_of::<Lengths>() / 2] = reader.array()?;
    let decoder = Decoder::new(&std::array::from_fn(|n| pairs[n / 2] >> (n % 2 * 4) & 15))?;
    let mut starts = Vec::with_capacity(blocks + 1);
    starts.push(0);
    starts.extend(std::iter::from_fn(|| reader.array().map(u32::from_le_bytes)));
    let has_room = |&[start, end]: &[u32; 2]| end.saturating_sub(start) as usize > CHECKSUM;
    let is_right = starts.array_windows().all(has_room) && u64::from(starts[blocks]) == len;
    is_right.then_some((counts, decoder, starts))
}
