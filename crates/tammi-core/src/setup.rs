//! A board that is being set up, and what can be wrong with it.

use core::{error::Error, fmt};

use crate::{Piece, Position, Side, Square, SquareSet};

/// Pieces placed freely. `Position::try_from` checks them.
///
/// ```
/// use tammi_core::{Position, Setup, SetupError};
///
/// let setup: Setup = "B:W3,22:B10".parse()?;
/// assert!(matches!(Position::try_from(setup), Err(SetupError::UncrownedMan { .. })));
/// # Ok::<(), tammi_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    board: [Option<Piece>; 32],
    turn: Side,
}

impl Setup {
    /// An empty board.
    pub const fn new(turn: Side) -> Self {
        Self { board: [None; 32], turn }
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Chooses the side to move.
    pub fn set_turn(&mut self, turn: Side) {
        self.turn = turn;
    }

    /// The piece on a square.
    pub const fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Puts a piece on a square, or clears it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.index()] = piece;
    }

    fn squares(&self, wanted: impl Fn(Piece) -> bool) -> SquareSet {
        Square::all().filter(|&square| self.piece_at(square).is_some_and(&wanted)).collect()
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let mut setup = Self::new(position.turn());
        for square in position.occupied() {
            setup.set(square, position.piece_at(square));
        }
        setup
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        let [black, white] = Side::BOTH.map(|side| setup.squares(|piece| piece.side() == side));
        Self::from_sets(setup.turn, black, white, setup.squares(Piece::is_king))
    }
}

/// What makes a position impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// There is no piece at all.
    EmptyBoard,
    /// A side has more than twelve pieces.
    TooManyPieces {
        /// Which side.
        side: Side,
        /// How many it has.
        count: usize,
    },
    /// A man stands on the row where he would have been crowned.
    UncrownedMan {
        /// Whose man.
        side: Side,
        /// Where he stands.
        square: Square,
    },
    /// Two pieces were put on one square.
    TwoOnOneSquare {
        /// Which square.
        square: Square,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyBoard => f.write_str("there are no pieces on the board"),
            Self::TooManyPieces { side, count } => {
                write!(f, "{side} has {count} pieces, and a side has at most 12")
            }
            Self::UncrownedMan { side, square } => {
                write!(
                    f,
                    "{side}'s man on {square} is on the king row, so it must be a king (K{square})"
                )
            }
            Self::TwoOnOneSquare { square } => write!(f, "square {square} has two pieces on it"),
        }
    }
}

impl Error for SetupError {}
