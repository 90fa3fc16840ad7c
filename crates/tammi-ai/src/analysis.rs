//! What a search has found.

use std::time::Duration;

use tammi_core::Move;

use crate::{Score, score::WIN};

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
}

impl Line {
    /// The worth of the line to the side that starts it.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The moves; at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// The result of a search, or its state so far.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) lines: Vec<Line>,
    pub(crate) score: Score,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
}

impl Analysis {
    /// A result as it was stored: each line's [raw score](Score::raw) and moves. `None` if a part is out of range.
    #[doc(hidden)]
    pub fn restore(
        lines: Vec<(i32, Vec<Move>)>,
        depth: u32,
        nodes: u64,
        time: Duration,
    ) -> Option<Self> {
        let line = |(raw, moves): (i32, Vec<Move>)| {
            ((-WIN..=WIN).contains(&raw) && !moves.is_empty())
                .then_some(Line { score: Score(raw), moves })
        };
        let lines: Vec<_> = lines.into_iter().map(line).collect::<Option<_>>()?;
        Some(Self { score: lines.first()?.score, lines, depth, nodes, time })
    }

    /// The first move of the best line; `None` when the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }

    /// The worth of the position to the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The best lines, best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The last depth that was finished, in plies. Forced moves do not count towards it.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long it has taken.
    pub fn time(&self) -> Duration {
        self.time
    }
}
