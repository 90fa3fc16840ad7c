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

/// Reads FEN in any case, with spaces, ranges (`1-12`), squares and lists in any order, and a final dot.
/// The move counters that some sites append (`:H0:F1`) are skipped.
impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let text = text.trim();
        let mut fields = text.strip_suffix('.').unwrap_or(text).split(':');
        let turn = fields.next().unwrap_or_default();
        let Some((turn, "")) = split_side(turn) else {
            return Err(FenError::NoSideToMove { found: excerpt(turn) });
        };

        let mut setup = Self::new(turn);
        let mut listed = [false; 2];
        for field in fields.map(str::trim).filter(|field| !field.is_empty() && !is_counter(field)) {
            let (side, list) =
                split_side(field).ok_or_else(|| FenError::NoColour { found: excerpt(field) })?;
            if core::mem::replace(&mut listed[side.index()], true) {
                return Err(FenError::ListedTwice { side });
            }
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                place(&mut setup, side, item)?;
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

/// Places one item of a piece list: `5`, `K5`, `1-12` or `K1-4`.
fn place(setup: &mut Setup, side: Side, item: &str) -> Result<(), FenError> {
    let (piece, squares) = match item.strip_prefix(['K', 'k']) {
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
