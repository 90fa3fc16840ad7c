//! Principal-variation search below the root.
//!
//! There is no null-move pruning, because being obliged to move is what loses checkers games.

use tammi_core::{Game, Move, MoveList};

use super::{
    key_of,
    transpositions::{Bound, NO_ENDS, ends_of},
    worker::{MAX_PLY, Node, Worker},
};
use crate::{
    endings::{self, Knowledge},
    score::{INFINITE, WIN, is_decided},
    tune::p,
};

/// The lower and upper ends of the values that matter to the caller.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Worker<'_> {
    /// The value of a move to its maker. Any move but the first has to beat `alpha` in a quick test, with a null
    /// window and less depth, before it gets the full search.
    #[inline(always)]
    pub(super) fn search_child<const PV: bool>(
        &mut self,
        child: &Node,
        is_first: bool,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if !is_first {
            let mut value = -self.search::<false>(child, depth - reduction, -alpha - 1, -alpha);
            if value > alpha && reduction > 0 {
                value = -self.search::<false>(child, depth, -alpha - 1, -alpha);
            }
            if !PV || value <= alpha {
                return value;
            }
        }
        -self.search::<PV>(child, depth, -beta, -alpha)
    }

    #[inline(always)]
    fn search<const PV: bool>(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        if PV {
            self.frames[node.ply()].line.clear();
        }
        if depth <= 0 {
            self.quiesce(node, alpha, beta, p(0))
        } else {
            self.search_deep::<PV>(node, depth, Window { alpha, beta })
        }
    }

    fn search_deep<const PV: bool>(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.count_node();
        let key = key_of(&node.position);
        self.shared.transpositions.prefetch(key);
        if self.is_drawn(node, key) {
            return 0;
        }
        let ply = i32::from(node.ply);
        if window.alpha >= WIN - ply - 1 {
            return window.alpha;
        }
        if let Some(value) = self.consult_tables(node, true) {
            return value;
        }
        if node.ply() >= MAX_PLY - 2 {
            return self.evaluate(node);
        }

        let is_capture = node.position.has_capture();
        let count = if is_capture { self.generate(node) } else { 0 };
        if count == 1 {
            // A forced move is no choice, so it costs no depth and needs no entry.
            let mv = self.frames[node.ply()].moves[0];
            let value = -self.search::<PV>(&node.after(mv), depth, -window.beta, -window.alpha);
            self.extend_line::<PV>(node, mv);
            return value;
        }

        let is_calm =
            !PV && !is_capture && !is_decided(window.beta) && !node.position.passed().has_capture();
        let entry = self.shared.transpositions.get(key);
        // Near the 40-move limit a position's value depends on the count, which entries do not record.
        let is_count_far = usize::from(node.quiet) + 16 < Game::QUIET_PLIES_TO_DRAW;
        if let Some(entry) = entry.filter(|entry| !PV && is_count_far && entry.depth() >= depth) {
            let value = seen_from_root(entry.value(), ply);
            if entry.is(if value >= window.beta { Bound::AtLeast } else { Bound::AtMost }) {
                return value;
            }
        }
        let mut depth = depth;
        if is_calm && !node.position.movable().is_empty() {
            let standing = self.evaluate(node);
            if depth <= p(1) && standing - p(2) - p(3) * depth >= window.beta {
                return (standing + window.beta) / 2;
            }
            if standing + p(4) + p(5) * depth <= window.alpha {
                depth -= p(6);
                if depth <= 0 {
                    return standing;
                }
            }
        }
        let ends = entry.map_or(NO_ENDS, |entry| entry.ends());
        if !PV && depth >= p(7) && !is_decided(window.beta) {
            let beta = window.beta + p(8) + p(9) * depth;
            let is_hopeless = entry
                .is_some_and(|entry| entry.value() < beta && entry.depth() >= depth * p(10) / 100);
            if !is_hopeless {
                let value = self.search_moves::<false>(
                    node,
                    key,
                    ends,
                    depth * p(10) / 100,
                    Window { alpha: beta - 1, beta },
                );
                if value >= beta {
                    return if is_decided(value) { value } else { value - (beta - window.beta) };
                }
            }
        }
        if ends == NO_ENDS && depth >= p(11) {
            depth -= 1;
        }
        self.search_moves::<PV>(node, key, ends, depth, window)
    }

    /// Tries each move, the one with these `ends` first, and stores the result.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &Node,
        key: u64,
        ends: u16,
        depth: i32,
        window: Window,
    ) -> i32 {
        let count = self.generate(node);
        self.rank(node, count, ends);
        let Window { mut alpha, beta } = window;
        let (mut best, mut best_ends) = (i32::from(node.ply) - WIN, NO_ENDS);
        for tried in 0..count {
            let (mv, promise) = self.next_move(node, tried, count);
            let child = node.after(mv);
            let mut reduction = 0;
            if tried >= p(12) as usize && depth >= p(13) && !mv.is_capture() {
                let base = (tried as u32 + 1).ilog2() as i32 * p(14)
                    + (depth as u32 * depth as u32).ilog2() as i32 * p(15)
                    + p(16);
                reduction = ((base - promise / p(17) - i32::from(PV) * p(18)) / 100)
                    .clamp(0, (depth - p(19)).max(0));
            }
            let value =
                self.search_child::<PV>(&child, tried == 0, depth - 1, reduction, alpha, beta);
            if self.is_stopped {
                return 0;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_ends) = (value, ends_of(mv));
                self.extend_line::<PV>(node, mv);
                if value >= beta {
                    self.learn(node, tried, depth);
                    break;
                }
            }
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.shared.transpositions.put(
            key,
            best_ends,
            seen_from_root(best, -i32::from(node.ply)),
            depth,
            bound,
        );
        best
    }

    /// Plays out captures, and up to `threats` answers to a threatened one, since only then can the network judge.
    fn quiesce(&mut self, node: &Node, mut alpha: i32, beta: i32, threats: i32) -> i32 {
        self.count_node();
        let is_capture = node.position.has_capture();
        if !is_capture {
            if node.position.movable().is_empty() {
                return i32::from(node.ply) - WIN;
            }
            if (node.quiet >= 4 || threats > 0) && self.is_drawn(node, key_of(&node.position)) {
                return 0;
            }
            if let Some(value) = self.consult_tables(node, false) {
                return value;
            }
            if threats == 0 || !node.position.passed().has_capture() {
                return self.evaluate(node);
            }
        }
        if node.ply() >= MAX_PLY - 2 {
            return self.evaluate(node);
        }
        let mut best = -INFINITE;
        for index in 0..self.generate(node) {
            let child = node.after(self.frames[node.ply()].moves[index % MoveList::CAPACITY]);
            best = best.max(-self.quiesce(&child, -beta, -alpha, threats - i32::from(!is_capture)));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The network's value, which fades as the 40-move count runs up so that progress is preferred.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> i32 {
        self.evaluator.evaluate(&node.position) * (256 - i32::from(node.quiet)) / 256
    }

    #[inline(always)]
    fn consult_tables(&mut self, node: &Node, can_search_on: bool) -> Option<i32> {
        let tables = self.shared.tables?;
        let pieces = node.position.occupied().len();
        if pieces > self.table_pieces {
            return None;
        }
        match endings::look_up(tables, &node.position, node.quiet.into())? {
            Knowledge::Value(value) => Some(seen_from_root(value, node.ply.into())),
            // Knowing that it is won does not find the way, so the game's own ending is searched like any other.
            Knowledge::Decided(_) if can_search_on && pieces == self.shared.root.pieces => None,
            Knowledge::Decided(value) => {
                Some(seen_from_root(value + self.evaluate(node), node.ply.into()))
            }
        }
    }

    /// Puts the legal moves into the node's frame, and gives their number.
    #[inline(always)]
    fn generate(&mut self, node: &Node) -> usize {
        let moves = &mut self.frames[node.ply()].moves;
        let mut count = 0;
        node.position.for_each_move(
            #[inline(always)]
            |mv| {
                moves[count % MoveList::CAPACITY] = mv;
                count += 1;
            },
        );
        count
    }

    #[inline(always)]
    fn rank(&mut self, node: &Node, count: usize, first_ends: u16) {
        let frame = &mut self.frames[node.ply()];
        for (index, (&mv, rank)) in frame.moves[..count].iter().zip(&mut frame.ranks).enumerate() {
            let promise = if ends_of(mv) == first_ends {
                1 << 20
            } else {
                self.memory.promise(&node.position, mv)
            };
            *rank = promise << 6 | index as i32;
        }
    }

    /// Selects the most promising move not yet tried. Most nodes end after one or two, so a sort would be wasted.
    #[inline(always)]
    fn next_move(&mut self, node: &Node, tried: usize, count: usize) -> (Move, i32) {
        let frame = &mut self.frames[node.ply()];
        let mut best = frame.ranks[tried];
        for rank in &mut frame.ranks[tried + 1..count] {
            (best, *rank) = (best.max(*rank), best.min(*rank));
        }
        frame.ranks[tried] = best;
        (frame.moves[best as usize % MoveList::CAPACITY], best >> 6)
    }

    /// Rewards the move that refuted this node, and marks down those tried before it.
    #[inline(always)]
    fn learn(&mut self, node: &Node, refuter: usize, depth: i32) {
        let frame = &self.frames[node.ply()];
        let reward = (p(20) * depth + p(21)).min(2000);
        for (tried, &rank) in frame.ranks[..=refuter].iter().enumerate() {
            let mv = frame.moves[rank as usize % MoveList::CAPACITY];
            self.memory.learn(&node.position, mv, if tried == refuter { reward } else { -reward });
        }
    }

    #[inline(always)]
    fn extend_line<const PV: bool>(&mut self, node: &Node, mv: Move) {
        if PV && let [frame, next, ..] = &mut self.frames[node.ply()..] {
            frame.line.clear();
            frame.line.push(mv);
            frame.line.extend(&next.line);
        }
    }
}

/// A forced result is further from the root than from a node `ply` plies down. A negative `ply` converts back.
#[inline(always)]
fn seen_from_root(value: i32, ply: i32) -> i32 {
    if is_decided(value) { value - ply * value.signum() } else { value }
}
