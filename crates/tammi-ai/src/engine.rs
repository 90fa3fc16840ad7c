//! The engine, and what it keeps between searches.

use std::fmt;

use tammi_core::Game;
use tammi_endgame::Tables;

use crate::{
    Analysis, Limit, Network, Search,
    search::{self, Memory, Resources, Transpositions},
};

/// Searches positions and chooses moves. It remembers its work, so one engine should see a whole game.
pub struct Engine {
    hash_megabytes: usize,
    /// Made at the first search, so that a new engine costs nothing.
    transpositions: Option<Transpositions>,
    /// One for each thread.
    memories: Vec<Memory>,
    threads: usize,
    pub(crate) network: Network,
    tables: Option<Tables>,
    pub(crate) uses_book: bool,
}

impl Engine {
    /// One thread, a 64 MiB transposition table, the book, and no endgame tables.
    pub fn new() -> Self {
        Self {
            hash_megabytes: 64,
            transpositions: None,
            memories: Vec::new(),
            threads: 1,
            network: Network::built_in(),
            tables: None,
            uses_book: true,
        }
    }

    /// Searches on this many threads, from 1 to 256. With more than one, results vary from run to run.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, 256);
    }

    /// Gives the transposition table this many MiB, at least one. It is halved until the system grants it.
    pub fn set_hash(&mut self, megabytes: usize) {
        (self.hash_megabytes, self.transpositions) = (megabytes.max(1), None);
    }

    /// Evaluates with another network.
    pub fn set_network(&mut self, network: Network) {
        self.network = network;
        self.clear();
    }

    /// Uses these endgame tables, or none.
    pub fn set_tables(&mut self, tables: impl Into<Option<Tables>>) {
        self.tables = tables.into();
        self.clear();
    }

    /// Whether [`choose`](Self::choose) plays from the [built-in book](crate::Book::built_in) at levels 9 and 10.
    /// A search never does.
    pub fn set_book(&mut self, uses_book: bool) {
        self.uses_book = uses_book;
    }

    /// Forgets all earlier searches, as before a new game.
    pub fn clear(&mut self) {
        self.transpositions.iter_mut().for_each(Transpositions::clear);
        self.memories.clear();
    }

    /// Finds the best line where the game stands. Its history counts, for repetitions and the 40-move rule.
    pub fn search(&mut self, game: &Game, limit: Limit) -> Analysis {
        self.search_with(game, &Search::new(limit), |_| {})
    }

    /// Searches as asked, and reports after each depth.
    pub fn search_with(
        &mut self,
        game: &Game,
        search: &Search,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.memories.resize_with(self.threads, Memory::new);
        let transpositions =
            self.transpositions.get_or_insert_with(|| Transpositions::new(self.hash_megabytes));
        transpositions.grow_older();
        let resources =
            Resources { transpositions, network: &self.network, tables: self.tables.as_ref() };
        search::run(resources, &mut self.memories, game, search, &mut report)
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut engine = f.debug_struct("Engine");
        engine
            .field("threads", &self.threads)
            .field("hash_megabytes", &self.hash_megabytes)
            .finish_non_exhaustive()
    }
}
