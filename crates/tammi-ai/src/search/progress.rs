//! How far a search has got, and which depth each of its threads takes next.
//!
//! The tree is too narrow to divide: threads that share one depth repeat each other's work, or wait for it. So each
//! takes a depth of its own, and they help each other through the transposition table.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use tammi_core::Move;

use crate::{Line, Score};

/// How many depths may be in hand at once. More threads than that double up.
const AHEAD: u32 = 3;

pub(super) struct Progress {
    /// The greatest depth that is finished. It changes only under the lock.
    finished: AtomicU32,
    last: u32,
    state: Mutex<State>,
}

struct State {
    /// How many threads have begun each depth.
    takers: Vec<u32>,
    standing: Standing,
    /// The searches that were cut off after they had found something, each with its depth and best line.
    unfinished: Vec<(u32, Line)>,
}

/// What the deepest finished search found.
#[derive(Clone)]
pub(super) struct Standing {
    pub(super) depth: u32,
    /// One for each move, the best first.
    pub(super) lines: Vec<Line>,
    /// How many searches in a row have agreed with the one before on the best move.
    pub(super) steady: u32,
}

impl Progress {
    /// For a search of these moves that goes no deeper than `last`.
    pub(super) fn new(moves: &[Move], last: u32) -> Self {
        let lines = moves.iter().map(|&mv| Line { score: Score::DRAW, moves: vec![mv] }).collect();
        let standing = Standing { depth: 0, lines, steady: 0 };
        let state = State { takers: vec![0; last as usize + 1], standing, unfinished: Vec::new() };
        Self { finished: AtomicU32::new(0), last, state: Mutex::new(state) }
    }

    /// The next depth that fewest threads have taken, and the lines to start it from.
    pub(super) fn begin(&self) -> Option<(u32, Vec<Line>)> {
        let mut state = self.state();
        let open = state.standing.depth + 1..=self.last.min(state.standing.depth + AHEAD);
        let depth = open.min_by_key(|&depth| state.takers[depth as usize])?;
        state.takers[depth as usize] += 1;
        Some((depth, state.standing.lines.clone()))
    }

    pub(super) fn has_finished(&self, depth: u32) -> bool {
        self.finished.load(Relaxed) >= depth
    }

    /// Takes the result of a depth, unless another thread has got as far.
    pub(super) fn finish(&self, depth: u32, lines: Vec<Line>) {
        let standing = &mut self.state().standing;
        if depth > standing.depth {
            let agrees = lines[0].moves[0] == standing.lines[0].moves[0];
            *standing =
                Standing { depth, lines, steady: if agrees { standing.steady + 1 } else { 0 } };
            self.finished.store(depth, Relaxed);
        }
    }

    /// Takes the best line that a depth had found when it was cut off.
    pub(super) fn leave(&self, depth: u32, best: Line) {
        self.state().unfinished.push((depth, best));
    }

    pub(super) fn standing(&self) -> Standing {
        self.state().standing.clone()
    }

    /// The same, or only the best line of a deeper search that was cut off. One that had come to prefer another move
    /// counts for more than a deeper one that had not got to it.
    pub(super) fn last_word(&self) -> Standing {
        let State { standing, unfinished, .. } = &*self.state();
        let deeper = unfinished.iter().filter(|(depth, _)| *depth > standing.depth);
        let best =
            deeper.max_by_key(|(depth, it)| (it.moves[0] != standing.lines[0].moves[0], depth));
        let lines = best.map_or_else(|| standing.lines.clone(), |(_, best)| vec![best.clone()]);
        Standing { lines, ..*standing }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use tammi_core::Position;

    use super::*;

    fn line(index: usize) -> Line {
        Line { score: Score::DRAW, moves: vec![Position::START.legal_moves()[index]] }
    }

    #[test]
    fn threads_spread_over_the_next_depths_and_never_pass_the_last() {
        let progress = Progress::new(&Position::START.legal_moves(), 5);
        let begin = |()| progress.begin().map(|(depth, _)| depth);
        assert_eq!([(); 4].map(begin), [1, 2, 3, 1].map(Some));
        progress.finish(3, vec![line(0)]);
        assert_eq!([(); 3].map(begin), [4, 5, 4].map(Some));
        progress.finish(5, vec![line(0)]);
        assert_eq!(begin(()), None);
    }

    #[test]
    fn the_deepest_change_of_mind_counts_whichever_comes_last() {
        let progress = Progress::new(&Position::START.legal_moves(), 9);
        progress.finish(4, vec![line(4)]);
        progress.finish(3, vec![line(3)]);
        progress.leave(2, line(2));
        assert_eq!(progress.last_word().lines, [line(4)]);
        progress.leave(6, line(6));
        progress.leave(5, line(5));
        progress.leave(7, line(4));
        let last = progress.last_word();
        assert_eq!((last.depth, last.lines), (4, vec![line(6)]));
    }
}
