//! Says in each language why a move is refused.
//!
//! `cargo run -p tammi-text --example refusal`

use tammi_core::Game;
use tammi_text::{Language, Text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new();
    game.play("11-15")?;
    game.play("22-18")?;
    let refusal = game.play("9-13").err().ok_or("the move was allowed")?;
    for &language in Language::ALL {
        println!("{}: {}", language.native_name(), Text::new(language).move_error(&refusal));
    }
    Ok(())
}
