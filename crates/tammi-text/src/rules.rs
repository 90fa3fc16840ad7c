//! The rules in words: refusals, endings and crowning.

use tammi_core::{
    Ending, FenError, Move, MoveError, Outcome, PathError, Position, SetupError, SquareError,
};
use tammi_words::say;

use crate::Text;

impl Text {
    /// The rules of the game, in a few short paragraphs.
    pub fn rules(&self) -> Vec<String> {
        ["move", "jump", "king", "win"].map(|rule| self.get(&format!("help-rule-{rule}"))).into()
    }

    /// Why a move was refused, as a sentence.
    pub fn move_error(&self, error: &MoveError) -> String {
        match *error {
            MoveError::Text(ref error) => self.path_error(error),
            MoveError::GameOver { outcome } => {
                say!(self, "refused-game-over", outcome = self.outcome(outcome))
            }
            MoveError::EmptySquare { square } => {
                say!(self, "refused-empty-square", square)
            }
            MoveError::NotYourPiece { square, turn } => {
                say!(self, "refused-not-your-piece", square, side = turn)
            }
            MoveError::MustCapture { ref captures } => {
                say!(self, "refused-must-capture", moves = self.choice(captures))
            }
            MoveError::JumpMustGoOn { at, ref moves } => {
                say!(self, "refused-jump-goes-on", square = at, moves = self.choice(moves))
            }
            MoveError::Ambiguous { ref moves } => {
                say!(self, "refused-ambiguous", moves = self.choice(moves))
            }
            MoveError::Backwards { .. } => say!(self, "refused-backwards"),
            MoveError::CrowningEndsMove { at } => {
                say!(self, "refused-crowning-ends-move", square = at)
            }
            MoveError::MoveIsOver { at } => {
                say!(self, "refused-move-is-over", square = at)
            }
            MoveError::Occupied { square } => {
                say!(self, "refused-occupied", square)
            }
            MoveError::OwnPieceJumped { over } => {
                say!(self, "refused-own-piece", square = over)
            }
            MoveError::NothingToJump { over } => {
                say!(self, "refused-nothing-to-jump", square = over)
            }
            MoveError::Unreachable { from, to } => {
                say!(self, "refused-unreachable", from, to)
            }
            _ => error.to_string(),
        }
    }

    fn path_error(&self, error: &PathError) -> String {
        match error {
            PathError::NotAMove { text, .. } => {
                say!(self, "refused-not-a-move", text)
            }
            PathError::Square(error) => self.square_error(error),
            PathError::TooLong => say!(self, "refused-too-long"),
            _ => error.to_string(),
        }
    }

    fn square_error(&self, error: &SquareError) -> String {
        say!(self, "no-such-square", text = error.text())
    }

    /// Why text is not a position, as a sentence.
    pub fn fen_error(&self, error: &FenError) -> String {
        match *error {
            FenError::NoSideToMove { ref found, .. } => {
                say!(self, "fen-no-side-to-move", text = found)
            }
            FenError::NoColour { ref found, .. } => {
                say!(self, "fen-no-colour", text = found)
            }
            FenError::NoList { side } => say!(self, "fen-no-list", side),
            FenError::ListedTwice { side } => {
                say!(self, "fen-listed-twice", side)
            }
            FenError::BackwardRange { first, last } => {
                say!(self, "fen-backward-range", first, last)
            }
            FenError::Square(ref error) => self.square_error(error),
            FenError::Setup(error) => self.setup_error(error),
            _ => error.to_string(),
        }
    }

    /// What makes a position impossible, as a sentence.
    fn setup_error(&self, error: SetupError) -> String {
        match error {
            SetupError::EmptyBoard => say!(self, "setup-empty-board"),
            SetupError::TooManyPieces { side, count } => {
                say!(self, "setup-too-many-pieces", side, count)
            }
            SetupError::UncrownedMan { side, square } => {
                say!(self, "setup-uncrowned-man", side, square)
            }
            SetupError::TwoOnOneSquare { square } => {
                say!(self, "setup-two-on-one-square", square)
            }
            _ => error.to_string(),
        }
    }

    /// Who won and why, as a sentence.
    pub fn outcome(&self, outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            return self.get(match outcome.ending() {
                Ending::Agreement => "draw-agreement",
                Ending::Repetition => "draw-repetition",
                Ending::FortyMoves => "draw-forty-moves",
                _ => "draw-unstated",
            });
        };
        let id = match outcome.ending() {
            Ending::NoPieces => "win-no-pieces",
            Ending::NoMoves => "win-no-moves",
            Ending::Resignation => "win-resignation",
            Ending::Time => "win-time",
            _ => "win-unstated",
        };
        say!(self, id, winner, loser = !winner)
    }

    /// How the opponent tops the man, if this legal move crowns one.
    pub fn crowning(&self, before: &Position, mv: Move) -> Option<String> {
        let side = before.turn();
        let id = if before.pile(side) > 0 { "crowning" } else { "crowning-empty-pile" };
        before.crowns(mv).then(|| say!(self, id, side, opponent = !side, square = mv.to()))
    }

    /// Moves to choose from: `a, b or c`.
    pub fn choice(&self, moves: &[Move]) -> String {
        let texts: Vec<String> = moves.iter().map(Move::to_string).collect();
        match texts.as_slice() {
            [others @ .., last] if !others.is_empty() => {
                say!(self, "choice", others = others.join(", "), last)
            }
            _ => texts.concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use tammi_core::Side;

    use super::*;
    use crate::Language;

    const ENGLISH: Text = Text::new(Language::English);
    const FINNISH: Text = Text::new(Language::Finnish);

    fn position(fen: &str) -> Position {
        fen.parse().unwrap()
    }

    #[test]
    fn a_compulsory_capture_is_named_in_both_languages() {
        let error = position("B:W18,32:B14,15").parse_move("15-19").unwrap_err();
        assert_eq!(ENGLISH.move_error(&error), "A capture is compulsory: 14x23 or 15x22.");
        assert_eq!(FINNISH.move_error(&error), "Syöminen on pakollista: 14x23 tai 15x22.");
    }

    #[test]
    fn every_refusal_is_translated() {
        let start = "B:W21-32:B1-12";
        let tries = [
            "x",
            "1-33",
            "22-18",
            "15-18",
            "11-15-18",
            "1-5",
            "6-13",
            "11-18",
            "11-14",
            "1 2 3 4 5 6 7 8 9 1 2 3 4 5",
        ];
        let others = [
            ("B:W6,15:B1", "1x10"),
            ("B:W6,7,14,15:B2", "2x18"),
            ("B:W32:B15", "15-11"),
            ("W:W11:B6,7", "11x2x9"),
            ("B:W32:B28", "1-5"),
        ];
        for (fen, text) in tries.map(|text| (start, text)).into_iter().chain(others) {
            let error = position(fen).parse_move(text).unwrap_err();
            assert_ne!(FINNISH.move_error(&error), ENGLISH.move_error(&error));
        }
        for fen in [
            "",
            "B:1",
            "B:W22",
            "B:W:W",
            "B:W9-5:B",
            "B:W33:B",
            "B:W:B",
            "B:W:B1-13",
            "B:W1:B",
            "B:W9:B9",
        ] {
            let error = fen.parse::<Position>().unwrap_err();
            assert_ne!(FINNISH.fen_error(&error), ENGLISH.fen_error(&error));
        }
    }

    #[test]
    fn the_opponent_crowns_a_man_from_the_pile() {
        let told =
            |fen, text| ENGLISH.crowning(&position(fen), position(fen).parse_move(text).unwrap());
        assert_eq!(
            told("B:W21:B27", "27-32").unwrap(),
            "White crowns Black's man on 32, topping it with a piece from the captured pile. It is now a king."
        );
        assert!(told("B:W21:B1-11,27", "27-32").unwrap().contains("pile is empty"));
        assert_eq!(told("B:W21:BK27", "27-32"), None);
    }

    #[test]
    fn a_win_names_both_sides() {
        assert_eq!(
            FINNISH.outcome(Outcome::win(Side::White, Ending::Resignation)),
            "Musta luovuttaa. Valkea voittaa."
        );
    }
}
