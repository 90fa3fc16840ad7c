//! Move generation: depth 12 from the start, one thread, counting in bulk at the last ply, no hash table.

use anyhow::Result;

use super::kit::{Bench, median, report};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let (time, leaves) =
        median(3, || Ok(bench.tammi().args(["perft", "12"]).read()?.parse::<f64>()?))?;
    report(
        "perft 12, one thread",
        format!("{:.0} million leaves/s", leaves / time.as_secs_f64() / 1e6),
        "over 165",
    );
    Ok(())
}
