//! Imports files, folders or zip archives into a scratch library, and shows how each first move has fared.
//!
//! `cargo run --release -p tammi-library --example first_moves -- games.pdn`

use std::{ops::ControlFlow, path::PathBuf};

use tammi_core::Game;
use tammi_library::{Library, Tally};

const SAMPLE: &str = "1. 11-15 23-19 1-0\n\n1. 11-15 22-18 1/2-1/2\n\n1. 9-13 22-18 0-1";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scratch = tempfile::tempdir()?;
    let mut library = Library::open(scratch.path().join("games.sqlite"))?;
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let report = if paths.is_empty() {
        library.import_from("sample", SAMPLE.as_bytes(), |_| ControlFlow::Continue(()))?
    } else {
        library.import(&paths, |_| ControlFlow::Continue(()))?
    };
    println!("{} games added, {} rejected", report.added, report.rejected);

    for next in library.explore(&Game::new())?.moves {
        let Tally { black_wins, draws, white_wins, .. } = next.tally;
        println!("{}: +{black_wins} ={draws} -{white_wins}", next.mv);
    }
    Ok(())
}
