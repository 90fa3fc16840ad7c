//! `cargo xtask`: the workspace's chores.

mod bench;
mod ci;
mod corpus;
mod screenshots;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Checks, benchmarks and other chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the tests, rustfmt, clippy, the type check and the docs build
    Ci,
    /// Measure a release build
    Bench(bench::Args),
    /// Compare the reading of real game files with a table of the right answers
    Corpus(corpus::Args),
    /// Take the README's picture of the desktop app
    Screenshots,
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Screenshots => screenshots::run(&shell),
        Task::Ci => ci::run(&shell),
        Task::Corpus(args) => corpus::run(&shell, &args),
        Task::Bench(args) => bench::run(shell, &args),
    }
}
