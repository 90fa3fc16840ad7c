//! Benchmarks. Each runs release programs as a user would, and prints what it measured beside its target.

mod desktop;
mod endgame;
mod library;
mod memory;
mod peers;
mod perft;
mod records;
mod review;
mod search;
mod server;
mod start;

use std::{
    fmt::Display,
    path::{self, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use tempfile::TempDir;
use xshell::{Cmd, Shell};

use crate::cargo::build_tammi;

type Benchmark = fn(&Bench) -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("perft", perft::run),
    ("search", search::run),
    ("peers", peers::run),
    ("review", review::run),
    ("server", server::run),
    ("start", start::run),
    ("records", records::run),
    ("library", library::run),
    ("library-tenfold", library::run_tenfold),
    ("desktop", desktop::run),
    ("endgame", endgame::run),
    ("endgame-six", endgame::run_six),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The benchmarks to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS.iter().map(|(name, _)| name)))]
    names: Vec<String>,

    /// A large file of games; benchmarks that need one are skipped if it is missing
    #[arg(long, value_name = "FILE", default_value = "../shared/pdn/files/oca_2_0.pdn")]
    archive: PathBuf,

    /// For `peers`: an engine with the CheckerBoard interface
    #[arg(long, value_name = "FILE")]
    peer_library: Vec<PathBuf>,

    /// For `peers`: a program that takes a depth and prints the perft count
    #[arg(long, value_name = "FILE")]
    peer_perft: Vec<PathBuf>,
}

/// What a benchmark works with.
struct Bench {
    /// At the workspace root, with `TAMMI_HOME` in the scratch folder.
    shell: Shell,
    /// The release build of `tammi`.
    tammi: PathBuf,
    archive: PathBuf,
    peer_libraries: Vec<PathBuf>,
    peer_perfts: Vec<PathBuf>,
    scratch: TempDir,
}

pub(crate) fn run(shell: Shell, args: &Args) -> Result<()> {
    let absolute = |paths: &[PathBuf]| paths.iter().map(path::absolute).collect::<Result<_, _>>();
    let bench = Bench {
        tammi: build_tammi(&shell)?,
        shell,
        archive: path::absolute(&args.archive)?,
        peer_libraries: absolute(&args.peer_library)?,
        peer_perfts: absolute(&args.peer_perft)?,
        scratch: TempDir::new()?,
    };
    bench.shell.set_var("TAMMI_HOME", bench.scratch.path().join("home"));
    for (name, benchmark) in BENCHMARKS {
        if args.names.is_empty() || args.names.iter().any(|chosen| chosen == name) {
            benchmark(&bench)?;
        }
    }
    Ok(())
}

impl Bench {
    /// A call of `tammi`, to add arguments to.
    fn tammi(&self) -> Cmd<'_> {
        self.shell.cmd(&self.tammi).quiet()
    }
}

/// The median time of several runs, with the last run's result.
fn median<T>(runs: usize, mut run: impl FnMut() -> Result<T>) -> Result<(Duration, T)> {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = run()?;
        times.push(start.elapsed());
        if times.len() >= runs {
            times.sort();
            return Ok((times[runs / 2], result));
        }
    }
}

fn report(what: &str, measured: impl Display, target: &str) {
    println!("{what:<44} {:<32} target: {target}", measured.to_string());
}
