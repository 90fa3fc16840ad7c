//! What the benchmarks share.

use std::{
    fmt::Display,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use tempfile::TempDir;
use xshell::{Cmd, Shell};

/// What a benchmark works with.
pub(super) struct Bench {
    /// At the workspace root, with `TAMMI_HOME` in the scratch folder.
    pub(super) shell: Shell,
    /// The release build of `tammi`.
    pub(super) tammi: PathBuf,
    pub(super) archive: PathBuf,
    pub(super) peer_libraries: Vec<PathBuf>,
    pub(super) peer_perfts: Vec<PathBuf>,
    pub(super) scratch: TempDir,
}

impl Bench {
    /// A call of `tammi`, to add arguments to.
    pub(super) fn tammi(&self) -> Cmd<'_> {
        self.shell.cmd(&self.tammi).quiet()
    }
}

/// The median time of several runs, with the last run's result.
pub(super) fn median<T>(runs: usize, mut run: impl FnMut() -> Result<T>) -> Result<(Duration, T)> {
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

pub(super) fn report(what: &str, measured: impl Display, target: &str) {
    println!("{what:<44} {:<32} target: {target}", measured.to_string());
}
