//! `tammi endgame verify`

use std::{io::Write, process::ExitCode};

use anyhow::{Result, ensure};
use tammi_text::say;

use super::{
    folder::{Folder, grouped},
    watch::watch,
};
use crate::output::{Stdout, note};

pub(super) fn run(folder: &Folder) -> Result<ExitCode> {
    let Folder { tables, text, .. } = folder;
    let found = watch(text, |progress| tables.verify(progress));
    let found = found.map_err(|error| folder.explain(&error))?;
    ensure!(found.tables > 0 || !found.faults.is_empty(), folder.no_tables());
    let (tables, positions) = (found.tables, grouped(found.positions));
    writeln!(Stdout::default(), "{}", say!(text, "endgame-verified", tables, positions))?;
    if found.unchecked > 0 {
        note(&say!(text, "endgame-unchecked", count = found.unchecked));
    }
    Ok(folder.report(&found.faults))
}
