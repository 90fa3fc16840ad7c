//! Whole files, read and written with their names in any error.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use tammi_ai::Network;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    tammi_store::write_atomically(path, bytes).context("cannot write")
}

/// The network in a file, or else the built-in one.
pub(crate) fn network(path: Option<&Path>) -> Result<Network> {
    let Some(path) = path else { return Ok(Network::built_in()) };
    Network::from_bytes(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}
