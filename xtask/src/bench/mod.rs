//! Benchmarks. Each runs release programs as a user would, and prints what it measured beside its target.

mod desktop;
mod endgame;
mod library;
mod memory;
mod perft;
mod records;
mod search;
mod start;

use std::{
    fmt::Display,
    path::{self, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

type Benchmark = fn(&Bench) -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("perft", perft::run),
    ("search", search::run),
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
}

/// What a benchmark works with.
struct Bench {
    /// At the workspace root, with `TAMMI_HOME` in the scratch folder.
    shell: Shell,
    /// The release build of `tammi`.
    tammi: PathBuf,
    archive: PathBuf,
    scratch: TempDir,
}

pub(crate) fn run(shell: Shell, args: &Args) -> Result<()> {
    let tammi = build_release(&shell)?;
    let bench =
        Bench { shell, tammi, archive: path::absolute(&args.archive)?, scratch: TempDir::new()? };
    bench.shell.set_var("TAMMI_HOME", bench.scratch.path().join("home"));
    for (name, benchmark) in BENCHMARKS {
        if args.names.is_empty() || args.names.iter().any(|chosen| chosen == name) {
            benchmark(&bench)?;
        }
    }
    Ok(())
}

/// Builds `tammi` and gives its path, wherever Cargo is set to put it.
pub(crate) fn build_release(shell: &Shell) -> Result<PathBuf> {
    let messages = cmd!(
        shell,
        "cargo build --release --package tammi --message-format json-render-diagnostics"
    )
    .read()?;
    let built = messages.lines().rev().find_map(|line| {
        serde_json::from_str::<serde_json::Value>(line).ok()?["executable"]
            .as_str()
            .map(PathBuf::from)
    });
    built.ok_or_else(|| anyhow::anyhow!("Cargo built no executable"))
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
