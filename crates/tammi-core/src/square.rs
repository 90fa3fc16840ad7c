//! The 32 playing squares and the diagonals between them.

use alloc::string::String;
use core::{error::Error, fmt, str::FromStr};

/// One of the 32 dark squares.
///
/// Rows and columns count from 0 at the top left of the usual diagram, which has Black at the top:
/// square 1 is in row 0, column 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self(number - 1)) } else { None }
    }

    /// The square in this row and column; `None` on a light square or off the board.
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 && (row + column) % 2 == 1 {
            Some(Self(row * 4 + column / 2))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8 & 31)
    }

    /// Every square, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..32).map(Self)
    }

    /// The square's number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// One less than the number, for arrays with an entry a square.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on arrays of 32.
        (self.0 & 31) as usize
    }

    /// From 0 on Black's back row to 7 on White's.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// From 0 on the edge with squares 5 and 29 to 7 on the edge with 4 and 28.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 4 * 2 + (1 - self.row() % 2)
    }

    /// The same place once the board is turned round: 1 and 32 swap, 2 and 31, and so on.
    #[inline]
    pub const fn flipped(self) -> Self {
        Self(31 - self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads a number, or algebraic coordinates as the first mover sees them: `a1` is 4 and `b8` is 32.
impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let square = match *text.as_bytes() {
            [units @ b'0'..=b'9'] => Self::new(units - b'0'),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                Self::new((tens - b'0') * 10 + (units - b'0'))
            }
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                Self::at(rank - b'1', b'h' - file.to_ascii_lowercase())
            }
            _ => None,
        };
        square.ok_or_else(|| SquareError { text: excerpt(text) })
    }
}

/// Text that names no playing square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareError {
    text: String,
}

impl SquareError {
    /// The start of the text, with control characters replaced.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for SquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no square \"{}\": squares are numbered 1 to 32", self.text)
    }
}

impl Error for SquareError {}

/// As much of someone's text as is useful, and safe, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters =
        text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    let mut start: String = characters.by_ref().take(LONGEST).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}

/// A diagonal direction on the usual diagram, where Black's men move down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From 18 to 14.
    UpLeft,
    /// From 18 to 15.
    UpRight,
    /// From 18 to 22.
    DownLeft,
    /// From 18 to 23.
    DownRight,
}

impl Direction {
    /// All four, in the order of the square numbers that they lead to.
    pub const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }
}
