//! What is pointed out on the board.

use tammi_coach::{Arrow, Pointers};
use tammi_core::{Move, MoveError, Path, Square, SquareSet};
use tammi_play::Objection;

use super::tableau;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    /// A move to make.
    Best,
    /// A lesser move.
    Other,
    /// What the opponent does, or would do.
    Threat,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub(crate) last_move: SquareSet,
    pub(crate) movable: SquareSet,
    pub(crate) selected: SquareSet,
    /// Where the piece in hand can land next.
    pub(crate) landings: SquareSet,
    /// Where its longer jumps end.
    pub(crate) ends: SquareSet,
    /// The pieces that a half-entered jump has passed over.
    pub(crate) jumped: SquareSet,
    /// The squares at fault.
    pub(crate) wrong: SquareSet,
    /// The squares that the coach points at.
    pub(crate) marked: SquareSet,
    pub(crate) arrows: Vec<(Path, Tone)>,
}

impl Marks {
    /// Shows what the coach points at, if anything, in place of any other arrows.
    pub(crate) fn point(&mut self, pointers: &Pointers) {
        let tone = |arrow: &Arrow| if arrow.is_opponents { Tone::Threat } else { Tone::Best };
        if !pointers.is_empty() {
            self.arrows = pointers.arrows.iter().map(|arrow| (arrow.path, tone(arrow))).collect();
            self.marked = pointers.squares;
        }
    }

    pub(super) fn show_entry(&mut self, path: &Path) {
        self.selected = path.iter().copied().collect();
        self.jumped = tableau::jumped(path).collect();
    }

    /// Crosses out the square at fault, and points out the moves that would do instead.
    pub(super) fn show_objection(&mut self, objection: &Objection, tried: Option<Square>) {
        let (wrong, instead): (_, &[Move]) = match objection {
            Objection::Rule(error) => match error {
                MoveError::MustCapture { captures } => (tried, captures),
                MoveError::JumpMustGoOn { moves, .. } | MoveError::Ambiguous { moves } => {
                    (None, moves)
                }
                MoveError::OwnPieceJumped { over } | MoveError::NothingToJump { over } => {
                    (Some(*over), &[])
                }
                MoveError::EmptySquare { square }
                | MoveError::NotYourPiece { square, .. }
                | MoveError::Occupied { square } => (Some(*square), &[]),
                _ => (tried, &[]),
            },
            Objection::Blocked(square) => (Some(*square), &[]),
            _ => (None, &[]),
        };
        self.wrong = wrong.into_iter().collect();
        if !instead.is_empty() {
            self.arrows = instead.iter().map(|mv| (mv.path(), Tone::Best)).collect();
        }
    }
}
