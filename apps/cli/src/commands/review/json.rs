//! A review as a line of JSON, which is always in English.

use serde_json::{Value, json};
use tammi_coach::{Certainty, Finding, Judgement, Reason, Review};
use tammi_core::Side;
use tammi_pdn::Record;
use tammi_text::{Language, Text};

const ENGLISH: Text = Text::new(Language::English);

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

fn judged(judgement: &Judgement) -> Value {
    let reason = judgement.reason().filter(|reason| reason.is_concrete());
    json!({
        "ply": judgement.ply(),
        "move": judgement.mv(),
        "side": judgement.side(),
        "verdict": judgement.verdict().key(),
        "better": judgement.better().first(),
        "reason": reason.map(|reason| ENGLISH.reason(reason)),
        "reason_line": reason.map_or(&[][..], Reason::line),
        "star": judgement.is_starred(),
        "ballot": judgement.is_ballot(),
        "book": judgement.is_book(),
        "repeats": judgement.repeats(),
        "expected": rounded(judgement.expected()),
        "loss": rounded(judgement.loss()),
        "refutation": if judgement.verdict().is_error() { judgement.sequel() } else { &[] },
        "better_line": judgement.better(),
    })
}

fn found(finding: &Finding) -> Value {
    json!({
        "kind": finding.kind.key(),
        "ply": finding.ply,
        "message": ENGLISH.finding(finding),
        "moves": finding.line,
        "winner": finding.winner,
        "proved": finding.is_proved,
    })
}

pub(super) fn reviewed(number: usize, record: &Record, review: &Review) -> String {
    let [black, white] = Side::BOTH.map(|side| review.accuracy(side).map(rounded));
    let line = json!({
        "game": number,
        "result": record.tags().result().as_str(),
        "opening": review.opening(),
        "left_book": review.left_book().map(Judgement::ply),
        "turning_point": review.turning_point().map(Judgement::ply),
        "losing_move": review.losing_move().map(Judgement::ply),
        "certainty": review.certainty().map(Certainty::key),
        "other_suspect": review.other_suspect().map(Judgement::ply),
        "ballot": review.ballot().map(|it| json!({ "style": it.style().key(), "number": it.number() })),
        "left_library": review.left_library().map(Judgement::ply),
        "findings": review.findings().iter().map(found).collect::<Vec<_>>(),
        "accuracy": { "black": black, "white": white },
        "moves": review.moves().iter().map(judged).collect::<Vec<_>>(),
    });
    format!("{line}\n")
}

pub(super) fn refused(number: usize, error: &str) -> String {
    format!("{}\n", json!({ "game": number, "error": error, "moves": [], "findings": [] }))
}
