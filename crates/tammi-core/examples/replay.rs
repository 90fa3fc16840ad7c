//! Plays some moves, and shows the board and the legal replies, or why a move is refused.
//!
//! `cargo run -p tammi-core --example replay -- 11-15 22-18`

use tammi_core::{Game, Side, Square};

fn main() {
    let mut game = Game::new();
    for text in std::env::args().skip(1) {
        if let Err(refusal) = game.play(&text) {
            println!("{text} is refused: {refusal}");
            break;
        }
    }

    let position = game.position();
    for row in 0..8 {
        let cell = |column| match Square::at(row, column).map(|square| position.piece_at(square)) {
            None => "  ",
            Some(None) => " .",
            Some(Some(piece)) => match (piece.side(), piece.is_king()) {
                (Side::Black, false) => " b",
                (Side::Black, true) => " B",
                (Side::White, false) => " w",
                (Side::White, true) => " W",
            },
        };
        println!("{}", (0..8).map(cell).collect::<String>());
    }

    let moves: Vec<_> = position.sorted_moves().iter().map(ToString::to_string).collect();
    match game.outcome() {
        Some(outcome) => println!("{outcome}"),
        None => println!("{} to move: {}", position.turn(), moves.join(" ")),
    }
}
