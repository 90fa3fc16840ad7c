//! The state of things at a board, in words.

use tammi_core::{MoveError, Outcome, Piece, Side, Square};
use tammi_play::{Entry, Objection};
use tammi_session::{HouseRule, Player, Session};
use tammi_words::{printable, say};

use crate::Text;

impl Text {
    /// Why a try at the board was refused, or that a jump goes on. `None` if there is nothing to say.
    pub fn entry(&self, entry: &Entry) -> Option<String> {
        Some(match entry.objection() {
            Some(Objection::Rule(error)) if let Some(rule) = entry.house_rule() => {
                let is_about_a_jump = rule == HouseRule::OptionalJump;
                let words =
                    [is_about_a_jump.then(|| self.move_error(error)), self.house_rule(rule)];
                Vec::from_iter(words.into_iter().flatten()).join(" ")
            }
            Some(Objection::Rule(MoveError::Ambiguous { moves })) => {
                say!(self, "board-which-way", moves = self.choice(moves))
            }
            Some(Objection::Rule(error)) => self.move_error(error),
            Some(&Objection::Blocked(square)) => say!(self, "board-blocked", square),
            Some(_) => say!(self, "board-light-square"),
            None if entry.path()?.len() > 1 => say!(self, "status-jump-on"),
            None => return None,
        })
    }

    /// The last move and what is to happen next, or how the game ended.
    pub fn state_of_play(&self, session: &Session) -> String {
        if session.is_browsing() {
            return say!(self, "status-browsing");
        }
        if let Some(outcome) = session.outcome() {
            return self.outcome(outcome);
        }
        let node = &session.record()[session.cursor()];
        let (side, must_jump) = (node.position().turn(), node.position().has_capture());
        let is_alone = session.lone_human().is_some() && !session.is_studying();
        let next = match session.awaited() {
            Some(Player::Engine { .. }) => say!(self, "status-thinking"),
            Some(Player::Human) if is_alone && must_jump => say!(self, "status-you-jump"),
            Some(Player::Human) if is_alone => say!(self, "status-you-move"),
            Some(Player::Human) if must_jump => say!(self, "status-side-jumps", side),
            _ => say!(self, "status-side-moves", side),
        };
        let last = node.mv().map(|mv| say!(self, "status-last-move", side = !side, "move" = mv));
        last.map_or(next.clone(), |last| format!("{last} {next}"))
    }

    /// An ending in two or three words.
    pub fn headline(&self, session: &Session, outcome: Outcome) -> String {
        match (outcome.winner(), session.lone_human()) {
            (None, _) => say!(self, "ending-draw"),
            (Some(side), Some(person)) if side == person => say!(self, "ending-you-win"),
            (Some(side), Some(_)) if session.player(side).is_engine() => {
                say!(self, "ending-engine-wins")
            }
            (Some(side), _) => say!(self, "ending-side-wins", side),
        }
    }

    /// A player's name, and a few words more about them.
    pub fn seat(&self, session: &Session, side: Side) -> (String, String) {
        let named = session.record().tags().player(side).filter(|&name| name != "Human");
        match (session.player(side), named) {
            (Player::Engine { level, .. }, _) => {
                ("Tammi".into(), say!(self, "seat-level", level, name = self.level_name(level)))
            }
            (_, Some(name)) => (printable(name).into_owned(), self.side(side)),
            (Player::Remote, None) => (self.player(Player::Remote), self.side(side)),
            _ if session.lone_human().is_some() => (say!(self, "seat-you"), self.side(side)),
            _ => (self.side(side), String::new()),
        }
    }

    /// What a screen reader calls a square.
    pub fn square_name(&self, square: Square, piece: Option<Piece>) -> String {
        let content = piece.map_or_else(|| say!(self, "square-empty"), |it| self.piece_name(it));
        say!(self, "square-name", square, content)
    }

    /// What it calls a piece.
    pub fn piece_name(&self, piece: Piece) -> String {
        say!(self, if piece.is_king() { "piece-king" } else { "piece-man" }, side = piece.side())
    }
}
