//! Reviewing the first sixty plies of a close game, and of one between beginners, which has many more errors.

use anyhow::{Context, Result};
use serde_json::Value;

use super::kit::{Bench, median, report};

const PLIES: usize = 60;

pub(super) fn run(bench: &Bench) -> Result<()> {
    bench
        .tammi()
        .args(["endgame", "build", "--pieces", "4"])
        .ignore_stdout()
        .ignore_stderr()
        .run()?;
    for level in ["2", "8"] {
        let (games, game) = (
            bench.scratch.path().join(format!("level-{level}.pdn")),
            bench.scratch.path().join("game.pdn"),
        );
        let player = format!("tammi,level={level}");
        bench
            .tammi()
            .args(["match", &player, &player, "--time", "5", "--games", "10", "-o"])
            .arg(&games)
            .ignore_stdout()
            .ignore_stderr()
            .run()?;
        let glances =
            bench.tammi().args(["review", "--nodes", "1", "--json"]).arg(&games).read()?;
        let mut lists = glances.lines().filter_map(|line| {
            serde_json::from_str::<Value>(line).ok()?["moves"].as_array().cloned()
        });
        let moves = lists.find(|moves| moves.len() >= PLIES).context("no game was long enough")?;
        let moves: Vec<_> = moves[..PLIES].iter().filter_map(|it| it["move"].as_str()).collect();
        std::fs::write(&game, moves.join(" ") + " *")?;
        let (time, _) = median(3, || Ok(bench.tammi().arg("review").arg(&game).read()?))?;
        report(
            &format!("review, {PLIES} plies at level {level}"),
            format!("{:.1} s", time.as_secs_f64()),
            "5 s",
        );
    }
    Ok(())
}
