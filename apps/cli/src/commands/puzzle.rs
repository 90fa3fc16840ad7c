//! `tammi puzzle`

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use tammi_coach::{Course, Miner, Puzzle, Reviewer, Theme};
use tammi_endgame::Tables;
use tammi_store::{Error, ErrorKind, is_same_file};
use tammi_text::{Text, say};

use crate::{desk, diagnostics, input, interrupt, output, tables::EngineTables};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Problem collections to solve, or games to mine for puzzles [default: the built-in puzzles]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Mine the games that you have played in the terminal and the window
    #[arg(long)]
    own: bool,
    /// Only puzzles with this idea
    #[arg(long, value_parser = theme())]
    theme: Option<Theme>,
    /// Begin with this one of the set
    #[arg(long, value_name = "N", conflicts_with = "output", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,
    /// Write the puzzles to a file instead of playing them; - is standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The most to mine [default: 30 to play, and all to write]
    #[arg(long, value_name = "N")]
    max: Option<usize>,
    #[command(flatten)]
    pieces: desk::Pieces,
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.key()))
        .map(|key| Theme::from_key(&key).unwrap_or(Theme::Shot))
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let (home, tables) = (input::home(text)?, EngineTables::of_user().tables().clone());
    output::format(args.output.as_deref(), text)?;
    if let Some(path) = &args.output
        && args.files.iter().any(|file| is_same_file(file, path))
    {
        bail!(text.store_error(&Error::new(path, ErrorKind::HoldsGames)));
    }
    let mut set = if args.files.is_empty() && !args.own {
        Puzzle::built_in()
    } else {
        gather(args, &tables, text)?
    };
    set.retain(|puzzle| args.theme.is_none() || puzzle.theme() == args.theme);
    ensure!(!set.is_empty(), say!(text, "coach-no-puzzles"));

    if let Some(path) = &args.output {
        output::games(Some(path), text, |writer| {
            set.iter().try_for_each(|puzzle| writer.write(&puzzle.to_record()))?;
            Ok(true)
        })?;
        return Ok(ExitCode::SUCCESS);
    }
    let first = args.number.map(|number| number as usize - 1);
    ensure!(first < Some(set.len()), say!(text, "coach-no-such-puzzle", count = set.len()));
    input::progress(&home, text);
    let course = Course::puzzles(set, first, Reviewer::new().tables(tables), &home)?;
    desk::run(course, args.pieces.set, text.language(), "coach-puzzles-over")
}

fn gather(args: &Args, tables: &Tables, text: &Text) -> Result<Vec<Puzzle>> {
    let mut miner = Miner::new().tables(tables.clone());
    if args.output.is_some() {
        // Which tables a search finds decides what is mined.
        tables.build_basic();
        miner = miner.stop(interrupt::stop());
    }
    if let Some(most) = args.max.or(args.output.is_none().then_some(Miner::ENOUGH_TO_PLAY)) {
        miner = miner.at_most(most);
    }
    let (spinner, mut failure) =
        (ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear), Ok(()));
    let entries =
        args.files.iter().flat_map(|path| input::games(path, text).map(move |entry| (path, entry)));
    let entries = entries
        .map_while(|(path, entry)| Some((path, entry.map_err(|error| failure = Err(error)).ok()?)));
    let records = entries.filter_map(|(path, entry)| {
        if entry.error().is_some() {
            spinner.suspend(|| diagnostics::show(path, &entry, text));
        }
        entry.final_position().map(|_| entry.into_record())
    });
    let progress = |games: usize, puzzles: usize| {
        spinner.set_message(say!(text, "coach-mining", games, puzzles))
    };
    let mut puzzles = miner.gather(records, progress);
    if args.own && failure.is_ok() {
        let own = input::own_games(None, text)?.map(|(_, game)| game.record().clone());
        puzzles.extend(miner.games_only().gather(own, progress));
        puzzles.truncate(args.max.filter(|_| !args.files.is_empty()).unwrap_or(usize::MAX));
    }
    failure.map(|()| puzzles)
}
