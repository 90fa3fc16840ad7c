//! `cargo xtask`: the workspace's chores.

mod bench;
mod cargo;
mod ci;
mod corpus;
mod dist;
mod package;
mod screenshots;
mod semver;
mod web;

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
    /// Make this system's archive, and on Linux a Debian package, in target/dist
    Dist,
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
        Task::Dist => dist::run(&shell),
        Task::Bench(args) => bench::run(shell, &args),
        Task::Corpus(args) => corpus::run(&shell, &args),
        Task::Screenshots => screenshots::run(&shell),
        Task::Web(args) => web::run(&shell, &args),
    }
}
