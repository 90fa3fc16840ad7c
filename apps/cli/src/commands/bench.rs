//! `tammi bench`

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use tammi_ai::{Engine, Limit};
use tammi_core::Game;

use crate::arguments;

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

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Search each position for this long, and not to a fixed depth
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// How many threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::threads())]
    threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let mut engine = Engine::new();
    engine.set_hash(128);
    engine.set_threads(args.threads);
    // Clearing the table after a first search touches its pages, so that no timed search waits for them.
    engine.search(&Game::new(), Limit::depth(1));
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for fen in POSITIONS {
        engine.clear();
        let analysis = engine.search(
            &Game::from_position(fen.parse()?),
            args.time.map_or(Limit::depth(DEPTH), Limit::time),
        );
        (nodes, time) = (nodes + analysis.nodes(), time + analysis.time());
    }
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64())?;
    Ok(ExitCode::SUCCESS)
}
