//! `tammi bench`

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;

use crate::arguments;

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
    let (nodes, time) = tammi_ai::bench(args.time, args.threads);
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64())?;
    Ok(ExitCode::SUCCESS)
}
