//! The engine: its speed on one thread and on two, and its memory.

use anyhow::{Context, Result};

use super::{
    kit::{Bench, report},
    memory,
};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let speed = |threads| -> Result<f64> {
        let line = bench.tammi().args(["bench", "--time", "0.5", "--threads", threads]).read()?;
        Ok(line.split(' ').nth(2).context("`tammi bench` gave no speed")?.parse::<f64>()? / 1e6)
    };
    let (one, two) = (speed("1")?, speed("2")?);
    report("search, one thread", format!("{one:.1} million nodes/s"), "10 or more");
    report("search, two threads", format!("{two:.1} million, {:.2} times", two / one), "1.8 times");

    let search = bench.tammi().args(["analyse", "--time", "1", "--threads", "2", "--hash", "128"]);
    if let Some(peak) = memory::peak_of(search)? {
        report(
            "search memory with a 128 MiB table",
            format!("{} MiB", peak / 1024),
            "the table and 50 MB",
        );
    }
    Ok(())
}
