//! The verdict on one move.

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Position, Side};
use tammi_pdn::Mark;

use super::Reason;

/// How good a move was. A worse one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// There was no other.
    Forced,
    /// None was found to be better.
    Best,
    /// It gave away less than 0.06 of a point, or is not to be blamed: it is a ballot's, or a fault that is told elsewhere.
    Good,
    /// Less than 0.13.
    Inaccuracy,
    /// Less than 0.25.
    Mistake,
    /// That or more. Turning a draw into a loss gives away 0.5.
    Blunder,
}

impl Verdict {
    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            ..0.06 => Self::Good,
            ..0.13 => Self::Inaccuracy,
            ..0.25 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Its name in JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// `?!`, `?` or `??` for an error.
    pub const fn mark(self) -> Option<Mark> {
        match self {
            Self::Inaccuracy => Some(Mark::DUBIOUS),
            Self::Mistake => Some(Mark::MISTAKE),
            Self::Blunder => Some(Mark::BLUNDER),
            _ => None,
        }
    }
}

/// What is to be said of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub(super) ply: usize,
    pub(super) position: Position,
    pub(super) verdict: Verdict,
    pub(super) before: f32,
    pub(super) after: f32,
    /// The move itself, and the play expected after it.
    pub(super) line: Vec<Move>,
    pub(super) better: Vec<Move>,
    pub(super) reason: Option<Reason>,
    pub(super) is_ballot: bool,
    pub(super) is_book: bool,
    pub(super) is_starred: bool,
    /// Whether the results with this move and with the best are both proved.
    pub(super) is_proved: bool,
    /// Whether it has had a second, longer look.
    pub(super) is_deep: bool,
    pub(super) repeats: Option<usize>,
}

impl Judgement {
    /// Its place among the game's moves, from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The number that a book would give it.
    pub fn move_number(&self) -> usize {
        // Black's move has an odd ply unless White began.
        (self.ply + if self.side() == Side::Black { 2 } else { 1 }) / 2
    }

    /// The position that it was played in.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Who played it.
    pub fn side(&self) -> Side {
        self.position.turn()
    }

    /// The move.
    pub fn mv(&self) -> Move {
        self.line[0]
    }

    /// How good it was.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The mover's [expected result](crate::expected_result) after it.
    pub fn expected(&self) -> f32 {
        self.after
    }

    /// How much of the expected result it gave away.
    pub fn loss(&self) -> f32 {
        self.before - self.after
    }

    /// The best play after it, which for an error is its refutation.
    pub fn sequel(&self) -> &[Move] {
        &self.line[1..]
    }

    /// For an error, the move to have played, and the play expected after that. Otherwise it is empty.
    pub fn better(&self) -> &[Move] {
        &self.better
    }

    /// Whether it is one of a ballot's moves, which nobody chose.
    pub fn is_ballot(&self) -> bool {
        self.is_ballot
    }

    /// Whether it is a move of the engine's book, and what followed showed nothing wrong with it.
    pub fn is_book(&self) -> bool {
        self.is_book
    }

    /// Whether it was the only move to keep the win or the draw. Only a review of a whole game looks for those.
    pub fn is_starred(&self) -> bool {
        self.is_starred
    }

    /// Its mark: an error's, or a star.
    pub fn mark(&self) -> Option<Mark> {
        self.verdict.mark().or(self.is_starred.then_some(Mark::STAR))
    }

    /// If it repeats a fault in the same position, the ply at which that is told.
    pub fn repeats(&self) -> Option<usize> {
        self.repeats
    }

    /// The play that shows an error's reason, from the position before the move. It is empty if there is none.
    pub fn demonstration(&self) -> Vec<Move> {
        match self.reason().filter(|it| !it.line().is_empty()) {
            Some(miss) if miss.is_a_miss() => miss.line().to_vec(),
            Some(reason) => [&[self.mv()], reason.line()].concat(),
            None => Vec::new(),
        }
    }

    /// For an error, what is wrong with it. That may be [no more](Reason::is_concrete) than its score says.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }
}
