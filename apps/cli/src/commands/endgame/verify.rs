//! `tammi endgame verify`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};

use super::{Folder, grouped, note, watch::watch};

pub(super) fn run(folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, text, .. } = folder;
    let found = watch(text, |progress| tables.verify(progress));
    let found = found.map_err(|error| folder.explain(&error))?;
    ensure!(found.tables > 0 || !found.faults.is_empty(), folder.no_tables());
    let values = [("tables", found.tables.into()), ("positions", grouped(found.positions).into())];
    let written = writeln!(io::stdout(), "{}", text.with("endgame-verified", &values));
    if found.unchecked > 0 {
        note(&text.with("endgame-unchecked", &[("count", found.unchecked.into())]));
    }
    // A failed check must fail even when nobody reads the output.
    if found.faults.is_empty() {
        written?;
    }
    Ok(folder.report(&found.faults))
}
