//! Reviews the first game of a file, and lists its errors with the better moves.
//!
//! `cargo run --release -p tammi-coach --example review -- game.pdn`

use tammi_coach::Reviewer;
use tammi_pdn::Reader;

const SAMPLE: &str = r#"[FEN "W:W21,23,27,29:B6,10,15,16"] 1... 27-24 2. 15-19 24x15 3. 10x26 1-0"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args_os().nth(1).map_or(Ok(SAMPLE.into()), std::fs::read)?;
    let entry = Reader::new(text.as_slice()).next().ok_or("the file has no game")??;
    let review = Reviewer::new().review(entry.record(), |_| {}).ok_or("the review was stopped")?;

    for error in review.errors() {
        let (number, side, mv) = (error.move_number(), error.side(), error.mv());
        println!("Move {number}, {side}'s {mv}: {}", error.verdict().key());
        if let Some((better, reason)) = error.better().first().zip(error.reason()) {
            println!("  {reason:?}; better was {better}");
        }
    }
    Ok(())
}
