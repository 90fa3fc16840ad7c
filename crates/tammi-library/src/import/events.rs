//! What an import tells its caller.

use std::io;
use std::ops::AddAssign;

use tammi_pdn::Entry;

/// What an import has done so far, or in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Games that are now in the library.
    pub added: u64,
    /// Games that it had already.
    pub duplicates: u64,
    /// Games that are illegal, malformed or of another kind of draughts.
    pub rejected: u64,
    /// Sound games that the reader had to guess something about.
    pub warned: u64,
    /// Files that could not be read.
    pub unreadable: u64,
    /// Files in folders and archives that are not named like files of games.
    pub skipped: u64,
    /// Whether the caller stopped it early.
    pub cancelled: bool,
}

/// Sums up imports that ran one after another.
impl AddAssign for Report {
    fn add_assign(&mut self, more: Self) {
        self.added += more.added;
        self.duplicates += more.duplicates;
        self.rejected += more.rejected;
        self.warned += more.warned;
        self.unreadable += more.unreadable;
        self.skipped += more.skipped;
        self.cancelled |= more.cancelled;
    }
}

/// News of an import. A `file` within an archive is named as in `games.zip/1954.pdn`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Sent many times a second.
    #[non_exhaustive]
    Progress {
        /// The share that is done, from 0 to 1; `None` if the size of the input is unknown.
        share: Option<f64>,
        /// The counts so far. Games count as added once they are safely stored.
        report: Report,
    },
    /// A game was left out.
    #[non_exhaustive]
    Rejected {
        /// Where it is.
        file: &'a str,
        /// The game, with its number and what is wrong.
        entry: &'a Entry,
    },
    /// A sound game was left out because it would not read back, as when its moves written in full
    /// are past the reader's limit on size. It counts as rejected.
    #[non_exhaustive]
    Unstorable {
        /// Where it is.
        file: &'a str,
        /// The game, with its number.
        entry: &'a Entry,
        /// What reading it back says.
        reason: &'a str,
    },
    /// A game was taken, though it has warnings.
    #[non_exhaustive]
    Warned {
        /// Where it is.
        file: &'a str,
        /// The game, with its number and its warnings.
        entry: &'a Entry,
    },
    /// A file, or the rest of one, was left out.
    #[non_exhaustive]
    Unreadable {
        /// Its name.
        file: &'a str,
        /// Why.
        problem: &'a FileProblem,
    },
}

/// Why a file was left out of an import.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileProblem {
    /// There is no such file.
    #[error("there is no such file")]
    Missing,
    /// It cannot be read. The text is the system's.
    #[error("{0}")]
    Io(String),
    /// It is a damaged archive, or is packed in an unusual way.
    #[error("the archive cannot be unpacked: {0}")]
    BadArchive(String),
    /// It needs a password.
    #[error("the file is locked with a password")]
    Encrypted,
    /// It is an archive within an archive, or comes from a pipe.
    #[error("an archive must be a file of its own")]
    NestedArchive,
    /// It has too many files and folders.
    #[error("the archive has more than {limit} entries")]
    TooManyEntries {
        /// The most that are allowed.
        limit: usize,
    },
    /// It would unpack to more than is allowed for one of its size.
    #[error("the archive would unpack to more than {limit} bytes")]
    UnpacksTooLarge {
        /// The most that is allowed, in bytes.
        limit: u64,
    },
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Io(error.to_string()),
        }
    }
}
