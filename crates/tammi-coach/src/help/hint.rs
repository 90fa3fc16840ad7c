//! A hint that gives itself away in steps.

use tammi_core::{Move, Position};

use crate::{
    combination::{Combination, worth},
    pointers::Pointers,
    puzzle::Theme,
};

/// Deep enough for a shot with two pieces given, or a trap that takes two moves to close.
const DEPTH: usize = 4;

/// How much of a hint is told. Each step tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Detail {
    /// What to look for.
    Idea,
    /// Which piece to move.
    Piece,
    /// The move.
    Move,
}

/// The point of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// It is the only jump.
    MustJump,
    /// It wins pieces, or is the best of several jumps.
    Tactic(Theme),
    /// It leaves the opponent no move.
    Block,
    /// It meets a threat.
    Save,
    /// It gives a piece and takes one.
    Trade,
    /// It gives a piece, for a reason that lies further off.
    Sacrifice,
    /// It makes a king.
    Crown,
    /// It puts a king on a better square.
    King,
    /// It is a safe step with a man.
    Step,
}

/// A good move, and how much of it has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    mv: Move,
    idea: Idea,
    detail: Detail,
}

impl Hint {
    /// The first step of a hint at this move or, unless it is to come `in_steps`, the whole of it.
    pub fn new(position: &Position, mv: Move, in_steps: bool) -> Self {
        let detail = if in_steps { Detail::Idea } else { Detail::Move };
        Self { mv, idea: Idea::of(position, mv), detail }
    }

    /// The next step.
    #[must_use]
    pub fn further(self) -> Self {
        let detail = if self.detail == Detail::Idea { Detail::Piece } else { Detail::Move };
        Self { detail, ..self }
    }

    /// The move, however little of it has been told.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// Its point.
    pub fn idea(self) -> Idea {
        self.idea
    }

    /// How much is told.
    pub fn detail(self) -> Detail {
        self.detail
    }

    /// What to show of it on the board.
    pub fn pointers(self) -> Pointers {
        match self.detail {
            Detail::Idea => Pointers::default(),
            Detail::Piece => Pointers { squares: self.mv.from().into(), ..Pointers::default() },
            Detail::Move => Pointers::choices([self.mv]),
        }
    }
}

impl Idea {
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let after = position.play_unchecked(mv);
        match () {
            () if mv.is_capture() && position.count_moves() == 1 => Self::MustJump,
            () if mv.is_capture() => Self::Tactic(Theme::Jump),
            () if after.outcome().is_some() => Self::Block,
            () if let Some(found) = win_by(position, mv) => Self::Tactic(found.theme()),
            () if after.has_capture() && worth(position, mv, 1) < 0 => Self::Sacrifice,
            () if after.has_capture() => Self::Trade,
            () if Combination::find(&position.passed(), 0).is_some() => Self::Save,
            () if position.crowns(mv) => Self::Crown,
            () if position.crowned().contains(mv.from()) => Self::King,
            () => Self::Step,
        }
    }
}

/// The shortest forced win of pieces that begins with this move.
pub(super) fn win_by(position: &Position, mv: Move) -> Option<Combination> {
    let depth = (1..=DEPTH).find(|&depth| worth(position, mv, depth) > 0)?;
    Combination::starting(position, mv, depth)
}
