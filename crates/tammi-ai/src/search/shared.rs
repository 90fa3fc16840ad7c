//! What the threads of a search share, and what each keeps.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use tammi_core::Game;
use tammi_endgame::Tables;

use super::{
    corrections::Corrections,
    evaluations::Evaluations,
    ordering::History,
    progress::{Progress, Standing},
    pruning::Margins,
    transpositions::{Scratch, SharedTranspositions},
};
use crate::{Analysis, Network, Search, endings::Root, platform::Instant};

/// What one thread keeps to itself between searches.
pub(crate) struct Memory {
    pub(super) history: History,
    pub(super) scratch: Scratch,
    pub(super) evaluations: Evaluations,
    pub(super) corrections: Corrections,
}

impl Memory {
    pub(crate) fn new() -> Self {
        Self {
            history: History::new(),
            scratch: Scratch::new(),
            evaluations: Evaluations::new(),
            corrections: Corrections::new(),
        }
    }
}

/// What the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub(super) game: &'a Game,
    pub(super) request: &'a Search,
    pub(super) root: Root,
    pub(super) transpositions: SharedTranspositions<'a>,
    pub(super) progress: Progress,
    /// The greatest depth of the entries that each thread keeps to itself.
    pub(super) private_depth: i32,
    pub(super) network: &'a Network,
    pub(super) tables: Option<&'a Tables>,
    pub(super) margins: [Margins; 2],
    pub(super) started: Instant,
    pub(super) nodes: AtomicU64,
    pub(super) is_over: AtomicBool,
}

impl Shared<'_> {
    /// As many lines as were asked for, with the work done so far.
    pub(super) fn analysis(&self, Standing { depth, lines, .. }: &Standing) -> Analysis {
        let lines = self.root.present(&lines[..self.request.lines.min(lines.len())]);
        let (nodes, time) = (self.nodes.load(Relaxed), self.started.elapsed());
        Analysis { score: lines[0].score, lines, depth: *depth, nodes, time }
    }
}
