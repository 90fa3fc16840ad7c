//! The flags of `tammi play`.

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::Result;
use clap::{
    ValueEnum,
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
};
use tammi_ai::BookChoice;
use tammi_coach::Challenge;
use tammi_core::Side;
use tammi_openings::Style;
use tammi_play::USUAL_LEVEL;
use tammi_session::{MOST_ODDS, Options, Player, TimeControl};
use tammi_term::{Look, app::flags};
use tammi_text::Text;

use crate::{
    arguments::{BookFile, Fen},
    line,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Who has Black, the first mover [default: human]
    #[arg(long, value_name = "PLAYER")]
    black: Option<Seat>,
    /// Who has White [default: engine]
    #[arg(long, value_name = "PLAYER")]
    white: Option<Seat>,
    /// How well the engine plays, from 1 for a child to 10 for full strength [default: yours, or 4]
    #[arg(long, value_name = "1..10", value_parser = flags::level())]
    pub(super) level: Option<u8>,
    /// The men that the engine starts without
    #[arg(long, value_name = "0..6", conflicts_with_all = ["fen", "start", "load"], value_parser = clap::value_parser!(u8).range(..=i64::from(MOST_ODDS)))]
    odds: Option<u8>,
    /// Warn before a move loses a piece, and give hints step by step
    #[arg(long)]
    pub(super) coach: bool,
    /// Minutes for each side and seconds added for each move, as in 5+3; or moves in minutes, repeating, as in 30/60
    #[arg(long, value_name = "MIN+SEC")]
    pub(super) clock: Option<TimeControl>,
    /// The way to start [default: go-as-you-please]
    #[arg(long, value_name = "STYLE", value_parser = flags::style(), conflicts_with = "fen")]
    start: Option<Style>,
    /// Play this ballot: its number, moves or name, in the three-move deck unless --start says another
    #[arg(long, conflicts_with_all = ["fen", "load", "resume"])]
    ballot: Option<String>,
    /// Play a match of this many games, in pairs with colours swapped, from three-move ballots unless told otherwise
    #[arg(long = "match", value_name = "GAMES", value_parser = pairs, conflicts_with_all = ["load", "resume"])]
    pairs: Option<u8>,
    /// No hints, take-backs or evaluation
    #[arg(long, conflicts_with_all = ["load", "resume"])]
    tournament: bool,
    #[command(flatten)]
    fen: Fen,
    /// Go on from the end of a game in this PDN or JSON file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "start"])]
    pub(super) load: Option<PathBuf>,
    /// Which game of that file [default: 1]
    #[arg(long, value_name = "N", requires = "load", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) game: Option<u32>,
    /// Go on with your last unfinished game or match, without being asked, or with game N of `tammi games`
    #[arg(long, value_name = "N", conflicts_with_all = ["fen", "start", "load"])]
    pub(super) resume: Option<Option<NonZeroUsize>>,
    /// Keep the game in this file, after every move; the file's other games are left as they are
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(real_file))]
    pub(super) save: Option<PathBuf>,
    /// The pieces: red and white, black and red, or letters
    #[arg(long, value_name = "NAME", default_value = "tournament", value_parser = flags::look())]
    pub(super) set: Look,
    #[command(flatten)]
    pub(super) book: BookFile,
    /// Which book move levels 9 and 10 play: the best, any sound one, or the one that leaves you most room to err
    #[arg(long, value_name = "WAY", default_value = BookChoice::default().key(), value_parser = book_choice())]
    pub(super) book_choice: BookChoice,
    /// Makes the ballot and the engine's moves repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    Human,
    Engine,
}

fn pairs(games: &str) -> Result<u8, &'static str> {
    let games = games.parse().ok().filter(|it: &u8| (2..=200).contains(it) && it.is_multiple_of(2));
    games.map(|games| games / 2).ok_or("a match is an even number of games, from 2 to 200")
}

fn book_choice() -> impl TypedValueParser<Value = BookChoice> {
    PossibleValuesParser::new(BookChoice::ALL.iter().map(|it| it.key()))
        .map(|key| BookChoice::from_key(&key).unwrap_or_default())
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
    pub(super) fn player(&self, side: Side, was: Player) -> Player {
        let level = self.level.unwrap_or(match was {
            Player::Engine { level, .. } => level,
            _ => USUAL_LEVEL,
        });
        match [self.black, self.white][side.index()] {
            Some(Seat::Human) => Player::Human,
            None if was.is_human() => was,
            _ => Player::engine(level),
        }
    }

    pub(super) fn options(&self, usual: Challenge, text: &Text) -> Result<Options> {
        let engine = Player::engine(usual.level());
        let mut options = Options::default();
        options.players =
            [self.player(Side::Black, Player::Human), self.player(Side::White, engine)];
        options.time_control = self.clock;
        options.odds = self.odds.unwrap_or(usual.odds());
        let wants_deck =
            self.ballot.is_some() || self.pairs.is_some() && self.fen.given(text)?.is_none();
        options.style = self.start.or(wants_deck.then_some(Style::ThreeMove)).unwrap_or_default();
        options.ballot =
            self.ballot.as_ref().map(|it| line::ballot(options.style, it, text)).transpose()?;
        (options.pairs, options.is_tournament) = (self.pairs.unwrap_or(0), self.tournament);
        options.start = self.fen.position(text)?;
        Ok(options)
    }

    /// Whether the flags ask for a particular new game, so that an old one should not be offered in its place.
    pub(super) fn describes_a_game(&self, text: &Text) -> Result<bool> {
        let seats = self.black.is_some() || self.white.is_some() || self.seed.is_some();
        let terms =
            self.ballot.is_some() || self.pairs.is_some() || self.tournament || self.odds.is_some();
        Ok(seats
            || terms
            || self.clock.is_some()
            || self.start.is_some()
            || self.fen.given(text)?.is_some())
    }
}
