//! Why a move is refused.

use alloc::vec::Vec;
use core::{error::Error, fmt};

use crate::{Move, Outcome, PathError, Side, Square};

/// Why a move cannot be played. Lists of moves are in the order of their paths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move in any position.
    Text(PathError),
    /// The game has ended.
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// There is no piece to move.
    EmptySquare {
        /// The start square.
        square: Square,
    },
    /// The piece is the opponent's.
    NotYourPiece {
        /// The start square.
        square: Square,
        /// The side to move.
        turn: Side,
    },
    /// A capture is open, so one must be made.
    MustCapture {
        /// The captures to choose from.
        captures: Vec<Move>,
    },
    /// The piece stopped where it can jump again.
    JumpMustGoOn {
        /// Where it stopped.
        at: Square,
        /// The whole jumps that pass there.
        moves: Vec<Move>,
    },
    /// More than one jump fits the squares given.
    Ambiguous {
        /// The jumps that fit.
        moves: Vec<Move>,
    },
    /// A man was moved towards his own side.
    Backwards {
        /// Where the hop starts.
        from: Square,
        /// Where it would land.
        to: Square,
    },
    /// A man was made to jump on after reaching the king row.
    CrowningEndsMove {
        /// Where he is crowned.
        at: Square,
    },
    /// The path goes on after a whole move.
    MoveIsOver {
        /// Where the move ends.
        at: Square,
    },
    /// The landing square is not empty.
    Occupied {
        /// The landing square.
        square: Square,
    },
    /// The jump passes over one of the mover's own pieces.
    OwnPieceJumped {
        /// Where that piece stands.
        over: Square,
    },
    /// The jump passes over an empty square, or a piece that it has already taken.
    NothingToJump {
        /// The square passed over.
        over: Square,
    },
    /// No step or jump joins the two squares.
    Unreachable {
        /// Where the hop starts.
        from: Square,
        /// Where it would land.
        to: Square,
    },
}

impl From<PathError> for MoveError {
    fn from(error: PathError) -> Self {
        Self::Text(error)
    }
}

/// `a`, `a or b`, `a, b or c`.
struct Choice<'a>(&'a [Move]);

impl fmt::Display for Choice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, mv)| match index {
            0 => write!(f, "{mv}"),
            _ if index + 1 == self.0.len() => write!(f, " or {mv}"),
            _ => write!(f, ", {mv}"),
        })
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::GameOver { outcome } => write!(f, "the game is over: {outcome}"),
            Self::EmptySquare { square } => write!(f, "there is no piece on {square}"),
            Self::NotYourPiece { square, turn } => {
                write!(f, "the piece on {square} is {}'s, and it is {turn}'s turn", !*turn)
            }
            Self::MustCapture { captures } => {
                write!(f, "a capture is compulsory: {}", Choice(captures))
            }
            Self::JumpMustGoOn { at, moves } => {
                write!(f, "the jump must go on from {at}: {}", Choice(moves))
            }
            Self::Ambiguous { moves } => {
                write!(f, "the move is ambiguous: it could be {}", Choice(moves))
            }
            Self::Backwards { from, to } => {
                write!(f, "men do not go backwards, as from {from} to {to}")
            }
            Self::CrowningEndsMove { at } => {
                write!(f, "the man is crowned on {at}, which ends the move")
            }
            Self::MoveIsOver { at } => write!(f, "the move ends on {at}"),
            Self::Occupied { square } => write!(f, "square {square} is occupied"),
            Self::OwnPieceJumped { over } => {
                write!(f, "a piece cannot jump its own side's piece on {over}")
            }
            Self::NothingToJump { over } => write!(f, "there is nothing to jump on {over}"),
            Self::Unreachable { from, to } => {
                write!(f, "no step or jump leads from {from} to {to}")
            }
        }
    }
}

impl Error for MoveError {}
