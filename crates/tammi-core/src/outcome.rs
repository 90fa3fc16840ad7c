//! How a game ends.

use core::fmt;

use crate::Side;

/// Who won, if anyone, and why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Side>,
    ending: Ending,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Ending {
    /// The loser's last piece was captured.
    NoPieces,
    /// The loser has pieces but no legal move.
    NoMoves,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The players agreed to a draw.
    Agreement,
    /// The same position, with the same side to move, stands for the third time.
    Repetition,
    /// Each side has made 40 moves with no capture and no move of a man.
    FortyMoves,
    /// A record gives the result without a reason.
    #[cfg_attr(feature = "serde", serde(other))]
    Unstated,
}

impl Outcome {
    /// A decided game.
    pub const fn win(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    /// A drawn game.
    pub const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The winner; `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// Why the game ended.
    pub const fn ending(self) -> Ending {
        self.ending
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins")?,
            None => f.write_str("drawn")?,
        }
        f.write_str(match self.ending {
            Ending::NoPieces => " by capturing every piece",
            Ending::NoMoves => " by leaving the opponent no move",
            Ending::Resignation => " by resignation",
            Ending::Time => " on time",
            Ending::Agreement => " by agreement",
            Ending::Repetition => " by repetition",
            Ending::FortyMoves => " by the 40-move rule",
            Ending::Unstated => "",
        })
    }
}
