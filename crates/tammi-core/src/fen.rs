//! Positions as text: `B:W21,22,K30:B1,2,K5`.

use alloc::string::String;
use core::{error::Error, fmt, str::FromStr};

use crate::{
    Piece, Position, Setup, SetupError, Side, Square, SquareError, path::is_dash, square::excerpt,
};

fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}

/// Splits off a leading `B` or `W`. `R` is Black, which is red in a tournament set.
fn split_side(text: &str) -> Option<(Side, &str)> {
    let text = text.trim();
    let black = text.strip_prefix(['B', 'b', 'R', 'r']).map(|rest| (Side::Black, rest));
    black.or_else(|| text.strip_prefix(['W', 'w']).map(|rest| (Side::White, rest)))
}

/// The position inside the quotes, brackets, tag or sentence that it was copied with.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| c.is_whitespace() || "[](){}<>\"'`“”„‘’«»/*.;\u{feff}".contains(c);
    let text = text.trim_matches(is_wrapping);
    match text.split_at_checked(3) {
        Some((name, rest)) if name.eq_ignore_ascii_case("FEN") => {
            rest.trim_start_matches(|c| is_wrapping(c) || c == ':' || c == '=')
        }
        _ => text,
    }
}

/// Reads FEN in any case, with spaces, ranges (`1-12`), squares and lists in any order, `K` on either side of its
/// square, and whatever quotes, brackets or tag it came in. The move counters of some sites (`:H0:F1`) are skipped.
impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = unwrapped(text).split([':', ';']).map(str::trim).peekable();
        let turn = fields.next().unwrap_or_default();
        let Some((turn, "")) = split_side(turn) else {
            return Err(FenError::NoSideToMove { found: excerpt(turn) });
        };

        let mut setup = Self::new(turn);
        let mut listed = [false; 2];
        while let Some(field) = fields.find(|field| !field.is_empty() && !is_counter(field)) {
            let (side, mut list) =
                split_side(field).ok_or_else(|| FenError::NoColour { found: excerpt(field) })?;
            // `W:W:21,22:B:1,2`
            let is_list = |next: &&str| next.starts_with(|c| matches!(c, '0'..='9' | 'K' | 'k'));
            if list.is_empty() {
                list = fields.next_if(is_list).unwrap_or(list);
            }
            if core::mem::replace(&mut listed[side.index()], true) {
                return Err(FenError::ListedTwice { side });
            }
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                // Spaces stand for commas only where no `K` could belong to either neighbour.
                if item.split_whitespace().all(is_item) {
                    item.split_whitespace().try_for_each(|word| place(&mut setup, side, word))?;
                } else {
                    place(&mut setup, side, item)?;
                }
            }
        }
        match Side::BOTH.into_iter().find(|side| !listed[side.index()]) {
            Some(side) => Err(FenError::NoList { side }),
            None => Ok(setup),
        }
    }
}

fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn is_item(word: &str) -> bool {
    let squares = word.trim_matches(['K', 'k']).as_bytes();
    squares.first().is_some_and(u8::is_ascii_digit)
        && squares.last().is_some_and(u8::is_ascii_digit)
}

/// Places one item of a piece list: `5`, `K5`, `5K`, `1-12` or `K1-4`.
fn place(setup: &mut Setup, side: Side, item: &str) -> Result<(), FenError> {
    let (piece, squares) = match item.strip_prefix(['K', 'k']).or(item.strip_suffix(['K', 'k'])) {
        Some(squares) => (Piece::king(side), squares),
        None => (Piece::man(side), item),
    };
    let (first, last) = squares.split_once(is_dash).unwrap_or((squares, squares));
    let (first, last): (Square, Square) = (first.trim().parse()?, last.trim().parse()?);
    if first > last {
        return Err(FenError::BackwardRange { first, last });
    }
    for square in Square::all().filter(|square| (first..=last).contains(square)) {
        if setup.piece_at(square).is_some() {
            return Err(SetupError::TwoOnOneSquare { square }.into());
        }
        setup.set(square, Some(piece));
    }
    Ok(())
}

/// Reads FEN as [`Setup`] does, and checks the position.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(text.parse::<Setup>()?.try_into()?)
    }
}

/// Canonical FEN: White first, squares ascending, `K` before a king.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.turn()))?;
        for side in [Side::White, Side::Black] {
            write!(f, ":{}", letter(side))?;
            let mut separator = "";
            for square in Square::all() {
                if let Some(piece) = self.piece_at(square).filter(|piece| piece.side() == side) {
                    write!(f, "{separator}{}{square}", if piece.is_king() { "K" } else { "" })?;
                    separator = ",";
                }
            }
        }
        Ok(())
    }
}

/// Canonical FEN: White first, squares ascending, `K` before a king.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(*self).fmt(f)
    }
}

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with `B:` or `W:`.
    #[non_exhaustive]
    NoSideToMove {
        /// What stands there instead.
        found: String,
    },
    /// A piece list does not begin with `B` or `W`.
    #[non_exhaustive]
    NoColour {
        /// The start of the list.
        found: String,
    },
    /// A side has no piece list, not even an empty one.
    NoList {
        /// Which side.
        side: Side,
    },
    /// A side has two piece lists.
    ListedTwice {
        /// Which side.
        side: Side,
    },
    /// A range runs from a higher square to a lower one.
    BackwardRange {
        /// Where it starts.
        first: Square,
        /// Where it ends.
        last: Square,
    },
    /// A square is not on the board.
    Square(SquareError),
    /// The text is sound but the position is impossible.
    Setup(SetupError),
}

impl From<SquareError> for FenError {
    fn from(error: SquareError) -> Self {
        Self::Square(error)
    }
}

impl From<SetupError> for FenError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXAMPLE: &str = "as in B:W21,22,K30:B1,2,K5";
        match self {
            Self::NoSideToMove { found } => {
                write!(
                    f,
                    "a position begins with the side to move, B or W, not \"{found}\", {EXAMPLE}"
                )
            }
            Self::NoColour { found } => {
                write!(f, "the piece list \"{found}\" must begin with W or B, {EXAMPLE}")
            }
            Self::NoList { side } => write!(f, "{side}'s pieces are not listed, {EXAMPLE}"),
            Self::ListedTwice { side } => write!(f, "{side}'s pieces are listed twice"),
            Self::BackwardRange { first, last } => {
                write!(f, "the range {first}-{last} runs backwards")
            }
            Self::Square(error) => error.fmt(f),
            Self::Setup(error) => error.fmt(f),
        }
    }
}

impl Error for FenError {}
