//! The root: searching one ply deeper each time, and deciding when to stop.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    key_of,
    worker::{MAX_PLY, Worker},
};
use crate::{
    Analysis, Line, Score,
    score::{INFINITE, is_decided},
};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 28;
/// How far from the last score the first window reaches.
const WINDOW: i32 = 24;

impl Worker<'_> {
    /// Searches until the leader is done, to fill the transposition table for it.
    pub(super) fn help(mut self) {
        self.may_stop = true;
        let mut lines = self.first_lines();
        for depth in 2..=MAX_DEPTH {
            self.search_lines(&mut lines, depth);
            if self.is_stopped {
                break;
            }
        }
        self.hand_in_nodes();
    }

    /// Searches until the limit, and reports each depth.
    pub(super) fn lead(mut self, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut lines = self.first_lines();
        let (mut finished, mut steady) = (0, 0);
        for depth in 1..=self.shared.request.limit.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            let last_best = lines[0].moves[0];
            // One line can only gain from half a depth. Several would be left with scores that do not compare.
            let comparable = (self.shared.request.lines > 1).then(|| lines.clone());
            self.search_lines(&mut lines, depth);
            if self.is_stopped {
                lines = comparable.unwrap_or(lines);
                break;
            }
            (finished, self.may_stop) = (depth, true);
            steady = if lines[0].moves[0] == last_best { steady + 1 } else { 0 };
            let analysis = self.analysis(&lines, depth);
            report(&analysis);
            if self.has_seen_enough(&analysis, steady) {
                break;
            }
        }
        self.analysis(&lines, finished)
    }

    fn first_lines(&self) -> Vec<Line> {
        self.shared
            .root
            .moves
            .iter()
            .map(|&mv| Line { score: Score::DRAW, moves: vec![mv] })
            .collect()
    }

    fn analysis(&mut self, lines: &[Line], depth: u32) -> Analysis {
        let shared = self.shared;
        let lines = shared.root.present(&lines[..shared.request.lines.min(lines.len())]);
        Analysis {
            score: lines[0].score,
            lines,
            depth,
            nodes: self.hand_in_nodes(),
            time: shared.started.elapsed(),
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
        // As below the root, a later move that another thread is on goes to the back, and there it is searched anyway.
        let mut waiting: VecDeque<_> =
            lines.iter().enumerate().map(|(rank, line)| (rank, line.moves[0], rank > 0)).collect();
        while let Some((rank, mv, may_wait)) = waiting.pop_front() {
            let child = root.after(mv);
            let claims = self.claims_at(depth).filter(|_| may_wait);
            if claims.is_some_and(|claims| !claims.take(key_of(&child.position))) {
                waiting.push_back((rank, mv, false));
                continue;
            }
            let reduction = i32::from(rank >= 2 && depth >= 4);
            let value =
                self.search_child::<true>(&child, rank == 0, depth - 1, reduction, alpha, beta);
            claims.into_iter().for_each(|claims| claims.release(key_of(&child.position)));
            if self.is_stopped {
                break;
            }
            best = best.max(value);
            if value > alpha {
                let index = lines.iter().position(|line| line.moves[0] == mv).unwrap_or(rank);
                let line = &mut lines[index];
                line.score = Score(value);
                line.moves.truncate(1);
                line.moves.extend(&self.frames[1].line);
                lines[..=index].rotate_right(1);
                alpha = value;
                if value >= beta {
                    break;
                }
            }
        }
        best
    }
}
