//! What is printed during a game.

use std::{
    io::{self, Write},
    time::Duration,
};

use anstyle::AnsiColor;
use tammi_core::{Side, SquareSet};
use tammi_session::Session;
use tammi_term::{Board, Look, paragraph};
use tammi_text::{Language, Text, printable};

/// Holds messages back until the board has been drawn, so that they stand next to the prompt.
pub(super) struct Screen {
    board: Board,
    language: Language,
    is_stale: bool,
    messages: Vec<String>,
}

impl Screen {
    pub(super) fn new(look: Look, language: Language) -> Self {
        Self { board: Board::new(look.or_plain()), language, is_stale: true, messages: Vec::new() }
    }

    pub(super) fn text(&self) -> Text {
        self.board.look.text(self.language)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.board.look == Look::Plain
    }

    pub(super) fn redraw(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn set_look(&mut self, look: Look) {
        (self.board.look, self.is_stale) = (look.or_plain(), true);
    }

    pub(super) fn face(&mut self, side: Side) {
        (self.board.bottom, self.is_stale) = (side, true);
    }

    pub(super) fn flip(&mut self) {
        self.face(!self.board.bottom);
    }

    /// Draws the board once with these squares marked.
    pub(super) fn mark(&mut self, squares: SquareSet) {
        (self.board.marked, self.is_stale) = (squares, true);
    }

    pub(super) fn say(&mut self, message: String) {
        self.messages.push(message);
    }

    /// Tells at once why something was not done.
    pub(super) fn refuse(&self, reason: &str) {
        let style = AnsiColor::Yellow.on_default();
        // There is nowhere left to report a failure to write to standard error.
        _ = writeln!(anstream::stderr(), "{style}{}{style:#}", printable(reason));
    }

    pub(super) fn show(&mut self, session: &Session, now: Duration) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        if std::mem::take(&mut self.is_stale) {
            write!(out, "\n{}", self.board.draw(session, self.language, now))?;
            self.board.marked = SquareSet::EMPTY;
        }
        for message in self.messages.drain(..) {
            write!(out, "{}", paragraph(&message))?;
        }
        out.flush()
    }
}
