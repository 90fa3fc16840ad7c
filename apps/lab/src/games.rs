//! Files of self-play games.
//!
//! Version 1 is the magic `TAMMIGMS`, the version and a checksum of the settings, in 32 bits each, and then the games.
//! A game is a 16-bit count, that many 15-byte plies and their CRC-32. A ply is the mover's pieces, the opponent's and
//! the kings as 32-bit sets, with the board turned so that the mover is Black, a 16-bit expectation and a [`Kind`].
//! Numbers are little-endian.

use std::{
    fs::{File, OpenOptions},
    io::{BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use tammi_core::{Position, Side, SquareSet};

const MAGIC: &[u8] = b"TAMMIGMS";
const VERSION: u32 = 1;
/// Far more than self-play lets a game run to.
const MOST_PLIES: u16 = 1000;
const HEADER_BYTES: usize = 16;
const PLY_BYTES: usize = 15;

/// What a ply's expectation says about those before and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// The move was forced, and there is no expectation.
    Forced = 0,
    /// The best move was played, so what followed is evidence about this position.
    Followed = 1,
    /// The expectation is the last word: it is exact, or the move played was not the best.
    Final = 2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ply {
    /// With Black to move.
    pub(crate) position: Position,
    /// From -1 to 1, for the mover.
    pub(crate) expectation: f32,
    pub(crate) kind: Kind,
}

impl Ply {
    pub(crate) fn new(position: Position, expectation: f32, kind: Kind) -> Self {
        let position = if position.turn() == Side::Black { position } else { position.flipped() };
        Self { position, expectation, kind }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        for set in [
            self.position.pieces(Side::Black),
            self.position.pieces(Side::White),
            self.position.crowned(),
        ] {
            bytes.extend(set.bits().to_le_bytes());
        }
        bytes.extend(((self.expectation * f32::from(i16::MAX)).round() as i16).to_le_bytes());
        bytes.push(self.kind as u8);
    }

    fn read(bytes: &[u8; PLY_BYTES]) -> Option<Self> {
        let set =
            |index: usize| SquareSet::from_bits(u32::from_le_bytes(bytes.as_chunks().0[index]));
        Some(Self {
            position: Position::from_sets(Side::Black, set(0), set(1), set(2)).ok()?,
            expectation: f32::from(i16::from_le_bytes([bytes[12], bytes[13]]))
                / f32::from(i16::MAX),
            kind: *[Kind::Forced, Kind::Followed, Kind::Final].get(usize::from(bytes[14]))?,
        })
    }
}

/// Visits the whole games in a file's contents, and gives the length that they take up with the header.
/// A last game that was cut off by a kill is passed over.
pub(crate) fn read(bytes: &[u8], mut visit: impl FnMut(&[Ply])) -> Result<usize> {
    ensure!(
        bytes.len() >= HEADER_BYTES && bytes.starts_with(MAGIC),
        "it is not a file of self-play games"
    );
    ensure!(
        bytes[MAGIC.len()..].starts_with(&VERSION.to_le_bytes()),
        "it is from a newer tammi-lab"
    );
    let mut at = HEADER_BYTES;
    while let Some((count, rest)) = bytes[at..].split_first_chunk()
        && let Some((body, rest)) =
            rest.split_at_checked(usize::from(u16::from_le_bytes(*count)) * PLY_BYTES)
        && let Some((checksum, rest)) = rest.split_first_chunk()
    {
        let plies: Option<Vec<Ply>> = body.as_chunks().0.iter().map(Ply::read).collect();
        match plies.filter(|_| crc32fast::hash(body) == u32::from_le_bytes(*checksum)) {
            Some(plies) => visit(&plies),
            None => bail!("it is damaged at byte {at}"),
        }
        at = bytes.len() - rest.len();
    }
    // The count is outside the checksum, and a spoilt one must not pass the games after it off as a cut one.
    let count = bytes[at..].first_chunk().map_or(0, |count| u16::from_le_bytes(*count));
    ensure!(count <= MOST_PLIES, "it is damaged at byte {at}");
    Ok(at)
}

/// Adds games to a file.
pub(crate) struct Writer(BufWriter<File>);

impl Writer {
    /// Opens or makes the file, and tells how many games it has. They must have been played with these settings.
    pub(crate) fn resume(path: &Path, settings: &str) -> Result<(Self, u64)> {
        let resume = || {
            let header = [
                MAGIC,
                &VERSION.to_le_bytes(),
                &crc32fast::hash(settings.as_bytes()).to_le_bytes(),
            ]
            .concat();
            let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
            let (mut bytes, mut games) = (Vec::new(), 0);
            if file.read_to_end(&mut bytes)? == 0 {
                file.write_all(&header)?;
            } else {
                let whole = read(&bytes, |_| games += 1)?;
                ensure!(bytes.starts_with(&header), "its games were played with other settings");
                OpenOptions::new().write(true).open(path)?.set_len(whole as u64)?;
            }
            Ok((Self(BufWriter::new(file)), games))
        };
        resume().with_context(|| format!("cannot add to {}", path.display()))
    }

    pub(crate) fn add(&mut self, plies: &[Ply]) -> Result<()> {
        let mut body = Vec::new();
        plies.iter().for_each(|ply| ply.write(&mut body));
        let count = u16::try_from(plies.len())?;
        Ok(self.0.write_all(
            &[&count.to_le_bytes()[..], &body, &crc32fast::hash(&body).to_le_bytes()].concat(),
        )?)
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }
}
