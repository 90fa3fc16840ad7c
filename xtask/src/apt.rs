//! Installing the Debian packages that a chore needs.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Whether a program is there, and answers to this flag.
pub(crate) fn works(shell: &Shell, program: &str, flag: &str) -> bool {
    cmd!(shell, "{program} {flag}").quiet().ignore_stderr().read().is_ok()
}

pub(crate) fn install(shell: &Shell, packages: &[&str]) -> Result<()> {
    let as_root = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
    cmd!(shell, "{as_root} apt-get update -qq").run()?;
    let install = cmd!(shell, "{as_root} DEBIAN_FRONTEND=noninteractive apt-get install -y -qq");
    Ok(install.arg("--no-install-recommends").args(packages).run()?)
}
