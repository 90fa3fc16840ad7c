//! Searches a position for a second, and shows the best line at each depth.
//!
//! `cargo run --release -p tammi-ai --example best_move -- W:W18,22,23,32:B6,10,11`

use std::time::Duration;

use tammi_ai::{
    Engine, Limit, Search,
    tammi_core::{Game, Position},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let position = std::env::args().nth(1).map_or(Ok(Position::START), |fen| fen.parse())?;
    let search = Search::new(Limit::time(Duration::from_secs(1)));
    let analysis = Engine::new().search_with(&Game::from_position(position), &search, |so_far| {
        let line: Vec<_> =
            so_far.lines()[0].moves().iter().take(8).map(ToString::to_string).collect();
        println!("{:>3}  {}  {}", so_far.depth(), so_far.score(), line.join(" "));
    });
    println!("Play {}.", analysis.best_move().ok_or("the game is over")?);
    Ok(())
}
