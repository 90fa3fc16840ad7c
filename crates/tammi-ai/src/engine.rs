//! The engine, and what it keeps between searches.

use std::fmt;

use tammi_core::Game;
use tammi_endgame::Tables;

use crate::{
    Analysis, Book, Limit, Network, Search,
    search::{self, Margins, Memory, Resources, Scout, Transpositions},
};

/// Searches positions and chooses moves. It remembers its work, so one engine should see a whole game.
pub struct Engine {
    /// `None` leaves the size to the limits of the searches.
    hash_megabytes: Option<usize>,
    /// Made at the first search, so that a new engine costs nothing.
    transpositions: Option<Transpositions>,
    /// One for each thread.
    memories: Vec<Memory>,
    threads: usize,
    pub(crate) network: Network,
    pub(crate) tables: Option<Tables>,
    /// For the side to move where a search starts, and for the other.
    pub(crate) margins: [Margins; 2],
    /// `None` stands for the built-in book, which is not read until it is wanted.
    pub(crate) book: Option<Option<Book>>,
}

impl Engine {
    /// One thread, the book, no endgame tables, and a transposition table as large as its searches need, up to 64 MiB.
    pub fn new() -> Self {
        Self {
            hash_megabytes: None,
            transpositions: None,
            memories: Vec::new(),
            threads: 1,
            network: Network::built_in(),
            tables: None,
            margins: [Margins::USUAL; 2],
            book: None,
        }
    }

    /// Searches on this many threads, from 1 to 256. With more than one, results vary from run to run.
    /// Levels 1 to 9 use only one.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, 256);
    }

    /// Gives the transposition table this many MiB, at least one. It is halved until the system grants it.
    pub fn set_hash(&mut self, megabytes: usize) {
        (self.hash_megabytes, self.transpositions) = (Some(megabytes.max(1)), None);
    }

    /// Evaluates with another network.
    pub fn set_network(&mut self, network: Network) {
        self.network = network;
        self.clear();
    }

    /// Uses these endgame tables, or none, in searches and at level 10.
    pub fn set_tables(&mut self, tables: impl Into<Option<Tables>>) {
        self.tables = tables.into();
        self.clear();
    }

    /// Has [`choose`](Self::choose) play from this book, or from none, at levels 9 and 10. A search never uses one.
    pub fn set_book(&mut self, book: impl Into<Option<Book>>) {
        self.book = Some(book.into());
    }

    /// Searches more or less selectively, for tuning.
    #[doc(hidden)]
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = [margins; 2];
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

    /// Searches as asked, and reports after each depth. Several threads pass over some.
    pub fn search_with(
        &mut self,
        game: &Game,
        search: &Search,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let (resources, memories) = self.lend(search.limit);
        search::run(resources, memories, game, search, &mut report)
    }

    /// Lends the search to `work`, and gives the nodes that it took too. The game is not over.
    pub(crate) fn scout<T>(
        &mut self,
        game: &Game,
        search: &Search,
        work: impl FnOnce(&mut Scout<'_>) -> T,
    ) -> (T, u64) {
        let (resources, memories) = self.lend(search.limit);
        search::scout(resources, &mut memories[0], game, search, work)
    }

    /// An engine with the same network and tables, and a memory of its own.
    pub(crate) fn sibling(&self, megabytes: usize) -> Self {
        Self {
            hash_megabytes: Some(megabytes.max(1)),
            network: self.network.clone(),
            tables: self.tables.clone(),
            ..Self::new()
        }
    }

    pub(crate) fn megabytes(&self, limit: Limit) -> usize {
        self.hash_megabytes.unwrap_or_else(|| megabytes_for(limit, self.threads))
    }

    fn lend(&mut self, limit: Limit) -> (Resources<'_>, &mut [Memory]) {
        self.memories.resize_with(self.threads, Memory::new);
        let megabytes = self.megabytes(limit);
        self.transpositions
            .take_if(|table| self.hash_megabytes.is_none() && table.megabytes() < megabytes);
        let transpositions =
            self.transpositions.get_or_insert_with(|| Transpositions::new(megabytes));
        transpositions.grow_older();
        let (network, tables, margins) = (&self.network, self.tables.as_ref(), self.margins);
        (Resources { transpositions, network, tables, margins }, &mut self.memories)
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }
}

/// A table with room to spare for a search. A larger one would cost a short search most of its time, since the
/// system has to provide each page as it is first touched.
fn megabytes_for(limit: Limit, threads: usize) -> usize {
    const NODES_A_SECOND: f64 = 15e6;
    /// Few nodes are deep enough to be stored.
    const NODES_A_MEGABYTE: f64 = 500e3;
    /// A browser never gives memory back.
    const MOST_MEGABYTES: f64 = if cfg!(target_family = "wasm") { 16.0 } else { 64.0 };
    let by_time = limit.time.map(|time| time.as_secs_f64() * NODES_A_SECOND * threads as f64);
    let nodes = [limit.most_nodes().map(|nodes| nodes as f64), by_time]
        .into_iter()
        .flatten()
        .fold(f64::MAX, f64::min);
    ((nodes / NODES_A_MEGABYTE).clamp(1.0, MOST_MEGABYTES) as usize).next_power_of_two()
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_short_search_gets_a_small_table_and_an_open_ended_one_the_largest() {
        let limits = [
            Limit::depth(6),
            Limit::time(Duration::from_millis(100)),
            Limit::nodes(15_000_000),
            Limit::depth(u32::MAX),
            Limit::none(),
        ];
        assert_eq!(limits.map(|limit| megabytes_for(limit, 1)), [1, 4, 32, 64, 64]);
    }
}
