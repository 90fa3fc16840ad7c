//! The search: threads that each deepen the tree, and share what they find through the transposition table.

mod corrections;
mod deepening;
mod evaluations;
mod leaves;
mod moves;
mod ordering;
mod progress;
mod pruning;
mod scout;
mod shared;
mod transpositions;
mod tree;
mod worker;

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

pub use pruning::Margins;
pub(crate) use scout::Scout;
pub(crate) use shared::Memory;
use tammi_core::Game;
use tammi_endgame::Tables;
pub(crate) use transpositions::{Transpositions, key_of};

use self::{
    progress::Progress,
    shared::Shared,
    transpositions::Scratch,
    worker::{MAX_PLY, Worker},
};
use crate::{
    Analysis, Network, Score, Search,
    endings::{self, Root},
    platform::Instant,
    score::WIN,
};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 28;

/// What an engine lends to a search.
pub(crate) struct Resources<'a> {
    pub(crate) transpositions: &'a mut Transpositions,
    pub(crate) network: &'a Network,
    pub(crate) tables: Option<&'a Tables>,
    /// For the side to move at the root, and for the other.
    pub(crate) margins: [Margins; 2],
}

impl<'a> Resources<'a> {
    fn share(
        self,
        game: &'a Game,
        request: &'a Search,
        root: Root,
        started: Instant,
    ) -> Shared<'a> {
        let last = request.limit.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
        Shared {
            game,
            request,
            tables: self.tables.filter(|_| !root.is_settled()),
            progress: Progress::new(&root.moves, last),
            root,
            transpositions: self.transpositions.share(),
            private_depth: Scratch::DEPTH,
            network: self.network,
            margins: self.margins,
            started,
            nodes: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        }
    }
}

/// Lends one thread's search to `work`, in a game that is not over. Gives the nodes that it took too.
pub(crate) fn scout<T>(
    resources: Resources<'_>,
    memory: &mut Memory,
    game: &Game,
    request: &Search,
    work: impl FnOnce(&mut Scout<'_>) -> T,
) -> (T, u64) {
    let shared = resources.share(game, request, endings::root(None, game, request), Instant::now());
    let mut scout = Scout::new(Worker::new(&shared, memory));
    (work(&mut scout), scout.nodes())
}

/// Searches with one thread for each memory, of which there is at least one.
pub(crate) fn run(
    resources: Resources<'_>,
    memories: &mut [Memory],
    game: &Game,
    request: &Search,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let started = Instant::now();
    if let Some(outcome) = game.outcome() {
        let value = outcome
            .winner()
            .map_or(0, |winner| if winner == game.position().turn() { WIN } else { -WIN });
        return Analysis {
            lines: Vec::new(),
            score: Score(value),
            depth: 0,
            nodes: 0,
            time: started.elapsed(),
        };
    }
    let root = endings::root(resources.tables, game, request);
    let mut shared = resources.share(game, request, root, started);
    if memories.len() > 1 {
        shared.private_depth = Scratch::DEPTH_IN_COMPANY;
    }

    let (main, helpers) = memories.split_first_mut().expect("a search has a thread");
    let mut leader = Worker::new(&shared, main);
    // The first depth is always finished, and may be all that is needed.
    if leader.deepen(report) {
        thread::scope(|scope| {
            for memory in helpers {
                // A helper that cannot be started is only missed.
                _ = thread::Builder::new().spawn_scoped(scope, || {
                    let mut helper = Worker::new(&shared, memory);
                    while helper.deepen(&mut |_| {}) {}
                });
            }
            // Also if `report` panics, or the scope would wait on the helpers for ever.
            let _dismissal = Dismissal(&shared.is_over);
            while leader.deepen(report) {}
        });
        leader.take_stock(report);
    }
    shared.analysis(&shared.progress.last_word())
}

/// Ends the helpers' search when it is dropped.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
