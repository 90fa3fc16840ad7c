//! `tammi library`

mod change;
mod explore;
mod filter;
mod import;
mod opponent;
mod search;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, anyhow};
use tammi_library::Library;
use tammi_text::{Text, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The library's file [default: library.sqlite in Tammi's data folder]
    #[arg(long, global = true, value_name = "DB")]
    db: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add the games of files, folders and zip archives, skipping duplicates
    Import(import::Args),
    /// List the games that meet every condition, one a line
    Search(search::Args),
    /// Show the moves played from a position, and how the games ended
    Explore(explore::Args),
    /// A player's results by ballot and side, their usual lines, and where they have lost
    Report(opponent::Args),
    /// List the spellings of players' names, with the number of games of each
    Players {
        /// Only those that a search for this finds
        name: Option<String>,
    },
    /// Take several spellings for one player's, in every search and report
    Join {
        /// Whole names, as `players` lists them
        #[arg(required = true, num_args = 2.., value_name = "NAME")]
        names: Vec<String>,
    },
    /// Part a spelling from those that it was joined to
    Part {
        /// A whole name, as `players` lists it
        name: String,
    },
    /// Print games in full
    Show(search::ShowArgs),
    /// Write the games that meet every condition to a file
    Export(search::ExportArgs),
    /// Change a game's tags, or replace the game
    Edit(change::EditArgs),
    /// Delete games
    Delete(change::DeleteArgs),
    /// List the names that --opening knows, with the number of games of each
    Openings,
    /// Replay every game, and check the indexes against them
    Verify,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    dispatch(args, text).map_err(|error| match error.downcast_ref() {
        Some(error) => anyhow!(text.library_error(error)),
        None => error,
    })
}

fn dispatch(args: &Args, text: &Text) -> Result<ExitCode> {
    let library = &mut match (&args.db, &args.command) {
        (None, _) => Library::open(crate::input::home(text)?.data_dir().join(Library::FILE_NAME)),
        (Some(path), Command::Import(_)) => Library::open(path),
        // A mistyped name should not pass for a library with no such games.
        (Some(path), _) => Library::open_existing(path),
    }?;
    match &args.command {
        Command::Import(args) => return import::run(args, library, text),
        Command::Search(args) => search::run(args, library, text)?,
        Command::Explore(args) => explore::run(args, library, text)?,
        Command::Report(args) => opponent::report(args, library, text)?,
        Command::Players { name } => {
            opponent::players(name.as_deref().unwrap_or_default(), library)?
        }
        Command::Join { names } => {
            library.join(names)?;
            opponent::players(&names[0], library)?;
        }
        Command::Part { name } => {
            library.part(name)?;
            opponent::players(name, library)?;
        }
        Command::Show(args) => search::show(args, library)?,
        Command::Export(args) => return search::export(args, library, text),
        Command::Edit(args) => change::edit(args, library, text)?,
        Command::Delete(args) => change::delete(args, library, text)?,
        Command::Openings => explore::openings(library)?,
        Command::Verify => {
            let count = library.verify()?;
            writeln!(io::stdout(), "{}", say!(text, "library-sound", count))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
