//! `cargo xtask python`: building, checking and timing the Python package, in an environment of its own.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::cargo;

/// The packages that it is timed beside. Both are imported as `draughts`, so each has a folder of its own.
const PEERS: [(&str, &str); 2] = [("pydraughts", "0.6.7"), ("py-draughts", "1.10.1")];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Build it unoptimised, and run pytest, ruff, mypy and stubtest
    #[arg(long)]
    test: bool,
    /// Then time it beside its peers, on this large file of games
    #[arg(long, value_name = "FILE", conflicts_with = "test")]
    bench: Option<PathBuf>,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let target = cargo::target(shell)?;
    let (tools, wheels) = (target.join("python-tools"), target.join("wheels"));
    let (system, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let python = tools.join(programs).join("python");
    if !tools.join(programs).exists() {
        cmd!(shell, "{system} -m venv {tools}").run().context("this needs Python, with venv")?;
    }
    let install =
        || cmd!(shell, "{python} -m pip install -q --disable-pip-version-check --no-compile");
    let _inside = shell.push_dir("apps/python");
    install().args(["-r", "requirements-dev.txt"]).run()?;

    shell.remove_path(&wheels)?;
    let profile = if args.test { "dev" } else { "release" };
    cmd!(
        shell,
        "{python} -m maturin build --profile {profile} --interpreter {python} --out {wheels}"
    )
    .run()?;
    install().args(["--force-reinstall", "--no-deps"]).args(shell.read_dir(&wheels)?).run()?;

    if args.test {
        for check in
            ["pytest -q", "ruff check", "ruff format --check", "mypy", "mypy.stubtest tammi"]
        {
            cmd!(shell, "{python} -m").args(check.split(' ')).run()?;
        }
    }
    if let Some(archive) = &args.bench {
        let archive = path::absolute(archive)?;
        let time = |name: &str, folder: &Path| {
            cmd!(shell, "{python} bench.py {name} {archive}")
                .env("PYTHONPATH", folder)
                .quiet()
                .run()
        };
        for (name, version) in PEERS.iter().filter(|(name, _)| !tools.join(name).exists()) {
            install()
                .arg("--target")
                .arg(tools.join(name))
                .arg(format!("{name}=={version}"))
                .run()?;
        }
        time("tammi", "".as_ref())?;
        PEERS.iter().try_for_each(|(name, _)| time(name, &tools.join(name)))?;
    }
    Ok(())
}
