//! One game as it was found in a file.

use std::ops::Range;

use tammi_core::Position;

use crate::{Diagnostic, Format, Record, Status, read::Score};

/// What the [`Reader`](crate::Reader) made of one game: a record, and what was wrong or doubtful.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) number: usize,
    pub(crate) record: Record,
    pub(crate) has_start: bool,
    pub(crate) error: Option<Diagnostic>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) score: Option<Box<Score>>,
    pub(crate) source: String,
    pub(crate) format: Format,
    pub(crate) span: Range<u64>,
    pub(crate) terminated: bool,
}

impl Entry {
    /// Its place among the games of the file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether it could be read.
    pub fn status(&self) -> Status {
        self.error.as_ref().map_or(Status::Ok, |error| error.problem.status())
    }

    /// The game. After an [`error`](Self::error) it has the tags, and the moves as far as they are legal.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game, as [`record`](Self::record) gives it.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// The position after the last legal move of the main line; `None` if not even the start is known.
    pub fn final_position(&self) -> Option<Position> {
        self.has_start.then(|| self.record[self.record.end()].position())
    }

    /// What stopped the reading, unless the status is [`Status::Ok`].
    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// The guesses that were made and the oddities that were met, in the order of the text.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The game's text, decoded, with its title and closing remarks.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The bytes of the file that [`source`](Self::source) was decoded from.
    pub fn span(&self) -> Range<u64> {
        self.span.clone()
    }

    /// Whether the text marks the game's end. If not, write `*` before putting another game after it.
    pub fn is_terminated(&self) -> bool {
        self.terminated
    }
}
