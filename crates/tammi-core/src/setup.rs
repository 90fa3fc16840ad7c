//! A board that is being set up.

use crate::{Piece, Position, SetupError, Side, Square, SquareSet};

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
