//! The two sides and their pieces.

use core::{fmt, ops::Not};

use crate::{Direction, SquareSet};

/// One of the two players. `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Side {
    /// Starts on squares 1 to 12 and moves first.
    Black,
    /// Starts on squares 21 to 32.
    White,
}

impl Side {
    /// Both sides, the first mover first.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// 0 for Black and 1 for White, for arrays with an entry a side.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The far row, where this side's men are crowned.
    #[inline]
    pub const fn king_row(self) -> SquareSet {
        match self {
            Self::Black => SquareSet::row(7),
            Self::White => SquareSet::row(0),
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    side: Side,
    crowned: bool,
}

impl Piece {
    /// An uncrowned piece.
    pub const fn man(side: Side) -> Self {
        Self { side, crowned: false }
    }

    /// A crowned piece.
    pub const fn king(side: Side) -> Self {
        Self { side, crowned: true }
    }

    /// Whose piece it is.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Whether it has been crowned.
    pub const fn is_king(self) -> bool {
        self.crowned
    }
}

impl Direction {
    /// The two directions in which this side's men move.
    #[inline]
    pub const fn forward(side: Side) -> [Self; 2] {
        match side {
            Side::Black => [Self::DownLeft, Self::DownRight],
            Side::White => [Self::UpLeft, Self::UpRight],
        }
    }
}
