//! The search as a tool for another kind of search: it values single positions, and keeps the count and the limit.

use tammi_core::Position;

use super::worker::{Node, Worker};
use crate::score::INFINITE;

pub(crate) struct Scout<'a>(Worker<'a>);

fn alone(position: Position) -> Node {
    Node { position, ply: 0, quiet: 0 }
}

impl<'a> Scout<'a> {
    pub(super) fn new(worker: Worker<'a>) -> Self {
        Self(worker)
    }

    pub(super) fn nodes(&mut self) -> u64 {
        self.0.hand_in_nodes()
    }

    /// Counts a position that was visited without the search's help.
    pub(crate) fn count(&mut self) {
        self.0.count_node();
    }

    /// Whether the limit has been reached. From then on its answers mean nothing.
    pub(crate) fn is_stopped(&self) -> bool {
        self.0.is_stopped
    }

    /// The value for the side to move, once the captures are played out.
    pub(crate) fn glance(&mut self, position: Position) -> i32 {
        self.0.quiesce(&alone(position), -INFINITE, INFINITE)
    }

    /// Whether a search to this depth gives the side to move at least `value`.
    pub(crate) fn reaches(&mut self, position: Position, value: i32, depth: i32) -> bool {
        self.0.search::<false>(&alone(position), depth, value - 1, value) >= value
    }
}
