//! Stopping a move that loses a piece.

use serde::{Deserialize, Serialize};
use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Move, Position, SquareSet};

use crate::{
    combination::{Combination, best_move, worth},
    pointers::Pointers,
    tactics::steps,
};

/// How far the opponent is allowed to look: far enough for a shot or a fork.
pub(super) const REPLY_DEPTH: usize = 2;
const NODES: u64 = 30_000;
/// In hundredths of a man. A piece that costs less than this was given for something.
const HARMLESS: i32 = 30;
/// With a lead like this, scores no longer tell one piece from another.
const DECIDED: i32 = 150;

/// A move loses a piece by force, where another would not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    after: Position,
    line: Vec<Move>,
    pieces: Option<usize>,
}

impl Warning {
    /// The warning that a move deserves by the count of pieces alone.
    pub fn by_count(position: &Position, mv: Move) -> Option<Self> {
        let (after, taken) = (position.play_unchecked(mv), mv.captured().len());
        let loss = Combination::beyond(&after, REPLY_DEPTH, taken as i32)?;
        let depth = REPLY_DEPTH + usize::from(!mv.is_capture());
        let safest = best_move(position, depth)?;
        let is_avoidable = worth(position, safest, depth) > worth(position, mv, depth);
        let pieces = loss.pieces().map(|pieces| pieces - taken);
        is_avoidable.then(|| Self { after, line: loss.line().to_vec(), pieces })
    }

    /// The same, unless the engine finds that the piece is well given.
    pub fn check(engine: &mut Engine, position: &Position, mv: Move) -> Option<Self> {
        let warning = Self::by_count(position, mv)?;
        let mut search =
            |it: Position| engine.search(&Game::from_position(it), Limit::nodes(NODES));
        let (best, reply) = (search(*position), search(warning.after));
        let before = best.score().centimen();
        let is_harmless = before.abs() < DECIDED && before + reply.score().centimen() < HARMLESS;
        (best.best_move() != Some(mv) && !is_harmless).then_some(warning)
    }

    /// What would follow, from the opponent's reply to the last jump.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The pieces that it loses, less any that it takes; `None` if it loses the game.
    pub fn pieces(&self) -> Option<usize> {
        self.pieces
    }

    /// The line as arrows, with the pieces that would be lost marked.
    pub fn pointers(&self) -> Pointers {
        let side = !self.after.turn();
        let jumps = steps(self.after, &self.line).filter(|(at, _)| at.turn() != side);
        let lost = jumps.fold(SquareSet::EMPTY, |all, (_, mv)| all | mv.captured());
        Pointers {
            squares: lost & self.after.pieces(side),
            ..Pointers::along(self.after, &self.line, side)
        }
    }
}
