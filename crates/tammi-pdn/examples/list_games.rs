//! Lists the games of a PDN or JSON file, with what is wrong in any of them.
//!
//! `cargo run -p tammi-pdn --example list_games -- games.pdn`

use std::{fs::File, io::Read};

use tammi_pdn::{Reader, tammi_core::Side};

const SAMPLE: &str =
    r#"[Black "Player A"] 1. 11-15 23-19 1-0  [Black "Player B"] 1. 11-15 22-18 2. 9-13 *"#;

fn main() -> std::io::Result<()> {
    let source: Box<dyn Read> = match std::env::args_os().nth(1) {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(SAMPLE.as_bytes()),
    };
    for entry in Reader::new(source) {
        let entry = entry?;
        let (tags, plies) = (entry.record().tags(), entry.record().main_line().count());
        let [black, white] = Side::BOTH.map(|side| tags.player(side).unwrap_or("?"));
        println!(
            "{}. {black:?} against {white:?}: {} after {plies} plies",
            entry.number(),
            tags.result()
        );
        if let Some(error) = entry.error() {
            println!("   {error}");
        }
    }
    Ok(())
}
