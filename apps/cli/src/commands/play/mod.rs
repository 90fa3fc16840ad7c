//! `tammi play`

mod actions;
mod browsing;
mod computer;
mod files;
mod loading;
mod table;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{
    ValueEnum,
    builder::{PathBufValueParser, TypedValueParser},
};
use tammi_ai::Level;
use tammi_core::Side;
use tammi_openings::Style;
use tammi_session::{Options, Player, TimeControl};
use tammi_term::{Look, app::flags};
use tammi_text::Text;

use self::table::Table;
use crate::{arguments::Fen, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Who has Black, the first mover [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Seat>,
    /// Who has White [default: engine]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Seat>,
    /// How well the engine plays, from 1 for a child to 10 for full strength [default: 4]
    #[arg(long, value_name = "1..10", value_parser = flags::level())]
    level: Option<u8>,
    /// Minutes for each side and seconds added for each move, as in 5+3
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
    /// The way to start [default: go-as-you-please]
    #[arg(long, value_name = "STYLE", value_parser = flags::style(), conflicts_with = "fen")]
    start: Option<Style>,
    #[command(flatten)]
    fen: Fen,
    /// Go on from the end of a game in this PDN or JSON file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "start"])]
    load: Option<PathBuf>,
    /// Which game of that file [default: 1]
    #[arg(long, value_name = "N", requires = "load", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Go on with your last unfinished game, without being asked
    #[arg(long, conflicts_with_all = ["fen", "start", "load"])]
    resume: bool,
    /// Keep the game in this file, after every move; the file's other games are left as they are
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(real_file))]
    save: Option<PathBuf>,
    /// The pieces: red and white, black and red, or letters
    #[arg(long, value_name = "NAME", default_value = "tournament", value_parser = flags::look())]
    set: Look,
    /// Makes the ballot and the engine's moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    Human,
    Engine,
}

fn real_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.as_os_str() == "-" {
        Err("name a file here; during a game, `save -` prints the record")
    } else {
        Ok(path)
    }
}

impl Args {
    /// Who has a side: as the flags say, and where they are silent, as it `was`.
    fn player(&self, side: Side, was: Player) -> Player {
        let level = self.level.unwrap_or(match was {
            Player::Engine { level, .. } => level,
            _ => Level::default().number(),
        });
        match [self.black, self.white][side.index()] {
            Some(Seat::Human) => Player::Human,
            None if was.is_human() => was,
            _ => Player::engine(level),
        }
    }

    fn options(&self, text: &Text) -> Result<Options> {
        let engine = Player::engine(Level::default().number());
        let mut options = Options::default();
        options.players =
            [self.player(Side::Black, Player::Human), self.player(Side::White, engine)];
        options.time_control = self.clock;
        options.style = self.start.unwrap_or_default();
        options.start = self.fen.position(text)?;
        Ok(options)
    }

    /// Whether the flags ask for a particular new game, so that an old one should not be offered in its place.
    fn describes_a_game(&self, text: &Text) -> Result<bool> {
        let seats = self.black.is_some() || self.white.is_some() || self.seed.is_some();
        Ok(seats || self.clock.is_some() || self.start.is_some() || self.fen.given(text)?.is_some())
    }
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    output::format(args.save.as_deref(), text)?;
    let mut table = Table::new(args, args.options(text)?, text.language())?;
    let is_taken_up = match &args.load {
        Some(path) => table.load(path, args.game.unwrap_or(1) as usize, false).map(|()| true)?,
        None if args.resume => table.resume().map(|()| true)?,
        None => !args.describes_a_game(text)? && table.offer_to_resume()?,
    };
    if is_taken_up {
        for side in Side::BOTH {
            table.session.set_player(side, args.player(side, table.session.player(side)));
        }
        if args.clock.is_some() {
            table.session.set_time_control(args.clock);
        }
        table.take_seats();
    } else {
        table.announce_game();
    }
    table.run()
}
