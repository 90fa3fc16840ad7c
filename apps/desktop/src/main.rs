//! `tammi-desktop`: checkers in a window.

// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Play and study American checkers (English draughts) in a window
#[derive(Parser)]
#[command(version)]
struct Args {
    /// A PDN or JSON file of one game or many, to open
    file: Option<PathBuf>,

    /// The language, in place of the one in the settings
    #[arg(long, value_parser = ["en", "fi"])]
    lang: Option<String>,
}

fn main() -> ExitCode {
    // An outside engine's library is loaded by another run of this program, so its crash spares the window.
    if let [_, engine, flag, path] = &std::env::args_os().collect::<Vec<_>>()[..]
        && engine == "engine"
        && flag == "--library"
    {
        let served = tammi_arena::hub::serve_library(path.as_ref());
        return served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let Args { file, lang } = Args::parse();
    match tammi_desktop::run(file.as_deref(), lang.as_deref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
