//! What is printed during a game.

use std::{
    io::{self, Write},
    time::Duration,
};

use anstyle::AnsiColor;
use tammi_core::{Move, Path, Position, Side, SquareSet};
use tammi_session::Session;
use tammi_text::{Language, Text, printable, say};

use crate::{Board, Look, notation::move_list, paragraph};

/// Holds messages back until the board has been drawn, so that they stand next to the prompt.
pub struct Screen {
    board: Board,
    language: Language,
    is_stale: bool,
    messages: Vec<String>,
}

impl Screen {
    /// A screen on which the board is yet to be drawn. Without colour, the look is the plain one.
    pub fn new(look: Look, language: Language) -> Self {
        Self { board: Board::new(look.or_plain()), language, is_stale: true, messages: Vec::new() }
    }

    /// Messages that name the sides as the pieces look.
    pub fn text(&self) -> Text {
        self.board.look.text(self.language)
    }

    /// The piece set.
    pub fn look(&self) -> Look {
        self.board.look
    }

    /// Whether the pieces are letters.
    pub fn is_plain(&self) -> bool {
        self.board.look == Look::Plain
    }

    /// Has the board drawn next time.
    pub fn redraw(&mut self) {
        self.is_stale = true;
    }

    /// Changes the piece set.
    pub fn set_look(&mut self, look: Look) {
        (self.board.look, self.is_stale) = (look.or_plain(), true);
    }

    /// Puts a side at the bottom.
    pub fn face(&mut self, side: Side) {
        (self.board.bottom, self.is_stale) = (side, true);
    }

    /// Turns the board round.
    pub fn flip(&mut self) {
        self.face(!self.board.bottom);
    }

    /// Adds a message.
    pub fn say(&mut self, message: String) {
        self.messages.push(message);
    }

    /// Tells at once why something was not done.
    pub fn refuse(&self, reason: &str) {
        let style = AnsiColor::Yellow.on_default();
        // There is nowhere left to report a failure to write to standard error.
        _ = writeln!(anstream::stderr(), "{style}{}{style:#}", printable(reason));
    }

    /// Suggests a move, and marks its squares.
    pub fn hint(&mut self, mv: Move) {
        self.point(mv.path().iter().copied().collect(), [mv.path()]);
        self.say(say!(self.text(), "play-hint", "move" = mv));
    }

    /// Reads a move. If it is refused but fits a rule of another kind of checkers, a message says so.
    ///
    /// # Errors
    /// Why it is refused, in words.
    pub fn read_move(&mut self, position: &Position, typed: &str) -> Result<Move, String> {
        position.parse_move(typed).map_err(|error| {
            if let Some(words) = self.text().custom(position, typed) {
                self.say(words);
            }
            self.text().move_error(&error)
        })
    }

    /// Marks squares and draws arrows, the next time that the board is drawn.
    pub fn point(&mut self, squares: SquareSet, arrows: impl IntoIterator<Item = Path>) {
        (self.board.marked, self.is_stale) = (squares, true);
        self.board.arrows = arrows.into_iter().collect();
    }

    /// Adds a message that lists the legal moves.
    pub fn list_legal_moves(&mut self, position: &Position) {
        let moves: Vec<_> = position.sorted_moves().iter().map(ToString::to_string).collect();
        self.say(say!(self.text(), "play-legal-moves", moves = moves.join(" ")));
    }

    /// Adds a message that lists the moves of the game.
    pub fn list_game(&mut self, session: &Session) {
        let moves = move_list(session.record(), session.tip());
        self.say(if moves.is_empty() { say!(self.text(), "play-no-moves-yet") } else { moves });
    }

    /// The board if it is due, and the messages, which then count as shown.
    pub fn take(&mut self, session: &Session, now: Duration) -> String {
        let mut lines = String::new();
        if std::mem::take(&mut self.is_stale) {
            lines = format!("\n{}", self.board.draw(session, self.language, now));
            (self.board.marked, self.board.arrows) = Default::default();
        }
        lines + &self.take_messages()
    }

    /// Only the messages. The board stays due.
    pub fn take_messages(&mut self) -> String {
        self.messages.drain(..).map(|message| paragraph(&message)).collect()
    }

    /// Prints what there is to [take](Self::take).
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn show(&mut self, session: &Session, now: Duration) -> io::Result<()> {
        anstream::stdout().lock().write_all(self.take(session, now).as_bytes())
    }
}
