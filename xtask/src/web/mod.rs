//! `cargo xtask web`: building, serving, testing and measuring the site.

mod browser;
mod site;
mod toolchain;

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use self::toolchain::{TARGET, Toolchain};
use crate::cargo;

/// The folder in `target` for what is installed or generated on the way.
const TOOLS: &str = "web-tools";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Build quickly, and leave the site large
    #[arg(long)]
    dev: bool,
    /// Then serve it with tammi-server
    #[arg(long, group = "then")]
    serve: bool,
    /// Then lint it, and play it in Chromium
    #[arg(long, group = "then")]
    test: bool,
    /// Then measure its size, speed and memory in Chromium
    #[arg(long, group = "then", conflicts_with = "dev")]
    measure: bool,
    /// Then photograph every screen into target/web-screens, and take the README's picture
    #[arg(long, group = "then")]
    screenshots: bool,
}

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let site = build(shell, args.dev)?;
    let target = cargo::target(shell)?;
    if args.serve {
        cmd!(shell, "cargo run --locked --package tammi-server -- --web {site}").run()?;
    } else if args.measure {
        let tammi = cargo::build_tammi(shell)?;
        browser::run(shell, "measure", &[("TAMMI_SITE", &site), ("TAMMI", &tammi)])?;
    } else if args.test || args.screenshots {
        if args.test {
            let clippy = Toolchain::find(shell, &target.join(TOOLS))?.cargo(shell, "clippy")?;
            let profile = profile(args.dev);
            // The other crates are linted for the machine's own target, by the usual Rust.
            clippy.args(["--profile", profile, "--no-deps", "--", "-D", "warnings"]).run()?;
        }
        // With the whole workspace chosen, the server is the one that `cargo test --workspace` has built.
        cmd!(shell, "cargo test --locked --workspace --no-run --test it").run()?;
        let server = target.join("debug/tammi-server");
        let script = if args.test { "test" } else { "screenshots" };
        browser::run(shell, script, &[("TAMMI_SITE", &site), ("TAMMI_SERVER", &server)])?;
    }
    Ok(())
}

fn profile(is_dev: bool) -> &'static str {
    if is_dev { "web-dev" } else { "web-release" }
}

/// Builds the site, and gives its folder.
pub(crate) fn build(shell: &Shell, is_dev: bool) -> Result<PathBuf> {
    let (target, profile) = (cargo::target(shell)?, profile(is_dev));
    let rustc = Toolchain::find(shell, &target.join(TOOLS))?.cargo(shell, "rustc")?;
    rustc.args(["--crate-type", "cdylib", "--profile", profile]).run()?;
    let module = target.join(TARGET).join(profile).join("tammi_web.wasm");
    let (bindings, site) = (target.join(TOOLS).join("bindings"), target.join("web"));
    let tool = ["--package", "xtask-bindgen", "--features", "tool", "--profile", "web-tool"];
    cmd!(shell, "cargo run --quiet --locked {tool...} -- {module} {bindings}").run()?;
    site::assemble(shell, &bindings, &site)?;
    println!("wrote {}", site.display());
    Ok(site)
}
