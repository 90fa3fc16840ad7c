//! Other programs' speed beside Tammi's. They take turns, so that a change in the machine's speed touches both.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::kit::{Bench, report};

pub(super) fn run(bench: &Bench) -> Result<()> {
    for program in &bench.peer_perfts {
        let mut ratios = Vec::new();
        for _ in 0..5 {
            let timed = |command: xshell::Cmd| {
                let start = Instant::now();
                command.arg("12").read().map(|leaves| (leaves, start.elapsed().as_secs_f64()))
            };
            let (own, other) =
                (timed(bench.tammi().arg("perft"))?, timed(bench.shell.cmd(program).quiet())?);
            ensure!(own.0 == other.0, "{} counts {} leaves", program.display(), other.0);
            ratios.push((other.1 / own.1, own.0.parse::<f64>()? / own.1 / 1e6));
        }
        ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (ratio, speed) = ratios[2];
        report(
            "perft 12 beside the peer",
            format!("{speed:.0} million/s, {ratio:.2} times"),
            "2 times dctl",
        );
    }
    for library in &bench.peer_libraries {
        let peer = format!("library={}", library.display());
        let result = bench
            .tammi()
            .args([
                "match",
                "tammi",
                &peer,
                "--games",
                "4",
                "--draw-after",
                "16",
                "-j",
                "1",
                "--json",
            ])
            .read()?;
        let result: Value = serde_json::from_str(&result)?;
        let speed =
            |player: &Value| Some(player["nodes"].as_f64()? / player["seconds"].as_f64()? / 1e6);
        let (own, other) = speed(&result["players"][0])
            .zip(speed(&result["players"][1]))
            .context("the match gave no speed")?;
        let name = result["players"][1]["name"].as_str().unwrap_or_default();
        report(
            &format!("search beside {name}"),
            format!("{own:.1} and {other:.1} million nodes/s"),
            "more than Cake",
        );
    }
    Ok(())
}
