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
        /// The whole shot, from that move.
        line: Vec<Move>,
    },
    /// The opponent wins pieces in some other way.
    #[non_exhaustive]
    LosesPieces {
        /// How many, less those given for them.
        count: usize,
        /// The play up to then, from the opponent's reply.
        line: Vec<Move>,
        /// Where it stands after the move, if one piece is lost and nothing is exchanged.
        square: Option<Square>,
    },
    /// A piece has no safe move, and is taken where it stands.
    #[non_exhaustive]
    Trapped {
        /// Where.
        square: Square,
        /// The play up to its capture, from the opponent's reply.
        line: Vec<Move>,
    },
    /// The mover comes to a position where nothing is attacked but every move allows a capture, and loses a piece by it.
    #[non_exhaustive]
    Squeezed {
        /// The play up to that position, from the opponent's reply.
        line: Vec<Move>,
    },
    /// Exchanges lead to an ending that is lost, or drawn after a better move had kept more.
    #[non_exhaustive]
    Ending {
        /// The mover's pieces there, and the opponent's.
        pieces: [usize; 2],
        /// Whether it is lost.
        is_lost: bool,
        /// Whether the tables say so. Otherwise it is the engine's opinion.
        is_proved: bool,
        /// The play up to it, from the opponent's reply.
        line: Vec<Move>,
    },
    /// The better move was such a shot.
    #[non_exhaustive]
    MissesShot {
        /// The pieces that it takes.
        takes: usize,
        /// Those given for them.
        gives: usize,
        /// The whole shot, from the better move.
        line: Vec<Move>,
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
        /// The play up to then, from the opponent's reply.
        line: Vec<Move>,
    },
    /// The better move leads to the first king, and the move itself does not.
    #[non_exhaustive]
    MissesKing {
        /// Where it is crowned.
        square: Square,
        /// The play up to then, from the better move.
        line: Vec<Move>,
    },
    /// Nothing is won or crowned soon, but the position is worse.
    Drifts(Drift),
}

impl Reason {
    /// Whether it tells of something that happens, and not only of the score.
    pub fn is_concrete(&self) -> bool {
        !matches!(self, Self::Drifts(_))
    }

    /// Whether it is about what the better move would have done, and so gives that move away.
    pub fn is_a_miss(&self) -> bool {
        use Reason::{MissesKing, MissesPieces, MissesShot, MissesWin};
        matches!(self, MissesShot { .. } | MissesPieces { .. } | MissesKing { .. } | MissesWin)
    }

    /// The shortest play that shows it, if there is any: for [a miss](Self::is_a_miss) from the better move, and otherwise from
    /// the opponent's reply.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::AllowsShot { line, .. }
            | Self::LosesPieces { line, .. }
            | Self::Trapped { line, .. }
            | Self::Squeezed { line }
            | Self::Ending { line, .. }
            | Self::MissesShot { line, .. }
            | Self::MissesPieces { line, .. }
            | Self::LetsCrown { line, .. }
            | Self::MissesKing { line, .. } => line,
            _ => &[],
        }
    }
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
