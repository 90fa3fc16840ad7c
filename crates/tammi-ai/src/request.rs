//! What a search is asked for, and the switch that ends it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::Limit;

/// Ends a search from another thread, within about a millisecond. Clones share one switch, which stays thrown.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Throws the switch.
    pub fn stop(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether it has been thrown.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A request for analysis.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) limit: Limit,
    pub(crate) lines: usize,
    pub(crate) stop: Option<Stop>,
}

impl Search {
    /// The best line that can be found within a limit.
    pub fn new(limit: Limit) -> Self {
        Self { limit, lines: 1, stop: None }
    }

    /// This many best lines, or as many as there are legal moves.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Also ends when this is stopped.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }
}
