//! Everything that a change has to pass.

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --workspace --locked").run()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --all-features --locked -- -D warnings")
        .run()?;
    cmd!(shell, "cargo check --workspace --locked").run()?;
    cmd!(shell, "cargo doc --workspace --no-deps --all-features --locked")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    Ok(())
}
