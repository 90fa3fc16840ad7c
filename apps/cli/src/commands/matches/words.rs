//! A match's progress, result and errors for people.

use std::path::Path;

use tammi_arena::{MatchError, Sprt, Summary};
use tammi_text::{Text, Value, printable};

use super::json::verdict_key;

fn signed(elo: f64) -> String {
    // Adding zero turns a rounded -0 into 0.
    format!("{:+.1}", (elo * 10.0).round() / 10.0 + 0.0).replace("inf", "∞")
}

pub(super) fn progress(summary: &Summary, sprt: Option<Sprt>) -> String {
    let Some(elo) = summary.results().elo() else { return String::new() };
    let margin = elo.interval.map(|(low, high)| (high - low) / 2.0).filter(|m| m.is_finite());
    format!(
        "+{} ={} -{}  Elo {}{}{} ",
        summary.wins(),
        summary.draws(),
        summary.losses(),
        signed(elo.lead),
        margin.map(|margin| format!(" ±{margin:.0}")).unwrap_or_default(),
        sprt.map(|sprt| format!("  LLR {:.2}", sprt.ratio(summary.results()))).unwrap_or_default(),
    )
}

pub(super) fn report(text: &Text, summary: &Summary, sprt: Option<Sprt>) -> Vec<String> {
    let results = summary.results();
    let Some(elo) = results.elo() else { return vec![text.get("match-no-games")] };
    let [first, second] = summary.names().map(printable);
    let games = [
        ("games", (2 * results.pairs()).into()),
        ("wins", summary.wins().into()),
        ("draws", summary.draws().into()),
        ("losses", summary.losses().into()),
    ];
    let lead = ("lead", signed(elo.lead).into());
    let mut lines = vec![
        text.with("match-players", &[("first", first.into()), ("second", second.into())]),
        text.with("match-games", &games),
        text.with("match-pairs", &[("counts", results.0.map(|n| n.to_string()).join(" ").into())]),
        match elo.interval {
            Some((low, high)) => text.with(
                "match-elo",
                &[lead, ("low", signed(low).into()), ("high", signed(high).into())],
            ),
            None => text.with("match-elo-alone", &[lead]),
        },
    ];
    lines.extend(sprt.map(|sprt| test(text, summary, sprt)));
    lines.extend((0..2).map(|player| time_used(text, summary, player)));
    lines.extend((0..2).flat_map(|player| forfeits(text, summary, player)));
    for (id, count) in
        [("match-adjudicated", summary.adjudicated()), ("match-repeated", summary.repeated_pairs())]
    {
        lines.extend((count > 0).then(|| text.with(id, &[("count", count.into())])));
    }
    lines
}

fn test(text: &Text, summary: &Summary, sprt: Sprt) -> String {
    let figure = |figure: f64| Value::from(format!("{figure:.2}"));
    let values = [
        ("elo0", sprt.hypotheses().0.into()),
        ("elo1", sprt.hypotheses().1.into()),
        ("ratio", figure(sprt.ratio(summary.results()))),
        ("lower", figure(sprt.bounds().0)),
        ("upper", figure(sprt.bounds().1)),
        ("verdict", sprt.verdict(summary.results()).map_or("none", verdict_key).into()),
    ];
    text.with("match-sprt", &values)
}

fn time_used(text: &Text, summary: &Summary, player: usize) -> String {
    let effort = summary.efforts()[player];
    let seconds = effort.time.as_secs_f64();
    let values = [
        ("name", printable(summary.names()[player]).into()),
        ("each", format!("{:.2}", 1000.0 * seconds / effort.moves.max(1) as f64).into()),
        ("moves", effort.moves.into()),
        ("total", format!("{seconds:.1}").into()),
        ("speed", format!("{:.2}", effort.nodes as f64 / seconds / 1e6).into()),
    ];
    text.with(if effort.nodes > 0 { "match-time-and-speed" } else { "match-time" }, &values)
}

fn forfeits(text: &Text, summary: &Summary, player: usize) -> Option<String> {
    let values = [
        ("name", printable(summary.names()[player]).into()),
        ("count", summary.forfeits()[player].into()),
        ("reason", printable(summary.last_forfeits()[player]?).into()),
    ];
    Some(text.with("match-forfeits", &values))
}

pub(super) fn error(text: &Text, error: &MatchError) -> String {
    let file = |path: &Path| ("file", Value::from(path.display().to_string()));
    match error {
        MatchError::Player { player, fault, .. } => {
            let (kind, detail) = (fault.kind().key().into(), fault.detail().into());
            text.with(
                "engine-fault",
                &[("name", player.into()), ("kind", kind), ("detail", detail)],
            )
        }
        MatchError::NeedsTime { player, .. } => {
            text.with("match-needs-time", &[("name", player.into())])
        }
        MatchError::InUse { path, .. } => text.with("match-in-use", &[file(path)]),
        MatchError::NotAMatch { path, game, .. } => {
            text.with("match-not-a-match", &[file(path), ("game", (*game).into())])
        }
        MatchError::Newer { path, .. } => text.with("match-newer", &[file(path)]),
        MatchError::OtherMatch { path, found, expected, .. } => text.with(
            "match-other",
            &[file(path), ("found", found.into()), ("expected", expected.into())],
        ),
        MatchError::NoOpenings { path, .. } => text.with("match-no-openings", &[file(path)]),
        _ => error.to_string(),
    }
}
