//! `tammi`: play and study checkers in a terminal or a script.

mod arguments;
mod columns;
mod commands;
mod desk;
mod diagnostics;
mod input;
mod interrupt;
mod line;
mod pupil;
mod repertoire;
mod sheet;
mod table;
mod tables;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser};
use tammi_term::app::{flags, output, report};
use tammi_text::{Language, Text};

/// American checkers (English draughts). With no command, starts a game against the computer.
#[derive(Parser)]
#[command(name = "tammi", version, override_usage = "tammi [OPTIONS] [COMMAND]", args = tammi_manual::flags())]
struct Cli {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = flags::language())]
    lang: Option<Language>,

    #[command(subcommand)]
    command: commands::Command,
}

/// A call that names no command is a call of `play`.
fn parse(mut arguments: Vec<OsString>) -> Cli {
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        let first = arguments.get(1).map(|argument| argument.to_string_lossy());
        let names_a_command =
            arguments.iter().skip(1).any(|word| Cli::command().find_subcommand(word).is_some());
        if first
            .is_some_and(|first| names_a_command || !first.starts_with('-') || !error.use_stderr())
        {
            tammi_manual::exit(Cli::command(), &arguments, error);
        }
        arguments.insert(arguments.len().min(1), "play".into());
        Cli::try_parse_from(&arguments)
            .unwrap_or_else(|error| tammi_manual::exit(Cli::command(), &arguments, error))
    })
}

fn main() -> ExitCode {
    if let Some(code) = tammi_manual::answer(Cli::command) {
        return code;
    }
    let cli = parse(env::args_os().collect());
    let text = Text::new(cli.lang.unwrap_or_else(Language::of_user));
    cli.command.run(&text).unwrap_or_else(|error| report::failure(&text, &error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_help_has_its_finnish() {
        assert_eq!(tammi_manual::untranslated(Cli::command()), [""; 0]);
    }
}
