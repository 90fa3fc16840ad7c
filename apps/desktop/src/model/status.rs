//! The state of things, in words.

use tammi_core::{MoveError, Outcome, Piece, Side, Square};
use tammi_session::Player;
use tammi_text::printable;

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
            (Some(Refusal::Rule(MoveError::Ambiguous { moves })), _) => Notice::problem(
                self.text.with("board-which-way", &[("moves", self.text.choice(moves).into())]),
            ),
            (Some(Refusal::Rule(error)), _) => Notice::problem(self.text.move_error(error)),
            (Some(Refusal::Blocked(square)), _) => {
                Notice::problem(self.text.with("board-blocked", &[("square", (*square).into())]))
            }
            (Some(Refusal::LightSquare), _) => Notice::problem(self.text.get("board-light-square")),
            (None, _) if mid_jump => Notice::news(self.text.get("status-jump-on")),
            (None, Some(notice)) => notice.clone(),
            (None, None) => Notice::news(self.state_of_play()),
        }
    }

    fn state_of_play(&self) -> String {
        let (session, text, position) = (&self.session, self.text, self.position());
        if session.is_browsing() {
            return text.get("status-browsing");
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
        let next = text.with(
            next,
            &[("side", position.turn().into()), ("name", self.settings.outside.name().into())],
        );
        match self.node().mv() {
            Some(mv) => {
                let values = [("side", (!position.turn()).into()), ("move", mv.into())];
                format!("{} {next}", text.with("status-last-move", &values))
            }
            None => next,
        }
    }

    /// An ending in two or three words.
    pub(crate) fn headline(&self, outcome: Outcome) -> String {
        match (outcome.winner(), self.session.lone_human()) {
            (None, _) => self.text.get("ending-draw"),
            (Some(winner), Some(person)) if winner == person => self.text.get("ending-you-win"),
            (Some(winner), Some(_))
                if self.session.player(winner).is_engine() && !self.is_outside(winner) =>
            {
                self.text.get("ending-engine-wins")
            }
            (Some(winner), _) => self.text.with("ending-side-wins", &[("side", winner.into())]),
        }
    }

    /// A player's name, and a few words more about them.
    pub(crate) fn player(&self, side: Side) -> (String, String) {
        let (session, text) = (&self.session, self.text);
        let named = session.record().tags().player(side).filter(|&name| name != "Human");
        match (session.player(side), named) {
            _ if self.is_outside(side) => (self.settings.outside.name(), text.get("outside-seat")),
            (Player::Engine { level, .. }, _) => {
                let values = [("level", level.into()), ("name", text.level_name(level).into())];
                ("Tammi".to_owned(), text.with("seat-level", &values))
            }
            (_, Some(name)) => (printable(name).into_owned(), text.side(side)),
            (Player::Remote, None) => (text.player(Player::Remote), text.side(side)),
            _ if session.lone_human().is_some() => (text.get("seat-you"), text.side(side)),
            _ => (text.side(side), String::new()),
        }
    }

    fn is_outside(&self, side: Side) -> bool {
        self.settings.outside.side(&self.session) == Some(side)
    }

    /// What a screen reader calls a square.
    pub(crate) fn square_name(&self, square: Square, piece: Option<Piece>) -> String {
        let content = piece.map_or_else(|| self.text.get("square-empty"), |it| self.piece_name(it));
        self.text.with("square-name", &[("square", square.into()), ("content", content.into())])
    }

    pub(crate) fn piece_name(&self, piece: Piece) -> String {
        let id = if piece.is_king() { "piece-king" } else { "piece-man" };
        self.text.with(id, &[("side", piece.side().into())])
    }

    pub(crate) fn window_title(&self) -> String {
        let mark = if self.is_changed { "• " } else { "" };
        match &self.file {
            Some(file) => format!("{mark}{} – Tammi", file.name()),
            None => format!("{mark}Tammi"),
        }
    }
}
