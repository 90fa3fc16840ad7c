//! Why a match cannot go on.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::Fault;

/// Why a match could not be played or merged. A file that is refused is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MatchError {
    /// A player could not be got ready.
    #[error("{player} {fault}")]
    #[non_exhaustive]
    Player { player: String, fault: Fault },
    /// The CheckerBoard interface has no limit by nodes or depth.
    #[error("{player} is a library, which can be limited only by time or a clock")]
    #[non_exhaustive]
    NeedsTime { player: String },
    /// A file could not be read or written.
    #[error("{}: {error}", path.display())]
    #[non_exhaustive]
    Io { path: PathBuf, error: io::Error },
    /// Another run is writing the file.
    #[error("{} is in use by another match", path.display())]
    #[non_exhaustive]
    InUse { path: PathBuf },
    /// A game in the file, counted from 1, is damaged or was not written by a match.
    #[error("{}: game {game} is damaged, or is not from a Tammi match", path.display())]
    #[non_exhaustive]
    NotAMatch { path: PathBuf, game: usize },
    /// A later release wrote the file.
    #[error("{} was written by a newer Tammi", path.display())]
    #[non_exhaustive]
    Newer { path: PathBuf },
    /// The file holds a match on other terms.
    #[error("{} holds another match, with '{found}' instead of '{expected}'", path.display())]
    #[non_exhaustive]
    OtherMatch { path: PathBuf, found: String, expected: String },
    /// A file of openings has something that cannot be played from.
    #[error("{}:{line}: {reason}", path.display())]
    #[non_exhaustive]
    BadOpening { path: PathBuf, line: usize, reason: String },
    /// A file of openings has none.
    #[error("{} has no positions or games", path.display())]
    #[non_exhaustive]
    NoOpenings { path: PathBuf },
    /// The folder of tables that is to call draws has none.
    #[error("there are no endgame tables in {}", path.display())]
    #[non_exhaustive]
    NoTables { path: PathBuf },
}

impl MatchError {
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io { path: path.to_owned(), error }
    }
}
