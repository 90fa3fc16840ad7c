//! The root: searching one ply deeper each time, and deciding when to stop.

use std::{cmp::Reverse, sync::atomic::Ordering::Relaxed};

use super::{shared::Shared, worker::Worker};
use crate::{
    Analysis, Line, Score,
    score::{INFINITE, is_decided},
};

/// How far from the last score the first window reaches.
const WINDOW: i32 = 24;

impl Worker<'_> {
    /// Searches one more depth, reports what is new, and tells whether the search goes on.
    pub(super) fn deepen(&mut self, report: &mut dyn FnMut(&Analysis)) -> bool {
        let Shared { progress, request, is_over, .. } = self.shared;
        if let Some((depth, mut lines)) = progress.begin() {
            (self.depth, self.is_stopped) = (depth, false);
            let best = lines[0].clone();
            self.search_lines(&mut lines, depth);
            if !self.is_stopped {
                progress.finish(depth, lines);
            } else if request.lines == 1 && lines[0] != best {
                // One line can only gain from half a depth. Several would be left with scores that do not compare.
                progress.leave(depth, lines.swap_remove(0));
            }
        } else {
            is_over.store(true, Relaxed);
        }
        self.hand_in_nodes();
        self.take_stock(report);
        !is_over.load(Relaxed)
    }

    /// Reports the deepest result, if it is new to this thread, and ends the search if that is enough.
    pub(super) fn take_stock(&mut self, report: &mut dyn FnMut(&Analysis)) {
        if self.shared.progress.has_finished(self.reported + 1) {
            let standing = self.shared.progress.standing();
            self.reported = standing.depth;
            let analysis = self.shared.analysis(&standing);
            report(&analysis);
            self.shared.is_over.fetch_or(self.has_seen_enough(&analysis, standing.steady), Relaxed);
        }
    }

    /// `steady` is how many depths in a row have agreed on the best move.
    fn has_seen_enough(&self, analysis: &Analysis, steady: u32) -> bool {
        // Reductions may hide a quicker win until the search is well past the one that it has.
        let is_proven = |line: &Line| {
            line.score.plies_to_end().is_some_and(|plies| 2 * plies + 4 < analysis.depth as usize)
        };
        // The next depth takes about as long as all before it, and a move in doubt deserves more time.
        let share = [1.3, 1.0, 0.8, 0.65, 0.55][steady.min(4) as usize];
        self.shared.root.is_solved()
            || analysis.lines.iter().all(is_proven)
            || self
                .shared
                .request
                .limit
                .aim
                .is_some_and(|aim| analysis.time.as_secs_f64() >= aim.as_secs_f64() * share)
    }

    /// Brings the best lines to the front, in order. If it is stopped, they are as good as it then knew.
    fn search_lines(&mut self, lines: &mut [Line], depth: u32) {
        for first in 0..self.shared.request.lines.min(lines.len()) {
            self.search_in_window(&mut lines[first..], depth as i32);
            lines[..=first].sort_by_key(|line| Reverse(line.score));
            if self.is_stopped {
                break;
            }
        }
    }

    /// Tries a narrow window round the last score, and widens it until the score falls inside.
    fn search_in_window(&mut self, lines: &mut [Line], depth: i32) {
        let last = lines[0].score.0;
        let mut reach = if depth < 4 || is_decided(last) { 2 * INFINITE } else { WINDOW };
        let (mut alpha, mut beta) = ((last - reach).max(-INFINITE), (last + reach).min(INFINITE));
        loop {
            let value = self.search_root(lines, depth, alpha, beta);
            if self.is_stopped || (alpha < value && value < beta) {
                return;
            }
            reach = if is_decided(value) { 2 * INFINITE } else { (2 * reach).min(2 * INFINITE) };
            if value <= alpha {
                alpha = (value - reach).max(-INFINITE);
            } else {
                beta = (value + reach).min(INFINITE);
            }
        }
    }

    fn search_root(&mut self, lines: &mut [Line], depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let root = self.root();
        let mut best = -INFINITE;
        for rank in 0..lines.len() {
            let child = root.after(lines[rank].moves[0]);
            let reduction = i32::from(rank >= 2 && depth >= 4);
            let value =
                self.search_child::<true>(&child, rank == 0, depth - 1, reduction, alpha, beta);
            if self.is_stopped {
                break;
            }
            best = best.max(value);
            if value > alpha {
                let line = &mut lines[rank];
                line.score = Score(value);
                line.moves.truncate(1);
                line.moves.extend(&self.frames[1].line);
                lines[..=rank].rotate_right(1);
                alpha = value;
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
}
