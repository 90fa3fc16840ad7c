//! `tammi-client`: play checkers online from a terminal, and download games.

#![forbid(unsafe_code)]

mod bot;
mod fetch;
mod lists;
mod opening;
mod table;
mod user;

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser};
use tammi_core::Side;
use tammi_online::Server;
use tammi_store::Home;
use tammi_term::{
    Look,
    app::{flags, report},
};
use tammi_text::{Language, Text};

use crate::{table::seated, user::User};

/// Play American checkers (English draughts) online, and download games
#[derive(Parser)]
#[command(name = "tammi-client", version, args = tammi_manual::flags())]
struct Cli {
    /// The server, as HOST:PORT or a URL [default: the last one played on, or this machine]
    #[arg(long, global = true, env = "TAMMI_SERVER", value_name = "ADDRESS")]
    server: Option<Server>,

    /// Your name, for others to see [default: the last one used]
    #[arg(long, global = true)]
    name: Option<String>,

    /// The pieces: red and white, black and red, or letters
    #[arg(long, global = true, value_name = "NAME", default_value = "tournament", value_parser = flags::look())]
    set: Look,

    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = flags::language())]
    lang: Option<Language>,

    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Open a game, print its invite, and play
    New {
        #[command(flatten)]
        terms: opening::Terms,
        /// List the game in the lobby, for anyone to join
        #[arg(long)]
        lobby: bool,
        /// Play the server's engine at this level
        #[arg(long, value_name = "1..10", value_parser = flags::level())]
        level: Option<u8>,
        /// Only print the invite; play later with `play`
        #[arg(long)]
        no_play: bool,
    },
    /// Take the free seat of a game, and play
    Join {
        /// An invite, or the id of a game in the lobby
        invite: String,
        /// Only take the seat; play later with `play`
        #[arg(long)]
        no_play: bool,
    },
    /// List the games that anyone may join or watch
    Lobby {
        /// Print the server's JSON
        #[arg(long)]
        json: bool,
    },
    /// Go on with one of your games
    Play {
        /// Its id or link [default: the newest that waits for your move, or else the newest unfinished]
        game: Option<String>,
        /// Which seat, if you have both
        #[arg(long, value_parser = flags::side())]
        side: Option<Side>,
    },
    /// Follow a game to its end
    Watch {
        /// Its id or link
        game: String,
    },
    /// List your games
    Games {
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Write games as PDN
    Export {
        /// Their ids or links [default: all of yours]
        games: Vec<String>,
        /// The file to write; JSON if its name ends in .json [default: standard output]
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    /// Seat Tammi's engine in a game
    Bot(bot::Args),
    /// Download games from another site
    #[command(subcommand)]
    Fetch(fetch::Site),
}

fn main() -> ExitCode {
    if let Some(code) = tammi_manual::answer(Cli::command) {
        return code;
    }
    let cli: Cli = tammi_manual::parse();
    let language = cli.lang.unwrap_or_else(Language::of_user);
    let text = Text::new(language);
    run(cli, text).unwrap_or_else(|error| report::failure(&text, &in_words(error, &text)))
}

fn run(cli: Cli, text: Text) -> Result<ExitCode> {
    let load = |home| User::load(home, cli.server.clone(), cli.name.clone(), cli.set, text);
    let user = || Home::find().map(load);
    match cli.command {
        Command::New { terms, lobby, level, no_play } => {
            let (user, mut wanted) = (user()?, terms.wanted(lobby));
            wanted.level = level;
            let seat = opening::open(&user, wanted, no_play)?;
            if no_play { Ok(ExitCode::SUCCESS) } else { seated::play(&seat, user) }
        }
        Command::Join { invite, no_play } => {
            let user = user()?;
            let seat = opening::join(&user, &user.link(&invite)?, no_play)?;
            if no_play {
                opening::print(&seat.link()).map(|()| ExitCode::SUCCESS)
            } else {
                seated::play(&seat, user)
            }
        }
        Command::Play { game, side } => {
            let user = user()?;
            seated::play(&user.seat(game.as_deref(), side)?, user)
        }
        Command::Watch { game } => table::watch(&user()?, &game),
        Command::Lobby { json } => lists::lobby(&user()?, json),
        Command::Games { json } => lists::games(&user()?, json),
        Command::Export { games, output } => lists::export(&user()?, &games, output.as_deref()),
        Command::Bot(args) => bot::run(&user()?, &args, cli.name.clone()),
        Command::Fetch(site) => fetch::run(&site, &text),
    }
}

/// Puts the libraries' errors into the user's language.
fn in_words(error: anyhow::Error, text: &Text) -> anyhow::Error {
    let online = error.downcast_ref().map(|it| text.online_error(it));
    let stored = error.downcast_ref().map(|it| text.store_error(it));
    let library = error.downcast_ref().map(|it| text.library_error(it));
    online.or(stored).or(library).map_or(error, |words| anyhow!(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_help_has_its_finnish() {
        assert_eq!(tammi_manual::untranslated(Cli::command()), [""; 0]);
    }
}
