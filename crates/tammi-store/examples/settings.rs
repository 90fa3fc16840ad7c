//! Keeps a program's settings in a file with a version, and counts its runs there.
//!
//! `cargo run -p tammi-store --example settings -- settings.json`

use serde::{Deserialize, Serialize};
use tammi_store::Document;

#[derive(Default, Serialize, Deserialize)]
struct Settings {
    runs: u32,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scratch = tempfile::tempdir()?;
    let path = std::env::args_os().nth(1).map_or(scratch.path().join("settings.json"), Into::into);
    tammi_store::update(&path, |settings: &mut Settings| settings.runs += 1)?;
    print!("{}", std::fs::read_to_string(path)?);
    Ok(())
}
