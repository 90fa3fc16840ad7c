//! What is taken for granted in reading text that is not PDN.

use std::fmt;

use crate::GameResult;

/// How loose text was understood. It prints in English; match on it to translate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// These moves are named in a remark, and are not played.
    Remark(String),
    /// Lettered notes belong to the moves that have their letters.
    LetteredNotes,
    /// No move has this note's letter, so it follows the last.
    UnmarkedNote,
    /// Words give this result.
    Result(GameResult),
    /// Words give the start position.
    Setting,
    /// Squares with a space or a full stop between them are a move.
    JoinedSquares,
    /// A star marks the move after it.
    StarBefore,
    /// The moves stand in columns, which are read downwards.
    Columns,
    /// Each line is a game.
    GameToALine,
    /// The moves after this place begin another game.
    NewGame,
    /// A `/FEN "…"/` command sets up another position, from which play goes on as the next game.
    NewPosition,
    /// A position among the moves is a diagram of the game.
    Diagram,
    /// A position among the moves is not one that the game has reached, and is kept as a comment.
    OtherDiagram,
    /// Algebraic squares have White at the bottom.
    WhiteAtBottom,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Remark(moves) => {
                return write!(f, "{moves} was taken as part of a remark, and not played");
            }
            Self::Result(result) => {
                return write!(f, "these words were read as the result {result}");
            }
            Self::LetteredNotes => "the lettered notes were read as comments and variations",
            Self::UnmarkedNote => "no move has this note's letter; it was kept after the last move",
            Self::Setting => "these words were read as the start position",
            Self::JoinedSquares => "squares joined by a space or a full stop were read as moves",
            Self::StarBefore => "the star was read as a mark of the move after it",
            Self::Columns => "the moves were read down the columns",
            Self::GameToALine => "each line was read as a game of its own",
            Self::NewGame => {
                "the moves after this do not go on from here, and were read as another game"
            }
            Self::NewPosition => {
                "a new position is set up; play from there was read as the next game"
            }
            Self::Diagram => "this position was read as a diagram of the game",
            Self::OtherDiagram => {
                "the game has not reached this position; it was kept as a comment"
            }
            Self::WhiteAtBottom => {
                "the squares were read with White at the bottom, so f6-e5 is 11-15"
            }
        })
    }
}
