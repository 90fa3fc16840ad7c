//! Lines of play, and results, as they are printed.

use tammi_core::{Game, Move, Side};
use tammi_pdn::Results;

/// Moves with spaces between them.
pub fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// A line with its move numbers: `1. 11-15 23-19 2. 8-11`.
pub fn numbered_line(line: &Game) -> String {
    numbered_from((1, line.start().turn()), line.moves())
}

/// The same, from a side's move of some number.
pub(crate) fn numbered_from((number, side): (usize, Side), moves: &[Move]) -> String {
    let word = |(ply, mv): (usize, &Move)| match ply % 2 {
        0 => format!("{}. {mv}", number + ply / 2),
        _ if ply == side.index() => format!("{number}... {mv}"),
        _ => mv.to_string(),
    };
    (side.index()..).zip(moves).map(word).collect::<Vec<_>>().join(" ")
}

/// Wins, draws and losses in little room: `+3 =5 -1`. It is empty if there are no games.
pub fn short_results(results: Results) -> String {
    let Results { games, wins, draws, losses, .. } = results;
    if games == 0 { String::new() } else { format!("+{wins} ={draws} -{losses}") }
}
