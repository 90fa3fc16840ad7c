//! Builds the four-piece tables in memory, and plays First Position out with best play on both sides.
//!
//! `cargo run --release -p tammi-endgame --example first_position`

use tammi_core::Game;
use tammi_endgame::{Plan, Progress, Tables};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tables = Tables::in_memory();
    tables.build(Plan::new(4), &Progress::new())?;

    let mut game = Game::from_position("W:WK23,K27:B12,K28".parse()?);
    while let Some(&(mv, _)) = tables.moves(&game.position(), game.quiet_plies())?.first() {
        print!("{mv} ");
        game.play_move(mv)?;
    }
    println!("\n{} after {} plies", game.outcome().ok_or("the game goes on")?, game.moves().len());
    Ok(())
}
