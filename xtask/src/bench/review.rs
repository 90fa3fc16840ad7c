//! Reviewing the first sixty plies of a close game, and of one between beginners, which has many more errors; and
//! whether a longer review blames the same move.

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

/// How often the default effort and eight times that blame the same move, in decisive games from all through the archive.
pub(super) fn run_agreement(bench: &Bench) -> Result<()> {
    const GAMES: usize = 20;
    if !bench.archive.exists() {
        println!("review-agreement: skipped, since there is no {}", bench.archive.display());
        return Ok(());
    }
    let checked =
        bench.tammi().args(["check", "--json"]).arg(&bench.archive).ignore_status().read()?;
    let games = checked.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let decisive: Vec<_> =
        games.filter(|it| it["result"] == "1-0" || it["result"] == "0-1").collect();
    let (step, mut tally) = ((decisive.len() / GAMES).max(1), [[0; 2]; 2]);
    for game in decisive.iter().skip(step / 2).step_by(step).take(GAMES) {
        let review = |nodes: &str| -> Result<Value> {
            let flags = ["review", "--json", "--nodes", nodes, "--game", &game["game"].to_string()];
            Ok(serde_json::from_str(&bench.tammi().args(flags).arg(&bench.archive).read()?)?)
        };
        let (usual, deep) = (review("250000")?, review("2000000")?);
        let [same, all] = &mut tally[usize::from(usual["certainty"] == "unsure")];
        *same += usize::from(usual["losing_move"] == deep["losing_move"]);
        *all += 1;
    }
    let [[sure, all_sure], [unsure, all_unsure]] = tally;
    let measured = format!("{sure} of {all_sure}, and unsure {unsure} of {all_unsure}");
    report("review: the same losing move at 8 times", measured, "19 of 20");
    Ok(())
}
