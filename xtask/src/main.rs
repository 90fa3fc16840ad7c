//! `cargo xtask`: the workspace's chores.

mod apt;
mod bench;
mod cargo;
mod ci;
mod corpus;
mod dist;
mod package;
mod python;
mod screenshots;
mod semver;
mod web;
mod windows;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Checks, benchmarks and other chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the tests, rustfmt, clippy, the type check and the docs build
    Ci,
    /// Check that no crate has broken since the last release, by its public items and the release's own examples
    Semver(semver::Args),
    /// Pack the published crates, and build each from its package
    Package,
    /// Make this system's archive, and a Debian package or a macOS app bundle, in target/dist
    Dist(dist::Args),
    /// Make the zip file and the installer for Windows in target/windows, and install the tools that this needs
    Windows(windows::Args),
    /// Build the Python wheel into target/wheels
    Python(python::Args),
    /// Measure a release build
    Bench(bench::Args),
    /// Compare the reading of real game files with a table of the right answers
    Corpus(corpus::Args),
    /// Take the manual's picture of the desktop app
    Screenshots,
    /// Build the site into target/web, and install the tools that this needs
    Web(web::Args),
}

fn main() -> Result<()> {
    semver::stand_in_for_rustdoc()?;
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""));
    match Task::parse() {
        Task::Ci => ci::run(&shell),
        Task::Semver(args) => semver::run(&shell, &args),
        Task::Package => package::run(&shell),
        Task::Dist(args) => dist::run(&shell, &args),
        Task::Windows(args) => windows::run(&shell, &args),
        Task::Python(args) => python::run(&shell, &args),
        Task::Bench(args) => bench::run(shell, &args),
        Task::Corpus(args) => corpus::run(&shell, &args),
        Task::Screenshots => screenshots::run(&shell),
        Task::Web(args) => web::run(&shell, &args),
    }
}
