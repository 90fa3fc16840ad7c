//! Running the scripts of `apps/web/tests/browser`, which drive Chromium.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::apt;

/// Runs one of the scripts that `apps/web/package.json` names, with these programs and folders in its environment.
pub(super) fn run(shell: &Shell, script: &str, paths: &[(&str, &Path)]) -> Result<()> {
    install_chromium(shell)?;
    let _inside = shell.push_dir("apps/web");
    cmd!(shell, "npm ci --no-audit --no-fund").run().context("this needs Node.js and npm")?;
    Ok(cmd!(shell, "npm run {script}").envs(paths.iter().copied()).run()?)
}

fn install_chromium(shell: &Shell) -> Result<()> {
    let works = |name| apt::works(shell, name, "--version");
    if shell.var_os("CHROMIUM").is_some() || ["chromium", "google-chrome"].into_iter().any(works) {
        return Ok(());
    }
    apt::install(shell, &["chromium", "fonts-dejavu-core"])
        .context("install Chromium, or give its path in CHROMIUM")
}
