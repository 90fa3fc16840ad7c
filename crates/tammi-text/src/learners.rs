//! Learners, and the help that they get in a game, in words.

use tammi_coach::{
    Challenge, Detail, Experience, Hint, Idea, Learner, Learners, NameError, Suggestion, Warning,
};
use tammi_core::Move;
use tammi_play::Table;
use tammi_words::{printable, say};

use crate::Text;

/// Moves one after another: `22x15, 11x18`.
pub(crate) fn listed(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}

impl Text {
    /// What to call a learner.
    pub fn learner(&self, learner: &Learner) -> String {
        learner.name().map_or_else(|| say!(self, "learner-unnamed"), |name| printable(name).into())
    }

    /// Why a name will not do.
    pub fn name_error(&self, error: NameError) -> String {
        match error {
            NameError::TooLong => {
                say!(self, "learner-name-too-long", count = Learners::LONGEST_NAME)
            }
            NameError::Taken => say!(self, "learner-name-taken"),
            _ => say!(self, "learner-name-empty"),
        }
    }

    /// An answer to the question of how well somebody plays.
    pub fn experience(&self, experience: Experience) -> String {
        self.get(&format!("experience-{}", experience.key()))
    }

    /// The label of one of the [switches](tammi_coach::Help::switches).
    pub fn switch(&self, key: &str) -> String {
        self.get(&format!("switch-{key}"))
    }

    /// A level, with any odds.
    pub fn challenge(&self, challenge: Challenge) -> String {
        say!(self, "challenge", level = challenge.level(), odds = challenge.odds())
    }

    /// Why another challenge is suggested.
    pub fn suggestion(&self, suggestion: Suggestion) -> String {
        self.get(if suggestion.is_harder { "suggest-harder" } else { "suggest-easier" })
    }

    /// As much of a hint as has been asked for.
    pub fn hint(&self, hint: Hint) -> String {
        let so_far = match hint.detail() {
            Detail::Idea => self.idea(hint.idea()),
            Detail::Piece => say!(self, "hint-piece", square = hint.mv().from()),
            _ => return say!(self, "status-hint", "move" = hint.mv()),
        };
        format!("{so_far} {}", say!(self, "hint-more"))
    }

    fn idea(&self, idea: Idea) -> String {
        let key = match idea {
            Idea::Tactic(theme) => theme.key(),
            Idea::MustJump => "must-jump",
            Idea::Block => "block",
            Idea::Save => "save",
            Idea::Trade => "trade",
            Idea::Sacrifice => "sacrifice",
            Idea::Crown => "crown",
            Idea::King => "king",
            _ => "step",
        };
        self.get(&format!("idea-{key}"))
    }

    /// What a move would lose, and how.
    pub fn warning(&self, warning: &Warning) -> String {
        let moves = listed(warning.line());
        match warning.pieces() {
            Some(count) => say!(self, "warning-pieces", count, moves),
            None => say!(self, "warning-game", moves),
        }
    }

    /// The coach's warning or hint in a game, if there is one.
    pub fn coaching(&self, table: &Table) -> Option<String> {
        table.warning().map(|it| self.warning(it)).or(table.advice().map(|it| self.hint(it)))
    }
}
