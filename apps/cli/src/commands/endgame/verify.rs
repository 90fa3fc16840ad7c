//! `tammi endgame verify`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use tammi_text::say;

use super::{Folder, grouped, note, watch::watch};

pub(super) fn run(folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, text, .. } = folder;
    let found = watch(text, |progress| tables.verify(progress));
    let found = found.map_err(|error| folder.explain(&error))?;
    ensure!(found.tables > 0 || !found.faults.is_empty(), folder.no_tables());
    let written = writeln!(
        io::stdout(),
        "{}",
        say!(text, "endgame-verified", tables = found.tables, positions = grouped(found.positions))
    );
    if found.unchecked > 0 {
        note(&say!(text, "endgame-unchecked", count = found.unchecked));
    }
    // A failed check must fail even when nobody reads the output.
    if found.faults.is_empty() {
        written?;
    }
    Ok(folder.report(&found.faults))
}
