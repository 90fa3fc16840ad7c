//! Checking that a program written against the last release still builds.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::cargo;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The crates to check [default: every published one]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let workspace = cargo::workspace(shell)?;
    let release = workspace.workspace_metadata["last-release"].as_str();
    let release = release.context("Cargo.toml has no `last-release` in [workspace.metadata]")?;
    let files = cmd!(shell, "git ls-tree -r --name-only {release}").read();
    let files = files.context("the last release is not in this clone; fetch the whole history")?;
    cmd!(shell, "cargo semver-checks --version")
        .quiet()
        .run()
        .context("install it with `cargo install --locked cargo-semver-checks`")?;

    // A crate that is newer than the release has promised nothing yet, and the apps offer no Rust interface.
    let was_released =
        |name: &str| files.lines().any(|it| it == format!("crates/{name}/Cargo.toml"));
    let published = workspace.packages.iter().filter(|package| cargo::is_published(package));
    let released: Vec<_> =
        published.map(|package| package.name.as_str()).filter(|name| was_released(name)).collect();
    for name in &args.crates {
        ensure!(released.contains(&name.as_str()), "{name} is not a released crate");
    }
    let is_chosen = |name: &&str| args.crates.is_empty() || args.crates.iter().any(|it| it == name);
    let packages = released.into_iter().filter(is_chosen).flat_map(|name| ["--package", name]);

    // Nothing may ever break, so a new version number is no excuse.
    cmd!(shell, "cargo semver-checks --baseline-rev {release} --release-type minor {packages...}")
        .run()?;
    Ok(())
}
