//! `tammi perft`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use rayon::prelude::*;
use tammi_core::Position;
use tammi_text::Text;

use crate::arguments::{self, Fen};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many plies; each takes about five times as long as the last
    #[arg(value_parser = clap::value_parser!(u32).range(0..=64))]
    depth: u32,

    #[command(flatten)]
    fen: Fen,

    /// How many threads to count with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::threads())]
    threads: usize,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let position = args.fen.position(text)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads).build()?;
    writeln!(io::stdout(), "{}", pool.install(|| shared_perft(position, args.depth)))?;
    Ok(ExitCode::SUCCESS)
}

fn shared_perft(position: Position, depth: u32) -> u64 {
    /// Subtrees this shallow are too quick to be worth handing to another thread.
    const SMALL: u32 = 8;
    if depth <= SMALL {
        return position.perft(depth);
    }
    position
        .legal_moves()
        .par_iter()
        .map(|&mv| shared_perft(position.play_unchecked(mv), depth - 1))
        .sum()
}
