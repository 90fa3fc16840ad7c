//! A review for a person to read.

use tammi_coach::Review;
use tammi_core::Side;
use tammi_pdn::Record;
use tammi_text::{Text, cited, printable, say};

/// The most columns of the graph.
const WIDTH: usize = 72;
/// Its rows, half above an even game and half below.
const HEIGHT: usize = 4;

pub(super) fn heading(title: &str, record: &Record) -> String {
    let tags = record.tags();
    let players = Side::BOTH.map(|side| tags.player(side).unwrap_or("?")).join(" - ");
    printable(&format!("{title}: {players}, {}", tags.result())).into_owned()
}

pub(crate) fn report(review: &Review, text: &Text) -> String {
    let errors =
        review.errors().map(|error| format!("  {:<15} {}", cited(error), text.judgement(error)));
    let marks = Side::BOTH.into_iter().filter_map(|side| text.review_marks(review, side));
    let graph =
        [say!(text, "review-graph", side = Side::Black)].into_iter().chain(graph(review.graph()));
    let theme = review.theme_to_practise(None);
    let advice = theme.map(|theme| say!(text, "recap-practise-command", theme = theme.key()));
    let parts: [Vec<_>; 4] = [
        text.review_story(review),
        errors.collect(),
        graph.collect(),
        marks.chain(advice).collect(),
    ];
    parts
        .iter()
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// A column for each ply, or for every few in a long game, filled as high as the expected result.
fn graph(expected: &[f32]) -> impl Iterator<Item = String> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let eighths = |it: &f32| ((it * 8.0 * HEIGHT as f32).round() as usize).max(1);
    let mut columns: Vec<_> =
        expected.iter().rev().step_by(expected.len().div_ceil(WIDTH).max(1)).map(eighths).collect();
    columns.reverse();
    (0..HEIGHT).rev().map(move |row| {
        let label = match row {
            0 => '0',
            _ if row == HEIGHT - 1 => '1',
            _ => ' ',
        };
        let cells: String =
            columns.iter().map(|height| BLOCKS[height.saturating_sub(8 * row).min(8)]).collect();
        format!("  {label} │{cells}")
    })
}
