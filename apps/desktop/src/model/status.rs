//! The state of things, in words.

use tammi_core::{MoveError, Outcome, Piece, Side, Square};
use tammi_session::Player;
use tammi_text::{printable, say};

use super::Model;
use crate::board::Refusal;

/// A sentence for the line under the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) words: String,
    pub(crate) is_problem: bool,
}

impl Notice {
    pub(crate) fn news(words: String) -> Self {
        Self { words, is_problem: false }
    }

    pub(crate) fn problem(words: String) -> Self {
        Self { words, is_problem: true }
    }
}

impl Model {
    /// What has just happened or, failing that, what is to happen next.
    pub(crate) fn status(&self, refusal: Option<&Refusal>, mid_jump: bool) -> Notice {
        match (refusal, &self.notice) {
            (Some(Refusal::Rule(MoveError::Ambiguous { moves })), _) => {
                Notice::problem(say!(self.text, "board-which-way", moves = self.text.choice(moves)))
            }
            (Some(Refusal::Rule(error)), _) => Notice::problem(self.text.move_error(error)),
            (Some(Refusal::Blocked(square)), _) => {
                Notice::problem(say!(self.text, "board-blocked", square = *square))
            }
            (Some(Refusal::LightSquare), _) => {
                Notice::problem(say!(self.text, "board-light-square"))
            }
            (None, _) if mid_jump => Notice::news(say!(self.text, "status-jump-on")),
            (None, Some(notice)) => notice.clone(),
            (None, None) => Notice::news(self.state_of_play()),
        }
    }

    fn state_of_play(&self) -> String {
        let (session, text, position) = (&self.session, self.text, self.position());
        if session.is_browsing() {
            return say!(text, "status-browsing");
        }
        if let Some(outcome) = session.outcome() {
            return text.outcome(outcome);
        }
        if let Some(live) = self.online().filter(|live| live.state().awaited().is_none()) {
            return text.standing(live.state(), live.side());
        }
        let next = match session.awaited() {
            Some(Player::Remote) => "status-side-moves",
            Some(Player::Engine { .. }) if self.is_outside(position.turn()) => "outside-thinking",
            Some(Player::Engine { .. }) => "status-thinking",
            _ => match (
                session.lone_human().is_some() && !session.is_studying(),
                position.has_capture(),
            ) {
                (true, true) => "status-you-jump",
                (true, false) => "status-you-move",
                (false, true) => "status-side-jumps",
                (false, false) => "status-side-moves",
            },
        };
        let next = say!(text, next, side = position.turn(), name = self.settings.outside.name());
        match self.node().mv() {
            Some(mv) => {
                format!(
                    "{} {next}",
                    say!(text, "status-last-move", side = !position.turn(), "move" = mv)
                )
            }
            None => next,
        }
    }

    /// An ending in two or three words.
    pub(crate) fn headline(&self, outcome: Outcome) -> String {
        match (outcome.winner(), self.session.lone_human()) {
            (None, _) => say!(self.text, "ending-draw"),
            (Some(winner), Some(person)) if winner == person => say!(self.text, "ending-you-win"),
            (Some(winner), Some(_))
                if self.session.player(winner).is_engine() && !self.is_outside(winner) =>
            {
                say!(self.text, "ending-engine-wins")
            }
            (Some(winner), _) => say!(self.text, "ending-side-wins", side = winner),
        }
    }

    /// A player's name, and a few words more about them.
    pub(crate) fn player(&self, side: Side) -> (String, String) {
        let (session, text) = (&self.session, self.text);
        let named = session.record().tags().player(side).filter(|&name| name != "Human");
        match (session.player(side), named) {
            _ if self.is_outside(side) => {
                (self.settings.outside.name(), say!(text, "outside-seat"))
            }
            (Player::Engine { level, .. }, _) => {
                ("Tammi".to_owned(), say!(text, "seat-level", level, name = text.level_name(level)))
            }
            (_, Some(name)) => (printable(name).into_owned(), text.side(side)),
            (Player::Remote, None) => (text.player(Player::Remote), text.side(side)),
            _ if session.lone_human().is_some() => (say!(text, "seat-you"), text.side(side)),
            _ => (text.side(side), String::new()),
        }
    }

    fn is_outside(&self, side: Side) -> bool {
        self.settings.outside.side(&self.session) == Some(side)
    }

    /// What a screen reader calls a square.
    pub(crate) fn square_name(&self, square: Square, piece: Option<Piece>) -> String {
        let content =
            piece.map_or_else(|| say!(self.text, "square-empty"), |it| self.piece_name(it));
        say!(self.text, "square-name", square, content)
    }

    pub(crate) fn piece_name(&self, piece: Piece) -> String {
        let id = if piece.is_king() { "piece-king" } else { "piece-man" };
        say!(self.text, id, side = piece.side())
    }

    pub(crate) fn window_title(&self) -> String {
        let mark = if self.is_changed { "• " } else { "" };
        match &self.file {
            Some(file) => format!("{mark}{} – Tammi", file.name()),
            None => format!("{mark}Tammi"),
        }
    }
}
