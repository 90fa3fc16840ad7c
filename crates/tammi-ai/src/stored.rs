//! What the engine's files have in common: a magic word and a version before the body, and a CRC-32 after it.

/// Why a file is not a network or book that this engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is some other kind of file.
    #[error("it is another kind of file")]
    OtherKind,
    /// It is in a later format.
    #[error("it is in format {0}, which needs a newer Tammi")]
    Newer(u32),
    /// It has been cut off or changed.
    #[error("it is cut off or damaged")]
    Damaged,
}

pub struct Format {
    pub(crate) magic: &'static [u8],
    pub(crate) version: u32,
}

impl Format {
    pub fn wrap(&self, body: &[u8]) -> Vec<u8> {
        let mut file = [self.magic, &self.version.to_le_bytes(), body].concat();
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    pub fn unwrap<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], FileError> {
        self.unwrap_with_version(file).map(|(_, body)| body)
    }

    pub fn unwrap_with_version<'a>(&self, file: &'a [u8]) -> Result<(u32, &'a [u8]), FileError> {
        let rest = file.strip_prefix(self.magic).ok_or(FileError::OtherKind)?;
        let (version, rest) = rest.split_first_chunk().ok_or(FileError::Damaged)?;
        let version = u32::from_le_bytes(*version);
        if version > self.version {
            return Err(FileError::Newer(version));
        }
        let (body, checksum) = rest.split_last_chunk().ok_or(FileError::Damaged)?;
        let is_whole =
            crc32fast::hash(&file[..file.len() - checksum.len()]) == u32::from_le_bytes(*checksum);
        if is_whole { Ok((version, body)) } else { Err(FileError::Damaged) }
    }
}
