//! A match's progress, result and errors for people.

use std::path::Path;

use tammi_arena::{MatchError, Sprt, Summary};
use tammi_text::{Text, Value, printable, say};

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
    let Some(elo) = results.elo() else { return vec![say!(text, "match-no-games")] };
    let [first, second] = summary.names().map(printable);
    let lead = ("lead", signed(elo.lead).into());
    let mut lines = vec![
        say!(text, "match-players", first, second),
        say!(
            text,
            "match-games",
            games = 2 * results.pairs(),
            wins = summary.wins(),
            draws = summary.draws(),
            losses = summary.losses()
        ),
        say!(text, "match-pairs", counts = results.0.map(|n| n.to_string()).join(" ")),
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
        lines.extend((count > 0).then(|| say!(text, id, count)));
    }
    lines
}

fn test(text: &Text, summary: &Summary, sprt: Sprt) -> String {
    let figure = |figure: f64| Value::from(format!("{figure:.2}"));
    say!(
        text,
        "match-sprt",
        elo0 = sprt.hypotheses().0,
        elo1 = sprt.hypotheses().1,
        ratio = figure(sprt.ratio(summary.results())),
        lower = figure(sprt.bounds().0),
        upper = figure(sprt.bounds().1),
        verdict = sprt.verdict(summary.results()).map_or("none", verdict_key)
    )
}

fn time_used(text: &Text, summary: &Summary, player: usize) -> String {
    let effort = summary.efforts()[player];
    let seconds = effort.time.as_secs_f64();
    say!(
        text,
        if effort.nodes > 0 { "match-time-and-speed" } else { "match-time" },
        name = printable(summary.names()[player]),
        each = format!("{:.2}", 1000.0 * seconds / effort.moves.max(1) as f64),
        moves = effort.moves,
        total = format!("{seconds:.1}"),
        speed = format!("{:.2}", effort.nodes as f64 / seconds / 1e6)
    )
}

fn forfeits(text: &Text, summary: &Summary, player: usize) -> Option<String> {
    Some(say!(
        text,
        "match-forfeits",
        name = printable(summary.names()[player]),
        count = summary.forfeits()[player],
        reason = printable(summary.last_forfeits()[player]?)
    ))
}

pub(super) fn error(text: &Text, error: &MatchError) -> String {
    let file = |path: &Path| path.display().to_string();
    match error {
        MatchError::Player { player, fault, .. } => {
            say!(
                text,
                "engine-fault",
                name = player,
                kind = fault.kind().key(),
                detail = fault.detail()
            )
        }
        MatchError::NeedsTime { player, .. } => {
            say!(text, "match-needs-time", name = player)
        }
        MatchError::NoTables { path, .. } => say!(text, "match-no-tables", folder = file(path)),
        MatchError::InUse { path, .. } => say!(text, "match-in-use", file = file(path)),
        MatchError::NotAMatch { path, game, .. } => {
            say!(text, "match-not-a-match", file = file(path), game = *game)
        }
        MatchError::Newer { path, .. } => say!(text, "match-newer", file = file(path)),
        MatchError::OtherMatch { path, found, expected, .. } => {
            say!(text, "match-other", file = file(path), found, expected)
        }
        MatchError::NoOpenings { path, .. } => say!(text, "match-no-openings", file = file(path)),
        MatchError::Io { path, error, .. } => format!("{}: {}", file(path), text.io_error(error)),
        _ => error.to_string(),
    }
}
