//! What the coach points at on the board.

use tammi_core::{Move, Path, Position, Side, SquareSet};

use crate::tactics::steps;

/// Arrows and marked squares, for a front end to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointers {
    /// In the order that they are to be read.
    pub arrows: Vec<Arrow>,
    /// The squares to look at.
    pub squares: SquareSet,
}

/// A move, or a threat of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrow {
    /// The way that the piece goes.
    pub path: Path,
    /// Whether it is the opponent's, and so is drawn in the colour of danger.
    pub is_opponents: bool,
}

impl Pointers {
    /// An arrow for each of some moves that the player could make.
    pub fn choices(moves: impl IntoIterator<Item = Move>) -> Self {
        let arrow = |mv: Move| Arrow { path: mv.path(), is_opponents: false };
        Self { arrows: moves.into_iter().map(arrow).collect(), squares: SquareSet::EMPTY }
    }

    /// An arrow for each move of a line, as the player of `side` sees it.
    pub(crate) fn along(start: Position, line: &[Move], side: Side) -> Self {
        let arrow =
            |(at, mv): (Position, Move)| Arrow { path: mv.path(), is_opponents: at.turn() != side };
        Self { arrows: steps(start, line).map(arrow).collect(), squares: SquareSet::EMPTY }
    }

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.arrows.is_empty() && self.squares.is_empty()
    }
}
