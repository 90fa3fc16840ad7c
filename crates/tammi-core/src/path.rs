//! The squares of a move as someone wrote or clicked them.

use alloc::string::String;
use core::{
    error::Error,
    fmt::{self, Write},
    ops::Deref,
    str::FromStr,
};

use crate::{Square, SquareError, square::excerpt};

/// A start, and a landing for each of the opponent's twelve pieces.
const LONGEST: usize = 13;

/// A start square and the landing squares after it, not yet checked against any position.
///
/// [`Position::resolve`](crate::Position::resolve) makes a move of it. It dereferences to a slice, which is
/// never empty. Any usual separator is read, since the position decides what is a jump:
///
/// ```
/// use tammi_core::Path;
///
/// let path: Path = "11-15".parse()?;
/// for spelling in ["11 15", "1115", "11x15", "11 – 15", "11×15", "c3-d4", "c3d4"] {
///     assert_eq!(spelling.parse(), Ok(path));
/// }
/// # Ok::<(), tammi_core::PathError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    squares: [Square; LONGEST],
    len: u8,
}

impl Path {
    /// This path with one more landing square; `None` when no move could be that long.
    #[must_use]
    pub fn then(mut self, square: Square) -> Option<Self> {
        *self.squares.get_mut(usize::from(self.len))? = square;
        self.len += 1;
        Some(self)
    }

    /// The first square.
    pub fn start(&self) -> Square {
        self.squares[0]
    }

    /// The last square.
    pub fn end(&self) -> Square {
        self.squares[usize::from(self.len) - 1]
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        let write_to = |out: &mut dyn Write| {
            write!(out, "{}", self.start())?;
            self[1..].iter().try_for_each(|square| write!(out, "{separator}{square}"))
        };
        if f.width().is_none() {
            return write_to(f);
        }
        let mut text = String::new();
        write_to(&mut text)?;
        f.pad(&text)
    }
}

impl From<Square> for Path {
    fn from(start: Square) -> Self {
        let mut squares = [Square::from_index(0); LONGEST];
        squares[0] = start;
        Self { squares, len: 1 }
    }
}

impl Deref for Path {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.squares[..usize::from(self.len)]
    }
}

/// Joins the squares with `-`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, '-')
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The hyphen and the dashes that word processors make of it.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_separator(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':' | ',')
}

/// Reads two squares or more.
impl FromStr for Path {
    type Err = PathError;

    fn from_str(text: &str) -> Result<Self, PathError> {
        let not_a_move = || PathError::NotAMove { text: excerpt(text.trim()) };
        let (start, mut rest) = split_square(text.trim()).ok_or_else(not_a_move)?;
        if rest.is_empty() {
            return run_together(start).ok_or_else(not_a_move);
        }
        let mut path = Self::from(start.parse::<Square>()?);
        while !rest.is_empty() {
            rest = rest.trim_start();
            rest = rest.strip_prefix(is_separator).unwrap_or(rest).trim_start();
            let landing;
            (landing, rest) = split_square(rest).ok_or_else(not_a_move)?;
            path = path.then(landing.parse()?).ok_or(PathError::TooLong)?;
        }
        Ok(path)
    }
}

/// Squares with nothing between them: `2319`, `914`, `59`, or two digits to each square of a longer jump.
fn run_together(digits: &str) -> Option<Path> {
    let square = |text: &str| text.parse::<Square>().ok();
    if digits.len() > 3 && digits.len().is_multiple_of(2) {
        let mut squares = (0..digits.len()).step_by(2).map(|at| square(&digits[at..at + 2]));
        let start = Path::from(squares.next()??);
        return squares.try_fold(start, |path, landing| path.then(landing?));
    }
    // 117 is 11-7 and not 1x17, and a number that is a square stays one.
    let distance = |(from, to): &(Square, Square)| {
        from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()))
    };
    let (from, to) = (1..digits.len().min(3))
        .filter_map(|at| square(&digits[..at]).zip(square(&digits[at..])))
        .filter(|ends| digits.len() == 3 || (square(digits).is_none() && distance(ends) == 1))
        .min_by_key(distance)?;
    Path::from(from).then(to)
}

/// Splits off what looks like a square: a run of digits, or a file letter and a digit.
fn split_square(text: &str) -> Option<(&str, &str)> {
    let length = match text.as_bytes() {
        [b'a'..=b'h' | b'A'..=b'H', b'0'..=b'9', ..] => 2,
        bytes => bytes.iter().take_while(|byte| byte.is_ascii_digit()).count(),
    };
    (length > 0).then(|| text.split_at(length))
}

/// Why text is not a [`Path`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathError {
    /// It does not have the shape of a move.
    #[non_exhaustive]
    NotAMove {
        /// The start of the text, with control characters replaced.
        text: String,
    },
    /// One of its squares is not on the board.
    Square(SquareError),
    /// It has more landing squares than there are pieces to jump.
    TooLong,
}

impl From<SquareError> for PathError {
    fn from(error: SquareError) -> Self {
        Self::Square(error)
    }
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAMove { text } => {
                write!(f, "\"{text}\" is not a move: write its squares, as in 11-15 or 15x22")
            }
            Self::Square(error) => error.fmt(f),
            Self::TooLong => write!(f, "no move has more than {LONGEST} squares"),
        }
    }
}

impl Error for PathError {}
