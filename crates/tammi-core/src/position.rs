//! A valid arrangement of pieces with a side to move.

use core::{error::Error, fmt};

use crate::{Ending, Move, MoveError, Outcome, Piece, Side, Square, SquareSet};

/// The pieces on the board and the side to move. It holds no history; [`Game`](crate::Game) does.
///
/// A position is always valid: it has at least one piece, at most twelve a side, and no uncrowned man on his
/// king row. It parses from FEN and prints as canonical FEN. Its ordering is for maps and sets, and may change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    // Kept by role rather than by colour, so that generating and playing a move need no look-up.
    pub(crate) own: SquareSet,
    pub(crate) enemy: SquareSet,
    pub(crate) kings: SquareSet,
    pub(crate) turn: Side,
}

impl Position {
    /// How many men each side starts with, and so the most pieces that it can have.
    pub const PIECES_A_SIDE: usize = 12;

    /// Twelve men a side, Black to move.
    pub const START: Self = Self {
        own: SquareSet::from_bits(0x0000_0FFF),
        enemy: SquareSet::from_bits(0xFFF0_0000),
        kings: SquareSet::EMPTY,
        turn: Side::Black,
    };

    /// The position with these pieces, of which those on `kings` are crowned.
    ///
    /// # Errors
    /// Says what makes the position impossible.
    #[inline]
    pub fn from_sets(
        turn: Side,
        black: SquareSet,
        white: SquareSet,
        kings: SquareSet,
    ) -> Result<Self, SetupError> {
        if let Some(square) = (black & white).first() {
            return Err(SetupError::TwoOnOneSquare { square });
        }
        if (black | white).is_empty() {
            return Err(SetupError::EmptyBoard);
        }
        for (side, pieces) in [(Side::Black, black), (Side::White, white)] {
            if pieces.len() > Self::PIECES_A_SIDE {
                return Err(SetupError::TooManyPieces { side, count: pieces.len() });
            }
            if let Some(square) = ((pieces - kings) & side.king_row()).first() {
                return Err(SetupError::UncrownedMan { side, square });
            }
        }
        let (own, enemy) = if turn == Side::Black { (black, white) } else { (white, black) };
        Ok(Self { own, enemy, kings: kings & (black | white), turn })
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// A side's men and kings.
    #[inline]
    pub fn pieces(&self, side: Side) -> SquareSet {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// A side's uncrowned pieces.
    #[inline]
    pub fn men(&self, side: Side) -> SquareSet {
        self.pieces(side) - self.kings
    }

    /// A side's kings.
    #[inline]
    pub fn kings(&self, side: Side) -> SquareSet {
        self.pieces(side) & self.kings
    }

    /// The kings of both sides.
    #[inline]
    pub const fn crowned(&self) -> SquareSet {
        self.kings
    }

    /// The squares with a piece.
    #[inline]
    pub fn occupied(&self) -> SquareSet {
        self.own | self.enemy
    }

    /// The squares with no piece.
    #[inline]
    pub fn empty(&self) -> SquareSet {
        !self.occupied()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        Some(if self.kings.contains(square) { Piece::king(side) } else { Piece::man(side) })
    }

    /// How many of a side's checkers lie in the opponent's pile: those that it has lost, less one for each of
    /// its kings, since a king is a stack of two. A man is crowned even when the pile is empty.
    pub fn pile(&self, side: Side) -> usize {
        Self::PIECES_A_SIDE.saturating_sub(self.pieces(side).len() + self.kings(side).len())
    }

    /// The same game with the board turned round and the colours swapped.
    #[inline]
    #[must_use]
    pub fn flipped(&self) -> Self {
        Self {
            own: self.own.flipped(),
            enemy: self.enemy.flipped(),
            kings: self.kings.flipped(),
            turn: !self.turn,
        }
    }

    /// The same pieces with the other side to move. No player may pass; this is for seeing what is threatened.
    #[inline]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }

    /// Whether a legal move crowns a man.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        !self.kings.contains(mv.from()) && self.turn.king_row().contains(mv.to())
    }

    /// Whether a legal move leaves the 40-move count running: it neither captures nor moves a man.
    #[inline]
    pub fn is_quiet(&self, mv: Move) -> bool {
        !mv.is_capture() && self.kings.contains(mv.from())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// Says why the move is not legal here.
    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        if self.is_legal(mv) { Ok(self.play_unchecked(mv)) } else { Err(self.refusal(&mv.path())) }
    }

    /// The position after one of this position's own legal moves.
    ///
    /// Any other move gives a meaningless position, on which other methods may panic.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        let (from, to) = (SquareSet::from(mv.from()), SquareSet::from(mv.to()));
        let crowned = if self.kings.intersects(from) { to } else { to & self.turn.king_row() };
        Self {
            own: self.enemy - mv.captured(),
            enemy: (self.own - from) | to,
            kings: (self.kings - (from | mv.captured())) | crowned,
            turn: !self.turn,
        }
    }

    /// The win, if a side has no pieces or the side to move has no move. Draws need a [`Game`](crate::Game).
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = Side::BOTH.into_iter().find(|&side| self.pieces(side).is_empty()) {
            return Some(Outcome::win(!loser, Ending::NoPieces));
        }
        self.movable().is_empty().then(|| Outcome::win(!self.turn, Ending::NoMoves))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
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
