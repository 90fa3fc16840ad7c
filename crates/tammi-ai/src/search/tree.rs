//! Principal-variation search below the root.
//!
//! There is no null-move pruning, because being obliged to move is what loses checkers games.

use tammi_core::{Game, Position};

use super::{
    key_of, pruning,
    transpositions::{Bound, Entry, NO_ENDS, ends_of},
    worker::{MAX_PLY, Node, Worker},
};
use crate::score::{WIN, is_decided, seen_from_root};

/// The lower and upper ends of the values that matter to the caller.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    #[inline(always)]
    fn bound(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::AtLeast,
            _ if value > self.alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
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
    pub(super) fn search<const PV: bool>(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if PV {
            self.frames[node.ply()].line.clear();
        }
        if depth <= 0 {
            self.quiesce(node, alpha, beta)
        } else {
            self.search_deep::<PV>(node, depth, Window { alpha, beta })
        }
    }

    fn search_deep<const PV: bool>(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        self.count_node();
        let key = key_of(&node.position);
        if self.is_drawn(node, key) {
            return self.draw(node);
        }
        let ply = i32::from(node.ply);
        if window.alpha >= WIN - ply - 1 {
            return window.alpha;
        }
        if let Some(value) = self.consult_tables(node, depth) {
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

        self.scratch.prefetch(key);
        if depth > self.private_depth {
            self.shared.transpositions.prefetch(key);
        }
        // The evaluation comes before the table, whose entry is still on its way from memory.
        let (mut depth, may_prune) = (depth, !PV && !is_decided(window.beta));
        let standing =
            (may_prune && !is_capture && is_calm(&node.position)).then(|| self.evaluate(node));
        if let Some(standing) = standing {
            if self.margins(node).is_safe_lead(standing - window.beta, depth) {
                return (standing + window.beta) / 2;
            }
            depth -= self.margins(node).cut_for_lag(window.alpha - standing, depth);
            if depth == 0 {
                return standing;
            }
        }

        let deep =
            if depth > self.private_depth { self.shared.transpositions.get(key) } else { None };
        let entry = deep.or_else(|| self.scratch.get(key));
        if !PV && let Some(value) = entry.and_then(|it| self.recall(node, it, depth, window)) {
            return value;
        }
        if may_prune && let Some(value) = self.probcut(node, key, entry, depth, window, standing) {
            return value;
        }
        let ends = entry.map_or(NO_ENDS, Entry::ends);
        let reduced = depth - i32::from(ends == NO_ENDS && depth >= pruning::UNKNOWN_DEPTH);
        let value = self.search_moves::<PV>(node, key, ends, reduced, window, standing);
        // A bound tells something of the evaluation only if it lies beyond it.
        if let Some(standing) = standing.filter(|&it| (value >= window.beta) == (value > it))
            && !is_decided(value)
            && !self.is_stopped
        {
            self.corrections.learn(&node.position, value - standing, depth);
        }
        value
    }

    /// The value, if an entry settles it.
    #[inline(always)]
    fn recall(&self, node: &Node, entry: Entry, depth: i32, window: Window) -> Option<i32> {
        // Near the 40-move limit a position's value depends on the count, which entries do not record.
        let is_count_far = usize::from(node.quiet) + 16 < Game::QUIET_PLIES_TO_DRAW;
        let (value, short) =
            (seen_from_root(entry.value(), node.ply.into()), depth - entry.depth());
        if !is_count_far
            || !entry.is(if value >= window.beta { Bound::AtLeast } else { Bound::AtMost })
        {
            return None;
        }
        if short <= 0 {
            return Some(value);
        }
        let is_hopeless = !is_decided(window.beta)
            && !is_decided(value)
            && self.margins(node).is_hopeless_lag(window.alpha - value, short);
        is_hopeless.then_some((value + window.alpha) / 2)
    }

    /// The value, if a shallow search clears beta by so much that it may stand for the deep one.
    #[inline(always)]
    fn probcut(
        &mut self,
        node: &Node,
        key: u64,
        entry: Option<Entry>,
        depth: i32,
        window: Window,
        standing: Option<i32>,
    ) -> Option<i32> {
        let (shallow, margin) = self.margins(node).probcut(depth)?;
        let (beta, ends) = (window.beta + margin, entry.map_or(NO_ENDS, Entry::ends));
        if entry.is_some_and(|entry| entry.value() < beta && entry.depth() >= shallow) {
            return None;
        }
        let raised = Window { alpha: beta - 1, beta };
        let value = self.search_moves::<false>(node, key, ends, shallow, raised, standing);
        (value >= beta).then(|| if is_decided(value) { value } else { value - margin })
    }

    /// Tries each move, the one with these `ends` first, and stores the result. A calm position has a `standing` value.
    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        node: &Node,
        key: u64,
        ends: u16,
        depth: i32,
        window: Window,
        standing: Option<i32>,
    ) -> i32 {
        let count = self.generate(node);
        // The remembered move so often refutes that the others are ranked only once it has failed.
        let remembered = usize::from(self.put_first(node, count, ends));
        let Window { mut alpha, beta } = window;
        let (mut best, mut best_ends) = (i32::from(node.ply) - WIN, NO_ENDS);
        let (margins, lag) = (self.margins(node), standing.map_or(0, |it| alpha - it));
        let below = depth - i32::from(count as i32 > margins.cramped);
        for tried in 0..count {
            if tried == remembered {
                self.rank(node, tried, count);
            }
            let ranked = if tried >= remembered { count } else { tried + 1 };
            let (mv, promise) = self.next_move(node, tried, ranked);
            let child = node.after(mv);
            let (below, reduction) = match margins.refund(mv, &child.position) {
                Some(refund) => (below + refund, 0),
                None if mv.is_capture() => (below, 0),
                None => (below, margins.reduction(tried, depth, promise, lag, PV)),
            };
            let value = self.search_child::<PV>(&child, tried == 0, below, reduction, alpha, beta);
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
        let bound = window.bound(best);
        let value = seen_from_root(best, -i32::from(node.ply));
        if depth > self.private_depth {
            self.shared.transpositions.put(key, best_ends, value, depth, bound);
        }
        self.scratch.put(key, best_ends, value, depth, bound);
        best
    }
}

/// Whether the mover can move, and is under no threat.
#[inline(always)]
fn is_calm(position: &Position) -> bool {
    !position.passed().has_capture() && !position.movable().is_empty()
}
