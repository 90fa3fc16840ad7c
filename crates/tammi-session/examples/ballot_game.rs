//! Drives a game with a ballot, clocks and an agreed draw, and prints its events and its record.
//!
//! `cargo run -p tammi-session --example ballot_game`

use std::time::Duration;

use tammi_core::Side;
use tammi_openings::Style;
use tammi_session::{Command, Options, Session};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::default();
    (options.style, options.lot) = (Style::ThreeMove, 100);
    options.time_control = Some("5+3".parse()?);
    let mut session = Session::new(&options);

    // Each player takes seven seconds to choose the first legal move.
    let mut now = Duration::ZERO;
    for _ in 0..4 {
        now += Duration::from_secs(7);
        session.apply(Command::Play(session.game().position().sorted_moves()[0]), now)?;
    }
    for command in [Command::OfferDraw(Side::White), Command::AcceptDraw(Side::Black)] {
        println!("{:?}", session.apply(command, now)?);
    }
    print!("\n{}", session.record());
    Ok(())
}
