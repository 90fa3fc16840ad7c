//! Plays one level against the level below, and gives the difference in Elo.
//!
//! `cargo run --release -p tammi-arena --example levels`

use tammi_arena::{Match, Pace};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut contest =
        Match::new("tammi,level=3".parse()?, "tammi,level=2".parse()?, Pace::Nodes(10_000));
    contest.pairs = Some(50);
    let summary = contest.play(|_| eprint!("."))?;

    let elo = summary.results().elo().ok_or("no games were played")?;
    println!(
        "\n+{} ={} -{}: {:+.0} Elo",
        summary.wins(),
        summary.draws(),
        summary.losses(),
        elo.lead
    );
    if let Some((low, high)) = elo.interval {
        println!("The 95% interval is from {low:+.0} to {high:+.0}.");
    }
    Ok(())
}
