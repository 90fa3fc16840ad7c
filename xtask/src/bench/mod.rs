//! Benchmarks. Each runs release programs as a user would, and prints what it measured beside its target.

mod desktop;
mod endgame;
mod kit;
mod library;
mod memory;
mod peers;
mod perft;
mod records;
mod review;
mod search;
mod server;
mod start;

use std::path::{self, PathBuf};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use tempfile::TempDir;
use xshell::Shell;

use self::kit::Bench;
use crate::cargo::build_tammi;

type Benchmark = fn(&Bench) -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("perft", perft::run),
    ("search", search::run),
    ("peers", peers::run),
    ("review", review::run),
    ("review-agreement", review::run_agreement),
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
