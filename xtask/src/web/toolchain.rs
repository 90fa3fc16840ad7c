//! Finding or installing a Rust that compiles to WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest that builds Tammi and for which conda-forge has the target.
const CONDA_RUST: &str = "1.96.0";

/// The folder of a Rust of our own, unless the usual one will do.
pub(super) struct Toolchain(Option<PathBuf>);

impl Toolchain {
    /// Takes the usual Rust if it has the target or rustup can add it, and else installs conda-forge's in `tools`.
    pub(super) fn find(shell: &Shell, tools: &Path) -> Result<Self> {
        let (prefix, libraries) =
            (tools.join("rust"), cmd!(shell, "rustc --print target-libdir --target {TARGET}"));
        if Path::new(&libraries.read()?).exists() {
            return Ok(Self(None));
        }
        if !prefix.join("lib/rustlib").join(TARGET).exists() {
            if cmd!(shell, "rustup target add {TARGET}").run().is_ok() {
                return Ok(Self(None));
            }
            let host = cmd!(shell, "rustc --print host-tuple").read()?;
            let packages =
                ["rust".into(), format!("rust-std-{host}"), format!("rust-std-{TARGET}")]
                    .map(|name| format!("{name}={CONDA_RUST}"));
            cmd!(
                shell,
                "micromamba create -q -y -p {prefix} -c conda-forge --no-deps {packages...}"
            )
            .run()
            .with_context(|| format!("neither rustup nor micromamba could install {TARGET}"))?;
        }
        Ok(Self(Some(prefix.join("bin"))))
    }

    /// A Cargo command for the site's package.
    pub(super) fn cargo<'a>(&self, shell: &'a Shell, command: &str) -> Result<Cmd<'a>> {
        let usual = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(self.0.iter().cloned().chain(env::split_paths(&usual)))?;
        let cargo = self.0.as_ref().map_or("cargo".into(), |bin| bin.join("cargo"));
        let command =
            cmd!(shell, "{cargo} {command} --locked --package tammi-web --target {TARGET}");
        // Flags from the environment would replace the configured ones, which turn SIMD on.
        Ok(command.env("PATH", path).env_remove("RUSTFLAGS"))
    }
}
