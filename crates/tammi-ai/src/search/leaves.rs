//! Where a line ends: in the captures at the horizon, the evaluation, a draw or the tables.

use super::{
    key_of,
    worker::{MAX_PLY, MOST_MOVES, Node, Worker},
};
use crate::{
    endings::{self, Knowledge, SMALL_SET},
    score::{INFINITE, MOST_EVALUATION, WIN, seen_from_root},
};

impl Worker<'_> {
    /// Plays out the captures. A threatened one is left to the network, which has learnt to judge them.
    pub(super) fn quiesce(&mut self, node: &Node, mut alpha: i32, beta: i32) -> i32 {
        self.count_node();
        if !node.position.has_capture() {
            if node.position.movable().is_empty() {
                return i32::from(node.ply) - WIN;
            }
            if node.quiet >= 4 && self.is_drawn(node, key_of(&node.position)) {
                return self.draw(node);
            }
            if let Some(value) = self.consult_tables(node, 0) {
                return value;
            }
            return self.evaluate(node);
        }
        if node.ply() >= MAX_PLY - 2 {
            return self.evaluate(node);
        }
        let mut best = -INFINITE;
        for index in 0..self.generate(node) {
            let child = node.after(self.frames[node.ply()].moves[index % MOST_MOVES]);
            best = best.max(-self.quiesce(&child, -beta, -alpha));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }

    pub(super) fn draw(&self, node: &Node) -> i32 {
        let value = self.shared.root.draw();
        if node.ply().is_multiple_of(2) { value } else { -value }
    }

    /// The network's corrected value, which fades as the 40-move count runs up so that progress is preferred.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        let value = self
            .evaluations
            .get_or(key_of(&node.position), || self.evaluator.evaluate(&node.position));
        let value = value + self.corrections.of(&node.position);
        value.clamp(-MOST_EVALUATION, MOST_EVALUATION) * (256 - i32::from(node.quiet)) / 256
    }

    /// A large set is read from its files, where a new block costs as much as two hundred nodes.
    /// Until the game itself has reached it, its larger endings are asked only where that may save as much.
    #[inline(always)]
    fn is_worth_a_probe(&self, node: &Node, pieces: usize, depth: i32) -> bool {
        let root = &self.shared.root;
        let least_depth = match pieces {
            _ if root.is_foregone_with(pieces) => 4,
            _ if self.table_pieces <= SMALL_SET || root.pieces <= self.table_pieces => return true,
            ..SMALL_SET => return true,
            SMALL_SET => 1,
            _ => 4,
        };
        depth >= least_depth && !node.position.has_capture()
    }

    #[inline(always)]
    pub(super) fn consult_tables(&mut self, node: &Node, depth: i32) -> Option<i32> {
        let tables = self.shared.tables?;
        let pieces = node.position.occupied().len();
        if pieces > self.table_pieces || !self.is_worth_a_probe(node, pieces, depth) {
            return None;
        }
        match endings::look_up(tables, &node.position, node.quiet.into())? {
            Knowledge::Value(0) => Some(self.draw(node)),
            Knowledge::Value(value) => Some(seen_from_root(value, node.ply.into())),
            // Knowing that it is won does not find the way, so the game's own ending is searched like any other.
            Knowledge::Decided(_) if depth > 0 && pieces == self.shared.root.pieces => None,
            Knowledge::Decided(value) => {
                Some(seen_from_root(value + self.evaluate(node), node.ply.into()))
            }
        }
    }
}
