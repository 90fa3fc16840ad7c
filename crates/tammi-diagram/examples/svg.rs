//! Prints a position as SVG, with an arrow for each legal move.
//!
//! `cargo run -p tammi-diagram --example svg -- B:W6,7,14,15:B2 > shot.svg`

use tammi_core::Position;
use tammi_diagram::{Diagram, Style};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let position = std::env::args().nth(1).map_or(Ok(Position::START), |fen| fen.parse())?;
    let mut diagram = Diagram::new(position, Style::default().seen_by(position.turn()));
    for mv in position.legal_moves() {
        diagram = diagram.arrow(mv.path().iter().copied());
    }
    print!("{}", diagram.to_svg());
    Ok(())
}
