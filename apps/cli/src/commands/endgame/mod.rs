//! `tammi endgame`

mod build;
mod folder;
mod probe;
mod stats;
mod verify;
mod watch;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use tammi_endgame::Tables;
use tammi_store::Home;
use tammi_text::Text;

use self::folder::Folder;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder of the tables [default: `endgame` in Tammi's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    dir: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make the tables that are missing or damaged
    Build(build::Args),
    /// Check every stored value against its successors
    Verify,
    /// Count the wins, losses and draws of each ending
    Stats(stats::Args),
    /// Show the value of a position and of each legal move
    Probe(probe::Args),
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let path = match &args.dir {
        Some(dir) => dir.clone(),
        None => Home::find()?.endgame_dir(),
    };
    let name = path.to_string_lossy().into_owned();
    let folder = Folder { tables: Tables::open(path), name, is_default: args.dir.is_none(), text };
    if let Some(fault) = folder.tables.faults().first().filter(|_| !folder.is_default) {
        return Err(folder.explain(fault));
    }
    match &args.command {
        Command::Build(args) => build::run(args, &folder),
        Command::Verify => verify::run(&folder),
        Command::Stats(args) => stats::run(args, &folder),
        Command::Probe(args) => probe::run(args, &folder),
    }
}
