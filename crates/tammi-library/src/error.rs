//! What can go wrong with a library.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;
use tammi_store::sqlite::Refusal;

use crate::GameId;

/// A failure, with the library that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    path: PathBuf,
    kind: ErrorKind,
}

impl Error {
    /// The library's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.kind)
    }
}

/// The cause of an [`Error`]. The library is as it was before the failed change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no such file.
    #[error("there is no library here")]
    Missing,
    /// The file is something else, such as another program's database.
    #[error("this is not a Tammi library")]
    NotALibrary,
    /// A later release made the file.
    #[error("a newer Tammi made this library (version {version})")]
    Newer {
        /// The version of its format.
        version: u32,
    },
    /// The file is cut short or corrupt. The text says what was found.
    #[error("the library is damaged: {0}")]
    Damaged(String),
    /// Another program went on changing the library for a whole minute.
    #[error("another program is changing the library")]
    Busy,
    /// No game has this id.
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    /// No game has a player whose name is spelt so.
    #[error("no player's name is spelt {0}")]
    NoSuchPlayer(String),
    /// An edit would make the game a duplicate of this one.
    #[error("that would duplicate game {0}")]
    Duplicate(GameId),
    /// The game could not be read back if it were stored. The text says why.
    #[error("the game cannot be stored: {0}")]
    Unstorable(String),
    /// The disc is full, the file is read-only, or the like. The text is the system's.
    #[error("{0}")]
    Storage(String),
}

/// An [`ErrorKind`] on its way out of the crate. It keeps SQLite's types out of the public ones.
#[derive(Debug)]
pub(crate) struct Fault(ErrorKind);

impl Fault {
    pub(crate) fn damaged(detail: impl Into<String>) -> Self {
        Self(ErrorKind::Damaged(detail.into()))
    }

    /// What was found, if this is damage, and otherwise the fault itself.
    pub(crate) fn into_damage(self) -> Result<String, Self> {
        if let ErrorKind::Damaged(detail) = self.0 { Ok(detail) } else { Err(self) }
    }

    pub(crate) fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), kind: self.0 }
    }
}

impl From<ErrorKind> for Fault {
    fn from(kind: ErrorKind) -> Self {
        Self(kind)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self(ErrorKind::Storage(error.to_string()))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Foreign => Self(ErrorKind::NotALibrary),
            Refusal::Newer(version) => Self(ErrorKind::Newer { version }),
            Refusal::Damaged(detail) => Self::damaged(detail),
            Refusal::Io(error) => error.into(),
            Refusal::Sqlite(error) => error.into(),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => ErrorKind::NotALibrary,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => ErrorKind::Busy,
            // The statements are ours, so if one does not fit the file, or a value is of the wrong
            // type, then the file is at fault.
            Some(
                ErrorCode::DatabaseCorrupt | ErrorCode::ConstraintViolation | ErrorCode::Unknown,
            )
            | None => ErrorKind::Damaged(error.to_string()),
            Some(_) => ErrorKind::Storage(error.to_string()),
        })
    }
}
