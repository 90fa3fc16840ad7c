//! Reading and writing game files: the archive, and a file ten times as long.

use std::{fs, path::Path};

use anyhow::Result;

use super::{
    kit::{Bench, median, report},
    memory,
};

pub(super) fn run(bench: &Bench) -> Result<()> {
    let Ok(archive) = fs::read(&bench.archive) else {
        println!("records: skipped, as there is no {}", bench.archive.display());
        return Ok(());
    };
    let tenfold = bench.scratch.path().join("tenfold.pdn");
    fs::write(&tenfold, [&archive[..]; 10].join(&b"\n\n"[..]))?;

    let measure =
        |what: &str, runs: usize, arguments: &[&str], file: &Path, target: &str| -> Result<()> {
            let (time, peak) =
                median(runs, || memory::peak_of(bench.tammi().args(arguments).arg(file)))?;
            let memory =
                peak.map_or(String::new(), |peak| format!(", {:.1} MiB", peak as f64 / 1024.0));
            report(what, format!("{:.2} s{memory}", time.as_secs_f64()), target);
            Ok(())
        };
    measure("check, the archive", 5, &["check"], &bench.archive, "1 s, 50 MB")?;
    measure("check --json, the archive", 5, &["check", "--json"], &bench.archive, "1 s, 50 MB")?;
    measure("check, ten times the archive", 1, &["check"], &tenfold, "no more memory")?;
    measure(
        "convert --to pdn, the archive",
        3,
        &["convert", "--to", "pdn"],
        &bench.archive,
        "none",
    )?;
    measure(
        "convert --to json, the archive",
        3,
        &["convert", "--to", "json"],
        &bench.archive,
        "none",
    )
}
