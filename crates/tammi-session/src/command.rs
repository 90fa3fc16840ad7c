//! What goes into a session, and what comes out.

use tammi_core::{Move, MoveError, Outcome, Position, Side};
use tammi_pdn::NodeId;

/// Something that a player, or the passing of time, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays a move where the game stands. The cursor follows unless it is looking elsewhere.
    Play(Move),
    /// Takes back moves until a person is to move, though never those of the ballot.
    /// After a resignation or an agreed draw, it withdraws only that.
    Undo,
    /// Plays taken-back moves again, until a person is to move.
    Redo,
    /// Moves the cursor.
    GoTo(NodeId),
    /// Brings the game to the cursor, to be played on from there whatever the record's result. It ends study.
    PlayOn,
    /// Leaves play for study: the clocks stop, and moves for either side go in at the cursor. A casual game in which
    /// nobody has moved becomes a study in its tags.
    Study,
    /// Offers a draw, until the opponent answers or moves. If the opponent has offered one, it is agreed.
    OfferDraw(Side),
    /// Takes the opponent's offer.
    AcceptDraw(Side),
    /// Turns the opponent's offer down.
    DeclineDraw(Side),
    /// Gives up.
    Resign(Side),
    /// Ends the game as a referee elsewhere has ruled.
    Declare(Outcome),
    /// Stops the clocks until the next move or [`Resume`](Self::Resume).
    Pause,
    /// Starts the clock of the side to move. Otherwise the clocks start with the first move.
    Resume,
    /// Only lets time pass.
    Tick,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A move was played, or played again.
    #[non_exhaustive]
    Moved {
        /// The position that it was played in.
        before: Position,
        /// The move.
        mv: Move,
        /// Its place in the record.
        node: NodeId,
    },
    /// This many plies were taken back.
    TookBack(usize),
    /// A game that had ended goes on.
    Reopened,
    /// This side offered a draw.
    DrawOffered(Side),
    /// This side turned an offer down, in words or by moving.
    DrawDeclined(Side),
    /// The game ended.
    Ended(Outcome),
}

/// Why a command was not carried out. The session is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move is not legal, or the game is over.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// There is no move to take back.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// No move has been taken back here.
    #[error("there is no move to play again")]
    NothingToRedo,
    /// The record has no such node.
    #[error("the game has no such move")]
    NoSuchMove,
    /// The opponent has not offered a draw.
    #[error("no draw has been offered")]
    NoOffer,
    /// The command belongs to play, and the session is in study.
    #[error("no game is being played")]
    Studying,
    /// A tournament game has no take-backs, and no study until it is over.
    #[error("that is not allowed in a tournament game")]
    Tournament,
}
