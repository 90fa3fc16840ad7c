//! Traditional names, looked up by position so that transpositions count.

use std::sync::LazyLock;

use tammi_core::Position;

use crate::{replay, rows};

static NAMES: LazyLock<Vec<(&str, Position)>> = LazyLock::new(|| {
    rows(include_str!("../data/names.tsv"))
        .map(|[name, moves]| (name, replay(Position::START, moves).position()))
        .collect()
});

/// Every named opening, with the position that defines it.
pub fn opening_names() -> impl Iterator<Item = (&'static str, Position)> {
    NAMES.iter().copied()
}

/// The name of exactly this position.
pub fn opening_name(position: Position) -> Option<&'static str> {
    opening_names().find(|&(_, named)| named == position).map(|(name, _)| name)
}

/// The name of the last named position in a line of play, which is the most specific.
pub fn latest_opening_name(positions: impl IntoIterator<Item = Position>) -> Option<&'static str> {
    // No named opening has a king.
    positions
        .into_iter()
        .take_while(|position| position.crowned().is_empty())
        .filter_map(opening_name)
        .last()
}

/// What is compared of an opening's name: its letters and digits in lower case, without a leading "the". So
/// `skull cracker` and `The Skullcracker` are the same.
pub fn name_key(name: &str) -> String {
    let name = name.trim().to_lowercase();
    name.strip_prefix("the ").unwrap_or(&name).chars().filter(|it| it.is_alphanumeric()).collect()
}
