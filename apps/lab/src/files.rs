//! Whole files, read and written with their names in any error.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use tammi_ai::Network;
use tammi_endgame::Tables;
use tammi_store::{Content, Output};

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = Output::create(path, Content::Data).context("cannot write")?;
    file.write_all(bytes).with_context(|| format!("cannot write {}", path.display()))?;
    if let Some(copy) = file.commit().context("cannot write")? {
        eprintln!("the old file is kept as {}", copy.display());
    }
    Ok(())
}

/// The network in a file, or else the built-in one.
pub(crate) fn network(path: Option<&Path>) -> Result<Network> {
    let Some(path) = path else { return Ok(Network::built_in()) };
    Network::from_bytes(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}

/// The endgame tables in a folder, which must have some.
pub(crate) fn tables(folder: &Path) -> Result<Tables> {
    let tables = Tables::open(folder);
    ensure!(tables.pieces() > 0, "there are no endgame tables in {}", folder.display());
    Ok(tables)
}
