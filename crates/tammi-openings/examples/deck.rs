//! Lists the three-move deck, with the traditional names.
//!
//! `cargo run -p tammi-openings --example deck`

use tammi_openings::{Style, latest_opening_name};

fn main() {
    for ballot in Style::ThreeMove.deck() {
        let moves: Vec<_> = ballot.game().moves().iter().map(ToString::to_string).collect();
        let name = latest_opening_name(ballot.game().positions().iter().copied());
        println!("{:>3}  {:<18} {}", ballot.number(), moves.join(" "), name.unwrap_or_default());
    }
}
