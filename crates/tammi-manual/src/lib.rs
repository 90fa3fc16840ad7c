#![doc = include_str!("../README.md")]

mod phrasebook;
mod usage;

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Arg, Command, ValueHint, value_parser};
use clap_complete::Shell;

#[doc(hidden)]
pub use {
    phrasebook::{translate, translate_for_user},
    usage::{exit, parse, untranslated},
};

const COMPLETIONS: &str = "completions";
const MAN_PAGES: &str = "man-pages";

/// The two flags, for the program's own help to list.
pub fn flags() -> [Arg; 2] {
    let flag = |name| Arg::new(name).long(name).exclusive(true).help_heading("Installing");
    [
        flag(COMPLETIONS)
            .value_name("SHELL")
            .value_parser(value_parser!(Shell))
            .help("Print a script that completes this program's arguments"),
        flag(MAN_PAGES)
            .value_name("DIR")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::DirPath)
            .help("Write this program's man pages into a folder"),
    ]
}

/// If the program's first argument is one of the [`flags`], does what it asks and gives the exit code.
///
/// A wrong use of the flag ends the program, as any wrong call does with clap.
pub fn answer(program: impl FnOnce() -> Command) -> Option<ExitCode> {
    let first = env::args_os().nth(1)?;
    let name = first.to_str()?.strip_prefix("--")?.split('=').next()?;
    if ![COMPLETIONS, MAN_PAGES].contains(&name) {
        return None;
    }
    let asked = Command::new("").args(flags()).get_matches();
    let done = match asked.get_one(COMPLETIONS) {
        Some(&shell) => print_completions(program(), shell),
        None => write_pages(program(), asked.get_one::<PathBuf>(MAN_PAGES)?),
    };
    Some(match done {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    })
}

fn print_completions(mut program: Command, shell: Shell) -> io::Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let (name, mut script) = (program.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut program, name, &mut script);
    io::stdout().write_all(&script)
}

fn write_pages(program: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(program, folder))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", folder.display())))
}
