//! Bitboards.

use core::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub},
};

use crate::{Direction, Square};

/// A set of squares in 32 bits, where bit `n - 1` stands for square `n`.
///
/// ```
/// use tammi_core::{Direction, Position, Side};
///
/// let start = Position::START;
/// let reached = start.men(Side::Black).step(Direction::DownLeft) & start.empty();
/// assert_eq!(format!("{reached:?}"), "{13, 14, 15, 16}");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet(u32);

// Even rows lie half a square to the right of odd ones, so a step is a shift by 3, 4 or 5 bits.
const EVEN_ROWS: u32 = 0x0F0F_0F0F;
const ODD_ROWS: u32 = !EVEN_ROWS;
const EVEN_ROWS_OFF_THE_EDGE: u32 = 0x0707_0707;
const ODD_ROWS_OFF_THE_EDGE: u32 = 0xE0E0_E0E0;
const TWO_LEFT_COLUMNS: u32 = 0x1111_1111;
const TWO_RIGHT_COLUMNS: u32 = 0x8888_8888;

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(u32::MAX);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The four squares of a [row](Square::row); none past row 7.
    #[inline]
    pub const fn row(row: u8) -> Self {
        if row < 8 { Self(0xF << (4 * row)) } else { Self::EMPTY }
    }

    /// The set's bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// How many squares it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this square.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// Whether the two sets share a square.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The square with the lowest number.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.trailing_zeros())) }
    }

    /// The squares in ascending order.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// The same places once the board is turned round.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// Every square moved one place along a diagonal. Those that leave the board are dropped.
    #[inline(always)]
    pub const fn step(self, direction: Direction) -> Self {
        let bits = self.0;
        Self(match direction {
            Direction::UpLeft => (bits & EVEN_ROWS) >> 4 | (bits & ODD_ROWS_OFF_THE_EDGE) >> 5,
            Direction::UpRight => (bits & EVEN_ROWS_OFF_THE_EDGE) >> 3 | (bits & ODD_ROWS) >> 4,
            Direction::DownLeft => (bits & EVEN_ROWS) << 4 | (bits & ODD_ROWS_OFF_THE_EDGE) << 3,
            Direction::DownRight => (bits & EVEN_ROWS_OFF_THE_EDGE) << 5 | (bits & ODD_ROWS) << 4,
        })
    }

    /// Two steps at once, which is the same shift on every row.
    #[inline(always)]
    pub(crate) const fn leap(self, direction: Direction) -> Self {
        let bits = self.0;
        Self(match direction {
            Direction::UpLeft => (bits & !TWO_LEFT_COLUMNS) >> 9,
            Direction::UpRight => (bits & !TWO_RIGHT_COLUMNS) >> 7,
            Direction::DownLeft => (bits & !TWO_LEFT_COLUMNS) << 7,
            Direction::DownRight => (bits & !TWO_RIGHT_COLUMNS) << 9,
        })
    }

    /// The lowest square of a set that is known to have one.
    #[inline]
    pub(crate) const fn lowest(self) -> Square {
        Square::from_index(self.0.trailing_zeros())
    }
}

macro_rules! set_operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident;)*) => {$(
        impl $operator for SquareSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand BitAndAssign bitand_assign;
    BitOr bitor BitOrAssign bitor_assign;
    BitXor bitxor BitXorAssign bitxor_assign;
}

impl Sub for SquareSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Square {
    /// The adjacent square, unless the board ends there.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        SquareSet::from(self).step(direction).first()
    }

    /// The square passed over, and the one landed on, by the shortest jump in this direction.
    pub(crate) fn hop(self, direction: Direction) -> Option<(Self, Self)> {
        let over = self.neighbour(direction)?;
        Some((over, over.neighbour(direction)?))
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`SquareSet`] in ascending order.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}
