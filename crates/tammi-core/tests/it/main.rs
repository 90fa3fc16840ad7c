//! The rules, through the public interface.

mod fen;
mod perft;
mod reference;
mod refusals;
mod rules;

use tammi_core::{Game, Position};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// The legal moves as text, sorted.
fn moves(fen: &str) -> Vec<String> {
    let mut moves: Vec<_> = position(fen).legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves
}

fn played(fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(position(fen));
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

const START: &str = "B:W21-32:B1-12";
