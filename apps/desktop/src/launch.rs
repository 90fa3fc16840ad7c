//! The command line.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser};
use tammi_text::Language;

use crate::window;

/// Play and study American checkers (English draughts) in a window
#[derive(Parser)]
#[command(version, args = tammi_manual::flags())]
struct Args {
    /// A PDN or JSON file of one game or many, to open
    file: Option<PathBuf>,

    /// The language, in place of the one in the settings
    #[arg(long, value_parser = PossibleValuesParser::new(Language::ALL.iter().map(|it| it.code())))]
    lang: Option<String>,
}

/// Runs the program.
pub fn main() -> ExitCode {
    // An outside engine's library is loaded by another run of this program, so its crash spares the window.
    if let [_, engine, flag, path] = &std::env::args_os().collect::<Vec<_>>()[..]
        && engine == "engine"
        && flag == "--library"
    {
        let served = tammi_arena::hub::serve_library(path.as_ref());
        return served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    if let Some(code) = tammi_manual::answer(Args::command) {
        return code;
    }
    let Args { file, lang } = tammi_manual::parse();
    let Err(error) = window::run(file.as_deref(), lang.as_deref()) else {
        return ExitCode::SUCCESS;
    };
    let language = lang.as_deref().and_then(Language::from_code).unwrap_or_else(Language::of_user);
    let error = tammi_manual::translate(&format!("error: {error}"), language);
    eprintln!("{error}");
    // On Windows there is no console for that to appear in.
    if cfg!(windows) && !io::stderr().is_terminal() {
        rfd::MessageDialog::new().set_title("Tammi").set_description(error).show();
    }
    ExitCode::FAILURE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_help_has_its_finnish() {
        assert_eq!(tammi_manual::untranslated(Args::command()), [""; 0]);
    }
}
