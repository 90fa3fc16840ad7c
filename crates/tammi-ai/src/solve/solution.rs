//! What the solver has found.

use std::time::Duration;

use tammi_core::Move;
use tammi_endgame::Verdict;

use crate::Score;

/// The result of [`Engine::solve`](crate::Engine::solve), or its state so far.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) outcome: Option<Verdict>,
    pub(super) score: Score,
    pub(super) steps: Vec<Step>,
    pub(super) nodes: u64,
    pub(super) time: Duration,
}

impl Solution {
    /// The result for the side to move, if it has been proved.
    pub fn outcome(&self) -> Option<Verdict> {
        self.outcome
    }

    /// The best move found, proved or not; `None` when the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.steps.first().map(Step::mv)
    }

    /// The main line.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Its moves alone.
    pub fn moves(&self) -> Vec<Move> {
        self.steps.iter().map(Step::mv).collect()
    }

    /// The other first moves that are proved to win as well, or to draw as well.
    pub fn second_solutions(&self) -> &[Move] {
        self.steps.first().map_or(&[], Step::as_good)
    }

    /// What the best move seems to be worth. Unlike the [outcome](Self::outcome), it is only an opinion.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it has taken.
    pub fn time(&self) -> Duration {
        self.time
    }
}

/// A move of the main line, with what is known of the others that could be played in its place. Nothing is known
/// where the outcome is not proved, or the mover is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) mv: Move,
    pub(super) as_good: Vec<Move>,
    pub(super) unsettled: Vec<Move>,
    pub(super) is_only: bool,
    pub(super) seems_only: bool,
}

impl Step {
    pub(super) fn plain(mv: Move) -> Self {
        Self { mv, as_good: Vec::new(), unsettled: Vec::new(), is_only: false, seems_only: false }
    }

    /// The move.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// The other moves that are proved to keep the mover's win or draw, however slowly.
    pub fn as_good(&self) -> &[Move] {
        &self.as_good
    }

    /// The other moves that are proved neither to keep it nor to give it away.
    pub fn unsettled(&self) -> &[Move] {
        &self.unsettled
    }

    /// Whether there was a choice, and every other move is proved to give the result away.
    pub fn is_only(&self) -> bool {
        self.is_only
    }

    /// Whether there was a choice, and every other move is proved to give the result away or looks to a search as if it does.
    pub fn seems_only(&self) -> bool {
        self.seems_only
    }
}
