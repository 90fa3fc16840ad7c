//! The cost of a frame of the desktop app, which its `frame_cost` example measures from inside.

use anyhow::{Result, bail};
use xshell::cmd;

use super::kit::{Bench, report};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let archive = bench.archive.exists().then_some(&bench.archive);
    let scenes = cmd!(
        bench.shell,
        "cargo run --release --package tammi-desktop --example frame_cost -- {archive...}"
    );
    for line in scenes.quiet().read()?.lines() {
        let [scene, median, slow] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("frame_cost printed {line:?}");
        };
        report(&format!("frame: {scene}"), format!("{median} ms, 99% in {slow} ms"), "under 4 ms");
    }
    Ok(())
}
