//! How every file begins: a magic number, the format's version and the file's length.

use std::path::PathBuf;

use crate::{
    codec::Reader,
    error::{Damage, Error},
};

/// The length of the three.
pub(crate) const PREAMBLE: usize = 18;

/// Why some bytes are not taken for a table.
#[derive(Debug, PartialEq)]
pub(crate) enum Refusal {
    Damaged(Damage),
    Newer(u16),
}

impl From<Damage> for Refusal {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl Refusal {
    pub(crate) fn at(self, path: PathBuf) -> Error {
        match self {
            Self::Damaged(damage) => Error::Damaged { path, damage },
            Self::Newer(version) => Error::Newer { path, version },
        }
    }
}

/// A kind of file, at the version that is written.
pub(crate) struct Format {
    pub(crate) magic: &'static [u8; 8],
    pub(crate) version: u16,
}

impl Format {
    pub(crate) fn preamble(&self, len: usize) -> Vec<u8> {
        [self.magic.as_slice(), &self.version.to_le_bytes(), &(len as u64).to_le_bytes()].concat()
    }

    /// Checks the start of a file against its length.
    pub(crate) fn check(&self, bytes: &[u8], file_len: u64) -> Result<(), Refusal> {
        if !self.magic.starts_with(&bytes[..bytes.len().min(self.magic.len())]) {
            return Err(Damage::NotATable.into());
        }
        let mut reader = Reader::new(bytes.get(self.magic.len()..).unwrap_or_default());
        match reader.array().map(u16::from_le_bytes).ok_or(Damage::CutOff)? {
            0 => return Err(Damage::NotATable.into()),
            newer if newer > self.version => return Err(Refusal::Newer(newer)),
            _ => {}
        }
        match reader.array().map(u64::from_le_bytes) {
            Some(len) if len == file_len => Ok(()),
            Some(len) if len < file_len => Err(Damage::Checksum.into()),
            _ => Err(Damage::CutOff.into()),
        }
    }
}
