//! The server under load, on loopback.

use anyhow::Result;
use xshell::cmd;

use super::kit::Bench;
use crate::cargo::build_release;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let load = build_release(
        &bench.shell,
        &["--package", "tammi-server", "--example", "load", "--bins"],
        "load",
    )?;
    let server =
        bench.tammi.with_file_name(format!("tammi-server{}", std::env::consts::EXE_SUFFIX));
    Ok(cmd!(bench.shell, "{load} {server}").quiet().run()?)
}
