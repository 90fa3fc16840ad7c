//! Moves from other kinds of checkers, in words.

use tammi_core::Position;
use tammi_session::HouseRule;
use tammi_words::say;

use crate::Text;

impl Text {
    /// If a typed move that is refused fits a rule of another kind of checkers, says so, and what is allowed.
    pub fn custom(&self, position: &Position, typed: &str) -> Option<String> {
        let path = typed.parse().ok()?;
        let (rule, instead) =
            (HouseRule::behind(position, &path)?, HouseRule::instead(position, &path));
        let words = self.house_rule(rule)?;
        // The refusal of a jump that is passed up has named the moves.
        Some(match rule == HouseRule::OptionalJump || instead.is_empty() {
            true => words,
            false => {
                format!("{words} {}", say!(self, "house-instead", moves = self.choice(&instead)))
            }
        })
    }

    /// That a rule belongs to another kind of checkers.
    pub(crate) fn house_rule(&self, rule: HouseRule) -> Option<String> {
        Some(match rule {
            HouseRule::OptionalJump => say!(self, "house-optional-jump"),
            HouseRule::BackwardJump => say!(self, "house-backward-jump"),
            HouseRule::FlyingKing => say!(self, "house-flying-king"),
            HouseRule::CrownedOnTheWay => say!(self, "house-crowned-on-the-way"),
            _ => return None,
        })
    }

    /// The answer to somebody who types this word, if it asks to huff a piece.
    pub fn huffing(&self, word: &str) -> Option<String> {
        say!(self, "house-huff-words")
            .split(' ')
            .any(|it| it == word)
            .then(|| say!(self, "house-huff"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_move_from_another_game_is_named_with_what_this_one_allows() {
        let told =
            |fen: &str, typed| Text::new(Language::English).custom(&fen.parse().unwrap(), typed);
        assert!(
            told("B:W32:BK4", "4-22").unwrap().ends_with("a piece next to it. You can play 4-8.")
        );
        assert!(told("B:W18,32:B1,14", "1-5").unwrap().starts_with("Skipping a jump"));
        assert_eq!(told("B:W32:B15", "15-11"), None);
    }
}
