//! What can go wrong.

use std::{
    fmt, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use tammi_core::Position;

/// Why tables could not be built, read or probed.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Error {
    /// The table at `path` is needed and is not there.
    #[error("{} is missing", path.display())]
    #[non_exhaustive]
    Missing { path: PathBuf },
    /// The file at `path` has this `damage`, so it is not used.
    #[error("{} is damaged: {damage}", path.display())]
    #[non_exhaustive]
    Damaged { path: PathBuf, damage: Damage },
    /// The file at `path` is in a later `version` of the format, so it is neither used nor replaced.
    #[error("{} was made by a newer release (format {version})", path.display())]
    #[non_exhaustive]
    Newer { path: PathBuf, version: u16 },
    /// The system would not read `path`, for this `cause`.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Read { path: PathBuf, cause: Arc<io::Error> },
    /// The system would not write `path`, for this `cause`: the disk may be full.
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write { path: PathBuf, cause: Arc<io::Error> },
    /// A position or a plan has this many `pieces`, where the `most` possible is fewer.
    #[error("{pieces} pieces are more than the {most} that tables can hold")]
    #[non_exhaustive]
    TooManyPieces { pieces: usize, most: usize },
    /// The system would not give this many `bytes` of memory at once.
    #[error("not enough memory: {} MiB more are needed", bytes >> 20)]
    #[non_exhaustive]
    OutOfMemory { bytes: u64 },
    /// The build has `needed` more bytes of a `resource` than are `available`. The largest build that `fits`, if any
    /// does, has these pieces in all and on a side.
    #[error("the build needs {} MiB of {resource}, and there are {} MiB", needed >> 20, available >> 20)]
    #[non_exhaustive]
    NoRoom { resource: Resource, needed: u64, available: u64, fits: Option<(usize, usize)> },
    /// The system would not start a thread, for this `cause`.
    #[error("cannot start a thread: {cause}")]
    #[non_exhaustive]
    Thread { cause: Arc<io::Error> },
    /// The work was [cancelled](crate::Progress::cancel).
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// The file or folder at fault, if there is one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Missing { path }
            | Self::Damaged { path, .. }
            | Self::Newer { path, .. }
            | Self::Read { path, .. }
            | Self::Write { path, .. } => Some(path),
            _ => None,
        }
    }
}

/// What a build can be short of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resource {
    /// Memory, as the plan limits it or as the system has it free.
    Memory,
    /// Free space in the tables' folder.
    Disk,
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Memory { "memory" } else { "disk" })
    }
}

/// What is wrong with a table's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// It does not begin as a table does.
    NotATable,
    /// It is shorter than it says.
    CutOff,
    /// It has changed since it was written.
    Checksum,
    /// It holds another table than its name says.
    Misnamed,
    /// It has the right checksum, but its parts do not fit together.
    Malformed,
    /// Its value for this position does not follow from the position's successors.
    WrongValue(Position),
    /// The block of this number has changed since it was written.
    Block(usize),
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotATable => f.write_str("it is not an endgame table"),
            Self::CutOff => f.write_str("it is cut off"),
            Self::Checksum => f.write_str("its checksum does not match"),
            Self::Misnamed => f.write_str("it holds another table than its name says"),
            Self::Malformed => f.write_str("its parts do not fit together"),
            Self::Block(number) => write!(f, "its block {number} does not match its checksum"),
            Self::WrongValue(position) => {
                write!(f, "its value for {position} does not follow from the positions after it")
            }
        }
    }
}

/// A vector of this length, or an error in place of the abort that a refused allocation would be.
pub(crate) fn try_filled<T: Clone>(len: u64, value: T) -> Result<Vec<T>, Error> {
    let refused = || Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>() as u64) };
    let len = usize::try_from(len).map_err(|_| refused())?;
    let mut vector = Vec::new();
    vector.try_reserve_exact(len).map_err(|_| refused())?;
    vector.resize(len, value);
    Ok(vector)
}
