//! `tammi`: play and study checkers in a terminal or a script.

mod arguments;
mod commands;
mod diagnostics;
mod input;
mod output;
mod report;

use std::process::ExitCode;

use clap::Parser;
use tammi_text::{Language, Text};

/// American checkers (English draughts). With no command, starts a game against the computer.
#[derive(Parser)]
#[command(name = "tammi", version)]
struct Cli {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = arguments::language())]
    lang: Option<Language>,

    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let text = Text::new(cli.lang.unwrap_or_else(Language::of_user));
    cli.command.run(&text).unwrap_or_else(|error| report::failure(&text, &error))
}
