//! `tammi endgame`

mod build;
mod probe;
mod stats;
mod verify;
mod watch;

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, anyhow};
use tammi_endgame::{Error, Plan, Tables};
use tammi_store::Home;
use tammi_text::{Text, say};

use crate::output::note;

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

/// The tables that a command works on, and how to speak of them.
struct Folder<'a> {
    tables: Tables,
    name: String,
    is_default: bool,
    text: &'a Text,
}

impl Folder<'_> {
    fn explain(&self, error: &Error) -> anyhow::Error {
        anyhow!(self.text.endgame_error(error))
    }

    /// What to type to get tables of this many pieces here.
    fn build_command(&self, pieces: usize) -> String {
        let command = format!("tammi endgame build --pieces {}", pieces.max(Plan::BASIC_PIECES));
        let is_plain = self.name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
        match (self.is_default, is_plain) {
            (true, _) => command,
            (false, true) => format!("{command} --dir {}", self.name),
            (false, false) => format!("{command} --dir '{}'", self.name.replace('\'', r"'\''")),
        }
    }

    fn no_tables(&self) -> String {
        say!(self.text, "endgame-none", path = &self.name, command = self.build_command(5))
    }

    /// Names each bad file, though only the first few of those that an unfinished build has yet to make.
    fn report(&self, faults: &[Error]) -> ExitCode {
        const NAMED: usize = 10;
        let (missing, bad): (Vec<_>, Vec<_>) =
            faults.iter().partition(|fault| matches!(fault, Error::Missing { .. }));
        for fault in bad.iter().chain(missing.iter().take(NAMED)) {
            note(&self.text.endgame_error(fault));
        }
        if missing.len() > NAMED {
            note(&say!(self.text, "endgame-more-missing", count = missing.len() - NAMED));
        }
        if faults.is_empty() {
            return ExitCode::SUCCESS;
        }
        let command = self.build_command(self.tables.pieces());
        note(&say!(self.text, "endgame-how-to-mend", command));
        ExitCode::FAILURE
    }
}

/// A number with its thousands set apart by spaces, which reads the same in both languages.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{} {:03}", grouped(number / 1000), number % 1000),
    }
}
