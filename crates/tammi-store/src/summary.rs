//! What a list shows of a game.

use std::ops::Range;

use tammi_core::Side;
use tammi_pdn::{Date, Diagnostic, Entry, GameResult, Status};

/// One line of a list of games. It is small, so that a whole archive can be listed.
#[derive(Clone, Debug)]
pub struct Summary {
    players: [Option<Box<str>>; 2],
    event: Option<Box<str>>,
    date: Option<Date>,
    result: GameResult,
    plies: usize,
    status: Status,
    error: Option<Box<Diagnostic>>,
    pub(crate) span: Range<u64>,
    pub(crate) terminated: bool,
    /// A hash of the game's bytes, which finds it again after another program has moved it.
    pub(crate) identity: u64,
}

impl Summary {
    pub(crate) fn of(entry: &Entry) -> Self {
        let tags = entry.record().tags();
        Self {
            players: Side::BOTH.map(|side| tags.player(side).map(Box::from)),
            event: tags.known("Event").map(Box::from),
            date: tags.date(),
            result: tags.result(),
            plies: entry.record().main_line().count(),
            status: entry.status(),
            error: entry.error().cloned().map(Box::new),
            span: entry.span(),
            terminated: entry.is_terminated(),
            identity: 0,
        }
    }

    pub(crate) fn known_as(self, identity: u64) -> Self {
        Self { identity, ..self }
    }

    /// Who played a side.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.players[side.index()].as_deref()
    }

    /// The `Event` tag.
    pub fn event(&self) -> Option<&str> {
        self.event.as_deref()
    }

    /// When it was played.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// How it ended.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The length of its main line, as far as that is legal.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// Whether it can be read.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why it cannot be read. The line is the one that it had when the file was listed.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_deref()
    }
}
