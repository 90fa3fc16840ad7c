//! Why a move is an error.

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Square};

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The tables had a win, and now have a draw.
    WinToDraw,
    /// The tables had a win, and now have a loss.
    WinToLoss,
    /// The tables had a draw, and now have a loss.
    DrawToLoss,
    /// The opponent gives pieces to take more, and every answer meanwhile is a forced capture.
    #[non_exhaustive]
    AllowsShot {
        /// The pieces that the opponent takes.
        takes: usize,
        /// Those given for them.
        gives: usize,
        /// The opponent's first move.
        first: Move,
    },
    /// The opponent wins pieces in some other way.
    #[non_exhaustive]
    LosesPieces {
        /// How many, less those given for them.
        count: usize,
        /// The play up to then, from the opponent's reply.
        line: Vec<Move>,
    },
    /// The better move was such a shot.
    #[non_exhaustive]
    MissesShot {
        /// The pieces that it takes.
        takes: usize,
        /// Those given for them.
        gives: usize,
    },
    /// The better move wins pieces in some other way.
    #[non_exhaustive]
    MissesPieces {
        /// How many, less those given for them and any that the move itself takes.
        count: usize,
        /// The play up to then, from the better move.
        line: Vec<Move>,
    },
    /// The opponent has a proven win.
    #[non_exhaustive]
    AllowsWin {
        /// Its first move.
        first: Move,
    },
    /// The better move is a proven win.
    MissesWin,
    /// The opponent soon crowns a man, and does not after the better move.
    #[non_exhaustive]
    LetsCrown {
        /// Where.
        square: Square,
    },
    /// Nothing is won or crowned soon, but the position is worse.
    Drifts(Drift),
}

/// Where a worse position leaves the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Drift {
    /// Still ahead, but by less.
    LessAhead,
    /// About level, after being ahead.
    Level,
    /// About level as before, but with less room for error.
    Harder,
    /// Behind.
    Behind,
    /// Probably lost.
    Lost,
}
