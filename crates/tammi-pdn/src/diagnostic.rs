//! A problem and its place.

use std::{error::Error, fmt, ops::Range};

use tammi_core::Position;

use crate::Problem;

/// A problem with a game, and where it is. It prints as `line 5, column 12, ply 3 (9-13): …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) problem: Problem,
    pub(crate) span: Range<usize>,
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) turn: Option<Box<Turn>>,
}

/// The move that a diagnostic is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) ply: usize,
    pub(crate) written: String,
    pub(crate) before: Position,
}

impl Diagnostic {
    /// Its line and column are filled in once the game's place in the file is known.
    pub(crate) fn new(problem: Problem, span: Range<usize>) -> Self {
        Self { problem, span, line: 0, column: 0, turn: None }
    }

    /// What is wrong.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The line in the file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The bytes of [`Entry::source`](crate::Entry::source) that it points at.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The ply, from 1, if it is about a move.
    pub fn ply(&self) -> Option<usize> {
        self.turn.as_ref().map(|turn| turn.ply)
    }

    /// That move as it was written.
    pub fn move_text(&self) -> Option<&str> {
        self.turn.as_ref().map(|turn| turn.written.as_str())
    }

    /// The position before that move, which knows the legal ones.
    pub fn position(&self) -> Option<Position> {
        self.turn.as_ref().map(|turn| turn.before)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)?;
        if let Some(Turn { ply, written, .. }) = self.turn.as_deref() {
            write!(f, ", ply {ply} ({written})")?;
        }
        write!(f, ": {}", self.problem)
    }
}

impl Error for Diagnostic {}
