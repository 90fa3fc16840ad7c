//! The library: importing the archive, and looking up positions in it. Every time is that of a whole run of
//! `tammi`, starting and opening the file included.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result};
use serde_json::Value;

use super::kit::{Bench, median, report};

/// The commonest line is followed this far, well past the positions whose visits are counted ahead.
const PLIES: usize = 30;
const RUNS: usize = 5;

pub(super) fn run(bench: &Bench) -> Result<()> {
    measure(bench, 1, "under 10 s", "under 10 ms")
}

pub(super) fn run_tenfold(bench: &Bench) -> Result<()> {
    measure(bench, 10, "none", "under 50 ms")
}

fn measure(bench: &Bench, copies: usize, import_target: &str, query_target: &str) -> Result<()> {
    let Ok(archive) = fs::read(&bench.archive) else {
        println!("library: skipped, since there is no {}", bench.archive.display());
        return Ok(());
    };
    let games = bench.scratch.path().join("games.pdn");
    let db = bench.scratch.path().join(format!("library-{copies}.sqlite"));
    write_copies(&String::from_utf8_lossy(&archive), copies, &games)?;
    let library = |arguments: &[&str]| -> Result<String> {
        Ok(bench
            .tammi()
            .args(["library", "--db"])
            .arg(&db)
            .args(arguments)
            .ignore_stderr()
            .read()?)
    };

    let (time, counts) = median(1, || library(&["import", "--json", &games.to_string_lossy()]))?;
    let added = &serde_json::from_str::<Value>(&counts)?["added"];
    let size = fs::metadata(&db)?.len() >> 20;
    let measured = format!("{:.1} s, {size} MiB", time.as_secs_f64());
    report(&format!("library: import {added} games"), measured, import_target);

    let fens = commonest_line(library)?;
    for (what, arguments) in [
        ("explore", &["explore", "--json"][..]),
        // Without --json it also counts all the games that are found.
        ("count and list 100", &["search", "--limit", "100"]),
    ] {
        let time = |fen| median(RUNS, || library(&[arguments, &["--fen", fen]].concat()));
        let times = fens.iter().map(|fen| Ok(time(fen)?.0)).collect::<Result<Vec<_>>>()?;
        let slowest = times.iter().copied().max().unwrap_or_default();
        let measured = format!("start {}, slowest {}", millis(times[0]), millis(slowest));
        report(&format!("  {what}"), measured, query_target);
    }
    for (what, arguments) in [
        ("explore a player's games", &["explore", "--json", "--player", "tinsley"][..]),
        ("explore a decade", &["explore", "--json", "--year", "1950-1959"]),
        ("report on a player", &["report", "--json", "--player", "tinsley"]),
    ] {
        let target = if copies == 1 { "under 100 ms" } else { "ten times that" };
        report(&format!("  {what}"), millis(median(RUNS, || library(arguments))?.0), target);
    }
    for (what, arguments) in [
        ("list every game through the start", &["search", "--json", "--fen", &fens[0]][..]),
        ("count and list 100 by player", &["search", "--limit", "100", "--player", "tinsley"]),
        ("count and list 100 by material", &["search", "--limit", "100", "--material", "4v3"]),
        ("edit a game", &["edit", "1", "--tag", "Annotator=?"]),
    ] {
        report(&format!("  {what}"), millis(median(3, || library(arguments))?.0), "none");
    }
    Ok(())
}

/// The archive several times over, with the events renamed so that no copy is a duplicate.
fn write_copies(archive: &str, copies: usize, path: &Path) -> Result<()> {
    let mut file = File::create(path)?;
    writeln!(file, "{archive}")?;
    for copy in 1..copies {
        writeln!(file, "{}", archive.replace("[Event \"", &format!("[Event \"{copy} ")))?;
    }
    Ok(())
}

/// The busiest positions: those along the commonest move each time.
fn commonest_line(library: impl Fn(&[&str]) -> Result<String>) -> Result<Vec<String>> {
    let (mut moves, mut fens) = (String::new(), Vec::new());
    for _ in 0..=PLIES {
        let explored: Value = serde_json::from_str(&library(&["explore", "--json", &moves])?)?;
        fens.push(explored["fen"].as_str().context("the explorer gave no position")?.to_owned());
        let Some(next) = explored["moves"][0]["move"].as_str() else { break };
        moves = format!("{moves} {next}");
    }
    Ok(fens)
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
