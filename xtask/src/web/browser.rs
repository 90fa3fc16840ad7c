//! Running the scripts of `apps/web/tests/browser`, which drive Chromium.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Runs one of the scripts that `apps/web/package.json` names, with these programs and folders in its environment.
pub(super) fn run(shell: &Shell, script: &str, paths: &[(&str, &Path)]) -> Result<()> {
    install_chromium(shell)?;
    let _inside = shell.push_dir("apps/web");
    cmd!(shell, "npm ci --no-audit --no-fund").run().context("this needs Node.js and npm")?;
    Ok(cmd!(shell, "npm run {script}").envs(paths.iter().copied()).run()?)
}

fn install_chromium(shell: &Shell) -> Result<()> {
    let works = |name: &str| cmd!(shell, "{name} --version").quiet().ignore_stderr().read().is_ok();
    if shell.var_os("CHROMIUM").is_some() || ["chromium", "google-chrome"].into_iter().any(works) {
        return Ok(());
    }
    let install = || -> Result<()> {
        let as_root = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
        cmd!(shell, "{as_root} apt-get update -qq").run()?;
        let packages = ["chromium", "fonts-dejavu-core"];
        Ok(cmd!(shell, "{as_root} DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends {packages...}").run()?)
    };
    install().context("install Chromium, or give its path in CHROMIUM")
}
