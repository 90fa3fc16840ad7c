//! A match's result for scripts. A figure that is unknown or infinite is null.

use serde_json::{Value, json};
use tammi_arena::{Sprt, Summary, Verdict};

pub(super) fn report(summary: &Summary, sprt: Option<Sprt>) -> Value {
    let (results, elo) = (summary.results(), summary.results().elo());
    let interval = elo.and_then(|elo| elo.interval);
    let player = |index: usize| {
        let effort = summary.efforts()[index];
        json!({
            "name": summary.names()[index],
            "seconds": effort.time.as_secs_f64(),
            "moves": effort.moves,
            "nodes": effort.nodes,
            "forfeits": summary.forfeits()[index],
        })
    };
    let test = |sprt: Sprt| {
        json!({
            "elo0": sprt.hypotheses().0,
            "elo1": sprt.hypotheses().1,
            "llr": sprt.ratio(results),
            "lower": sprt.bounds().0,
            "upper": sprt.bounds().1,
            "verdict": sprt.verdict(results).map(verdict_key),
        })
    };
    json!({
        "players": [player(0), player(1)],
        "games": 2 * results.pairs(),
        "wins": summary.wins(),
        "draws": summary.draws(),
        "losses": summary.losses(),
        "pentanomial": results.0,
        "elo": elo.map(|elo| elo.lead),
        "elo_low": interval.map(|(low, _)| low),
        "elo_high": interval.map(|(_, high)| high),
        "adjudicated": summary.adjudicated(),
        "repeated_pairs": summary.repeated_pairs(),
        "sprt": sprt.map(test),
    })
}

pub(super) fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
    }
}
