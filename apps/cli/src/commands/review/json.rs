//! A review as a line of JSON, which is always in English.

use serde_json::{Value, json};
use tammi_coach::{Judgement, Review};
use tammi_core::Side;
use tammi_pdn::Record;
use tammi_text::{Language, Text};

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

fn judged(judgement: &Judgement) -> Value {
    json!({
        "ply": judgement.ply(),
        "move": judgement.mv(),
        "side": judgement.side(),
        "verdict": judgement.verdict().key(),
        "better": judgement.better().first(),
        "reason": judgement.reason().map(|reason| Text::new(Language::English).reason(reason)),
        "expected": rounded(judgement.expected()),
        "loss": rounded(judgement.loss()),
        "refutation": if judgement.verdict().is_error() { judgement.sequel() } else { &[] },
        "better_line": judgement.better(),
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
        "accuracy": { "black": black, "white": white },
        "moves": review.moves().iter().map(judged).collect::<Vec<_>>(),
    });
    format!("{line}\n")
}

pub(super) fn refused(number: usize, error: &str) -> String {
    format!("{}\n", json!({ "game": number, "error": error, "moves": [] }))
}
