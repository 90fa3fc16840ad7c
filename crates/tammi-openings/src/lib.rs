#![doc = include_str!("../README.md")]

mod ballot;
mod find;
mod names;

pub use ballot::{Ballot, Style};
pub use find::move_words;
pub use names::{latest_opening_name, name_key, opening_name, opening_names};

use tammi_core::{Game, Position};

/// The rows of a built-in table, without its header.
fn rows<const COLUMNS: usize>(
    table: &'static str,
) -> impl Iterator<Item = [&'static str; COLUMNS]> {
    table.lines().skip(1).map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().expect("a built-in row has every column"))
    })
}

fn replay(start: Position, moves: &str) -> Game {
    let mut game = Game::from_position(start);
    for text in moves.split(' ') {
        game.play(text).expect("a built-in opening is legal");
    }
    game
}
