//! Starting up: from launching `tammi` until it has drawn the board, found its input empty and left.

use anyhow::Result;

use super::kit::{Bench, median, report};

pub(super) fn run(bench: &Bench) -> Result<()> {
    // An unfinished game, which a start has to find and offer.
    bench.tammi().stdin("11-15\n").read()?;
    let (time, _) = median(21, || Ok(bench.tammi().stdin("").ignore_stderr().read()?))?;
    report("first prompt", format!("{:.1} ms", time.as_secs_f64() * 1e3), "within 50 ms");
    Ok(())
}
