//! Packing the published crates as a registry would get them, and building each from its package.

use std::fs;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::cargo;

/// The most that a registry takes.
const LARGEST_BYTES: u64 = 10_000_000;

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let workspace = cargo::workspace(shell)?;
    let published: Vec<_> =
        workspace.packages.iter().filter(|it| cargo::is_published(it)).collect();
    let packages = published.iter().flat_map(|package| ["--package", package.name.as_str()]);
    cmd!(shell, "cargo package --locked {packages...}").run()?;
    for package in published {
        let name = format!("{}-{}.crate", package.name, package.version);
        let bytes = fs::metadata(workspace.target_directory.join("package").join(&name))?.len();
        println!("{name:<32} {:>6} kB", bytes.div_ceil(1000));
        ensure!(bytes < LARGEST_BYTES, "{name} is too large");
    }
    Ok(())
}
