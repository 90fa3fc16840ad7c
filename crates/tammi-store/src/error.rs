//! What can go wrong with a stored file.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use tammi_pdn::{Diagnostic, Limit};

use crate::content::Content;

/// A file, and why it could not be read or written. The file is as it was.
#[derive(Debug)]
pub struct Error {
    path: PathBuf,
    kind: ErrorKind,
}

/// Why a file could not be read or written.
#[derive(Debug)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system refused.
    Io(io::Error),
    /// The user has no home folder, and `TAMMI_HOME` is not set.
    NoHome,
    /// It is a folder, a device or a pipe.
    NotAFile,
    /// It has this version, which is from a later release.
    Newer(u64),
    /// It is not what it should be, for the reason given.
    Damaged(String),
    /// It is not a file of games that another can safely be added to.
    NotGames(Box<Diagnostic>),
    /// It has no game of that number.
    #[non_exhaustive]
    NoSuchGame {
        /// The game that was asked for, from 1.
        number: usize,
        /// How many there are.
        count: usize,
    },
    /// Another program has changed the game that was asked for, or is still writing the file.
    Changed,
    /// The game is too large to be read back.
    OverLimit(Limit),
    /// The ending of its name stands for another format than the one to be written.
    WrongName(Content),
    /// It holds games, and what was to be written could not be turned back into them.
    HoldsGames,
    /// What was to be written is empty or incomplete, and the file has more.
    Incomplete,
}

impl Error {
    /// An error about a file.
    pub fn new(path: impl Into<PathBuf>, kind: impl Into<ErrorKind>) -> Self {
        Self { path: path.into(), kind: kind.into() }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    pub(crate) fn into_kind(self) -> ErrorKind {
        self.kind
    }
}

impl From<io::Error> for ErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<&Diagnostic> for ErrorKind {
    fn from(error: &Diagnostic) -> Self {
        Self::NotGames(Box::new(error.clone()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.path.display())?;
        match &self.kind {
            ErrorKind::Io(error) => error.fmt(f),
            ErrorKind::NoHome => f.write_str("there is no home folder; set TAMMI_HOME"),
            ErrorKind::NotAFile => f.write_str("not an ordinary file"),
            ErrorKind::Newer(version) => {
                write!(f, "version {version} needs a newer release of Tammi")
            }
            ErrorKind::Damaged(reason) => write!(f, "the file is damaged: {reason}"),
            ErrorKind::NotGames(diagnostic) => diagnostic.fmt(f),
            ErrorKind::NoSuchGame { number, count } => {
                write!(f, "there is no game {number}; the file has {count}")
            }
            ErrorKind::Changed => f.write_str("another program has changed the file"),
            ErrorKind::OverLimit(limit) => limit.fmt(f),
            ErrorKind::WrongName(content) => write!(f, "the name is not one for {content}"),
            ErrorKind::HoldsGames => f.write_str("it holds games, which would be lost"),
            ErrorKind::Incomplete => f.write_str("an incomplete result would replace it"),
        }
    }
}

impl std::error::Error for Error {}
