//! One limit, shared out in turns.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Limit, Search, Stop, platform::Instant};

pub(super) struct Budget<'a> {
    request: &'a Search,
    pub(super) started: Instant,
    nodes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(request: &'a Search) -> Self {
        Self { request, started: Instant::now(), nodes: AtomicU64::new(0) }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn spend(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// A search of this many nodes, or of what is left.
    pub(super) fn turn(&self, nodes: u64) -> Search {
        let time =
            self.request.limit.allowance().map(|it| it.saturating_sub(self.started.elapsed()));
        let limit = Limit { time, ..Limit::nodes(nodes.min(self.nodes_left())) };
        Search { limit, lines: 1, stop: self.request.stop.clone() }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes_left() == 0
            || self.request.limit.allowance().is_some_and(|it| self.started.elapsed() >= it)
            || self.request.stop.as_ref().is_some_and(Stop::is_stopped)
    }

    fn nodes_left(&self) -> u64 {
        self.request.limit.most_nodes().unwrap_or(u64::MAX).saturating_sub(self.nodes())
    }
}
