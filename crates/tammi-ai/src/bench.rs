//! A fixed piece of work, for comparing builds and machines.

use std::time::Duration;

use tammi_core::Game;

use crate::{Engine, Limit};

/// Two each from the opening, the middle game and the start of the ending.
const POSITIONS: [&str; 6] = [
    "B:W17,21,23,24,27,28,29,30,31,32:B1,2,3,4,5,7,10,11,12,20",
    "W:W17,22,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,20",
    "W:W18,21,23,26,28,29,30,31,32:B1,2,3,5,7,9,11,12,13",
    "B:W16,21,25,26,27,28,29,31:B2,5,6,7,10,14,17,18,20",
    "B:WK3,14,22,29,30,32:B1,2,4,5,12,16",
    "B:WK2,18,21,28,31,32:B3,5,8,13,16,20",
];
const DEPTH: u32 = 20;

/// Searches six positions, to a fixed depth or for a `time` each, and gives the nodes and the time that it took.
/// To the fixed depth on one thread, the nodes are the same on every machine.
pub fn bench(time: Option<Duration>, threads: usize) -> (u64, Duration) {
    let mut engine = Engine::new();
    engine.set_hash(128);
    engine.set_threads(threads);
    // Clearing the table after a first search touches its pages, so that no timed search waits for them.
    engine.search(&Game::new(), Limit::depth(1));
    POSITIONS.iter().fold((0, Duration::ZERO), |(nodes, taken), fen| {
        let game = Game::from_position(fen.parse().expect("the positions are sound"));
        engine.clear();
        let analysis = engine.search(&game, time.map_or(Limit::depth(DEPTH), Limit::time));
        (nodes + analysis.nodes(), taken + analysis.time())
    })
}
