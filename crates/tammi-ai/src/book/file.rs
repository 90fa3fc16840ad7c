//! The book's file: the magic `TAMMIBOK`, the version as 32 bits, the positions, and a CRC-32 of all that. Numbers are
//! little-endian. The board is turned so that the mover is Black, and a move is given by its place among the legal
//! ones, sorted by start, end and captures.
//!
//! In version 2 a position's name is the kings, the mover's pieces and the opponent's, as 32-bit sets, and positions
//! are in the order of their names' bytes. Each has:
//!
//! - a byte that says how many bytes its name shares with the last, and then the rest of its name;
//! - a byte each for the effort and the depth of its search, and for the count of its moves;
//! - for each move, best first, 24 bits: from the low end, 6 of its place, 6 of its depth and 12 of its score plus
//!   2,048. If those 12 are zero, the score follows in 16 bits.
//!
//! In version 1 positions are in any order. Each has the mover's pieces, the opponent's and the kings; a byte that counts
//! its moves; and for each move its place in 8 bits and its score in 16.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    path::Path,
};

use tammi_core::{Position, Side, SquareSet};

use super::entry::{Entry, Scored};
use crate::{FileError, score::WIN, stored::Format};

const FORMAT: Format = Format { magic: b"TAMMIBOK", version: 2 };
const ZERO_SCORE: i16 = 1 << 11;

type Name = [u8; 12];

/// A file's bytes, but only the first few of one that is no book, which may be of any size.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(FORMAT.magic.len() as u64).read_to_end(&mut bytes)?;
    if bytes == FORMAT.magic {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub(super) fn write(entries: &BTreeMap<Position, Entry>) -> Vec<u8> {
    let name = |it: &Position| -> Name {
        let sets = [it.crowned(), it.pieces(Side::Black), it.pieces(Side::White)];
        bytemuck::cast(sets.map(|set| set.bits().to_le_bytes()))
    };
    let mut named: Vec<_> =
        entries.iter().map(|(position, entry)| (name(position), entry)).collect();
    named.sort_unstable_by_key(|&(name, _)| name);
    let (mut body, mut last) = (Vec::new(), Name::default());
    for (name, entry) in named {
        let shared = name.iter().zip(last).take_while(|&(&one, other)| one == other).count();
        body.push(shared as u8);
        body.extend(&name[shared..]);
        body.extend([entry.effort, entry.depth, entry.moves.len() as u8]);
        for &Scored { place, depth, value } in &entry.moves {
            let short = if value.abs() < ZERO_SCORE { value + ZERO_SCORE } else { 0 };
            let bits = u32::from(place) | u32::from(depth) << 6 | (short as u32) << 12;
            body.extend(&bits.to_le_bytes()[..3]);
            if short == 0 {
                body.extend(value.to_le_bytes());
            }
        }
        last = name;
    }
    FORMAT.wrap(&body)
}

pub(super) fn parse(file: &[u8]) -> Result<BTreeMap<Position, Entry>, FileError> {
    let (version, body) = FORMAT.unwrap_with_version(file)?;
    let mut reader = Reader { body, name: Name::default() };
    let read = if version < 2 { Reader::first_version } else { Reader::second_version };
    let entries = std::iter::from_fn(|| (!reader.body.is_empty()).then(|| read(&mut reader)));
    entries.collect::<Option<_>>().ok_or(FileError::Damaged)
}

struct Reader<'a> {
    body: &'a [u8],
    name: Name,
}

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.body.split_off(..N)?.try_into().ok()
    }

    fn first_version(&mut self) -> Option<(Position, Entry)> {
        let [own, other, kings] = sets(self.take()?);
        let position = Position::from_sets(Side::Black, own, other, kings).ok()?;
        let moves = self.moves(&position, |reader| {
            let [place, low, high] = reader.take()?;
            Some(Scored { place, depth: 0, value: i16::from_le_bytes([low, high]) })
        })?;
        Some((position, Entry { effort: 0, depth: 0, moves }))
    }

    fn second_version(&mut self) -> Option<(Position, Entry)> {
        let [shared] = self.take()?;
        let rest = self.name.get_mut(usize::from(shared)..)?;
        rest.copy_from_slice(self.body.split_off(..rest.len())?);
        let [kings, own, other] = sets(self.name);
        let position = Position::from_sets(Side::Black, own, other, kings).ok()?;
        let [effort, depth] = self.take()?;
        let moves = self.moves(&position, |reader| {
            let [low, middle, high] = reader.take()?;
            let bits = u32::from_le_bytes([low, middle, high, 0]);
            let value = match (bits >> 12) as i16 {
                0 => i16::from_le_bytes(reader.take()?),
                short => short - ZERO_SCORE,
            };
            Some(Scored { place: low % 64, depth: (bits >> 6) as u8 % 64, value })
        })?;
        Some((position, Entry { effort, depth, moves }))
    }

    fn moves(
        &mut self,
        position: &Position,
        read: impl Fn(&mut Self) -> Option<Scored>,
    ) -> Option<Box<[Scored]>> {
        let ([count], legal) = (self.take()?, position.count_moves());
        let is_possible =
            |it: &Scored| usize::from(it.place) < legal && i32::from(it.value).abs() <= WIN;
        let mut moves = Vec::with_capacity(count.into());
        for _ in 0..count {
            moves.push(read(self).filter(is_possible)?);
        }
        Some(moves.into())
    }
}

fn sets(bytes: [u8; 12]) -> [SquareSet; 3] {
    bytemuck::cast::<_, [[u8; 4]; 3]>(bytes).map(|it| SquareSet::from_bits(u32::from_le_bytes(it)))
}
