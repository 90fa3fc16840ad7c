//! The flags of `tammi match`.

use std::{path::PathBuf, time::Duration};

use tammi_arena::{
    Adjudication, Match, MatchError, Openings, Pace, Player, SettingError, Shard, Sprt,
};
use tammi_openings::Style;

use crate::arguments;

const PLAYERS: &str = "\
A player is parts with commas between them:
  tammi                 this build
  tammi=PATH            another build of tammi
  hub=PATH[,arg=WORD]   a program that speaks Hub
  library=PATH          a library with the CheckerBoard interface
and then any of:
  time=S, nodes=N, depth=N, clock=S+S    a limit of its own
  level=1..10, threads=N, hash=MIB, network=FILE, seed=N
  book=on, tables=on, endgame=DIR        books and endgame tables are otherwise off
  book-file=FILE, book-choice=WAY        another book; its best, sound or testing moves
  name=TEXT, set.NAME=VALUE              its name in the records; an outside engine's own setting

Examples:
  tammi match tammi,level=7 tammi,level=6 --games 100
  tammi match tammi library=cake.dll --time 0.05 -o cake.pdn
  tammi match tammi tammi=old/tammi --nodes 5000 --openings eleven-man --sprt 0,10";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
#[command(group = clap::ArgGroup::new("pace").conflicts_with("merge"))]
pub(crate) struct Args {
    /// The player that the results are given for
    #[arg(required_unless_present = "merge", conflicts_with = "merge")]
    first: Option<Player>,

    /// Its opponent
    #[arg(required_unless_present = "merge")]
    second: Option<Player>,

    /// The average time for a move [default: 0.05]
    #[arg(long, group = "pace", value_name = "SECONDS", value_parser = pace("time"))]
    time: Option<Pace>,

    /// The positions to search for a move
    #[arg(long, group = "pace", value_name = "N", value_parser = pace("nodes"))]
    nodes: Option<Pace>,

    /// The plies to search for a move
    #[arg(long, group = "pace", value_name = "N", value_parser = pace("depth"))]
    depth: Option<Pace>,

    /// A game clock and its increment, both in seconds, as in 10+0.1
    #[arg(long, group = "pace", value_name = "SECONDS+SECONDS", value_parser = pace("clock"))]
    clock: Option<Pace>,

    /// How many games, rounded up to whole pairs [default: two for each opening; with --sprt, no limit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,

    /// three-move, two-move, eleven-man, or a file of positions or games
    #[arg(long, value_name = "DECK|FILE", default_value = "three-move")]
    openings: PathBuf,

    /// Add this many plies by lot to each opening, so that a repeated deck gives new games
    #[arg(long, value_name = "N", default_value_t = 0)]
    random_plies: u8,

    /// Decides the order of the openings and all other luck
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// How many games to play at once
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1, value_parser = arguments::threads())]
    concurrency: usize,

    /// Stop once it is clear which of two Elo leads the first player has, as in 0,10
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    pub(super) sprt: Option<Sprt>,

    /// Adjudicate a draw after this many searches in a row have scored near zero
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(2..))]
    draw_after: Option<u32>,

    /// What is near zero, in hundredths of a man
    #[arg(long, value_name = "N", default_value_t = 5, requires = "draw_after")]
    draw_margin: u32,

    /// Adjudicate a draw as soon as the endgame tables in this folder say so
    #[arg(long, value_name = "DIR")]
    draw_tables: Option<PathBuf>,

    /// How late an outside engine may be before it counts as hung
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    patience: u32,

    /// Play only part I of N, counting from 1; --merge joins the parts
    #[arg(long, value_name = "I/N", conflicts_with_all = ["sprt", "merge"])]
    shard: Option<Shard>,

    /// Play nothing, and give the joint result of these match files
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub(super) merge: Vec<PathBuf>,

    /// Add the games to this PDN file; the same command resumes from it
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,

    /// Give the result as JSON
    #[arg(long)]
    pub(super) json: bool,
}

const MOST_GAMES: u64 = 1_000_000_000;

fn pace(name: &'static str) -> impl Fn(&str) -> Result<Pace, SettingError> + Clone {
    move |value| Pace::parse(name, value)
}

impl Args {
    pub(super) fn into_match(self) -> Result<Match, MatchError> {
        let pace = self.time.or(self.nodes).or(self.depth).or(self.clock);
        let mut contest = Match::new(
            self.first.unwrap_or_default(),
            self.second.unwrap_or_default(),
            pace.unwrap_or(Pace::Time(Duration::from_millis(50))),
        );
        contest.openings = match self.openings.to_str().and_then(Style::from_key) {
            Some(style) => Openings::of_style(style),
            None => Openings::from_file(&self.openings)?,
        };
        contest.pairs = self.games.or(self.sprt.map(|_| MOST_GAMES)).map(|games| games.div_ceil(2));
        contest.random_plies = self.random_plies;
        contest.seed = self.seed;
        contest.concurrency = self.concurrency;
        contest.sprt = self.sprt;
        contest.adjudication =
            self.draw_after.map(|plies| Adjudication::draw(plies, self.draw_margin));
        contest.draw_tables = self.draw_tables;
        contest.patience = Duration::from_secs(self.patience.into());
        contest.shard = self.shard.unwrap_or_default();
        contest.output = self.output;
        Ok(contest)
    }
}
