//! What is to be shown, and the positions where that needs no search.

use tammi_core::{Game, Position, Side};
use tammi_endgame::{Tables, Verdict};

/// A claim that one side can force something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Goal {
    pub(super) side: Side,
    pub(super) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aim {
    Win,
    /// Not to lose.
    Hold,
    /// A position that the ordinary search values at least this highly. That is evidence, and no proof.
    Lead(i32),
}

impl Goal {
    pub(super) fn win(side: Side) -> Self {
        Self { side, aim: Aim::Win }
    }

    pub(super) fn hold(side: Side) -> Self {
        Self { side, aim: Aim::Hold }
    }

    /// The other side's goal that is reached exactly when this one is not.
    pub(super) fn opposite(self) -> Self {
        let aim = match self.aim {
            Aim::Win => Aim::Hold,
            Aim::Hold => Aim::Win,
            Aim::Lead(value) => Aim::Lead(1 - value),
        };
        Self { side: !self.side, aim }
    }

    pub(super) fn is_met_by_a_draw(self) -> bool {
        match self.aim {
            Aim::Win => false,
            Aim::Hold => true,
            Aim::Lead(value) => value <= 0,
        }
    }

    /// Mixed into a position's key, so that all goals can share one table.
    pub(super) fn salt(self) -> u64 {
        let aim = match self.aim {
            Aim::Win => 1 << 20,
            Aim::Hold => 1 << 21,
            Aim::Lead(value) => u64::from(value as u16),
        };
        (2 * aim + self.side.index() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// What the rules, the game's history and the tables say.
pub(super) struct Facts {
    pub(super) tables: Option<Tables>,
    /// The positions that have stood twice, so that to reach one draws.
    repeated: Vec<Position>,
    /// Where the game stands. It may be among them, and yet the game goes on.
    start: Position,
}

impl Facts {
    pub(super) fn new(game: &Game, tables: Option<Tables>) -> Self {
        let recent = &game.positions()[game.moves().len() - game.quiet_plies()..];
        let again = recent.iter().enumerate().filter(|&(at, it)| recent[..at].contains(it));
        Self {
            tables,
            repeated: again.map(|(_, &position)| position).collect(),
            start: game.position(),
        }
    }

    /// Whether a move to this position ends the game by repetition.
    pub(super) fn draws(&self, position: &Position) -> bool {
        self.repeated.contains(position)
    }

    /// Whether the goal is reached in a position, if that is plain. The 40-move count is left to the caller.
    #[inline]
    pub(super) fn settle(&self, goal: Goal, position: &Position) -> Option<bool> {
        let verdict = if position.movable().is_empty() {
            Verdict::Loss
        } else if self.draws(position) && *position != self.start {
            Verdict::Draw
        } else {
            self.tables.as_ref()?.verdict(position)?
        };
        match if position.turn() == goal.side { verdict } else { !verdict } {
            Verdict::Win if goal.aim == Aim::Win && self.may_repeat(position) => None,
            Verdict::Loss if goal.aim == Aim::Hold && self.may_repeat(position) => None,
            Verdict::Win => Some(true),
            Verdict::Draw => Some(goal.is_met_by_a_draw()),
            Verdict::Loss => Some(false),
        }
    }

    /// Whether the tables' way to a win might pass through a position that would draw.
    fn may_repeat(&self, position: &Position) -> bool {
        let lasting = |it: &Position| Side::BOTH.map(|side| (it.men(side), it.kings(side).len()));
        self.repeated.first().is_some_and(|it| lasting(it) == lasting(position))
            && !position.movable().is_empty()
    }
}
