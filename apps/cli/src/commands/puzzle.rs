//! `tammi puzzle`

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use tammi_coach::{Course, Grade, Miner, Puzzle, Reviewer, Selection, Theme};
use tammi_endgame::Tables;
use tammi_store::{Content, Error, ErrorKind, is_same_file};
use tammi_text::{Text, say};

use crate::{desk, diagnostics, input, interrupt, output, pupil::Pupil, tables::EngineTables};

/// Two pages.
const ON_A_WORKSHEET: usize = 12;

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
    /// Only puzzles that are this hard; easy ones take one or two moves
    #[arg(long, value_name = "GRADE", value_parser = grade())]
    difficulty: Option<Grade>,
    /// Begin with this one of the set
    #[arg(long, value_name = "N", conflicts_with = "output", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,
    /// Write the puzzles to a file instead of playing them: PDN, JSON, or with .html a worksheet to print; - is standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The most to take [default: 12 for a worksheet, 30 to mine and play, and otherwise all]
    #[arg(long, value_name = "N")]
    max: Option<usize>,
    /// Makes the choice of so many puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pieces: desk::Pieces,
}

fn theme() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.key()))
        .map(|key| Theme::from_key(&key).unwrap_or(Theme::Shot))
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.iter().map(|grade| grade.key()))
        .map(|key| Grade::from_key(&key).unwrap_or(Grade::Easy))
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let is_worksheet = args.output.as_deref().and_then(Content::named_by) == Some(Content::Page);
    output::format(args.output.as_deref().filter(|_| !is_worksheet), text)?;
    if let Some(path) = &args.output
        && args.files.iter().any(|file| is_same_file(file, path))
    {
        bail!(text.store_error(&Error::new(path, ErrorKind::HoldsGames)));
    }
    if args.output.is_none() {
        Pupil::load(text).greet()?;
    }
    let (home, tables) = (input::home(text)?, EngineTables::of_user().tables().clone());
    let (is_built_in, selection) =
        (args.files.is_empty() && !args.own, Selection::new(args.theme, args.difficulty));
    let set = if is_built_in { Puzzle::built_in() } else { gather(args, &tables, text)? };
    let set = match args.max.or(is_worksheet.then_some(ON_A_WORKSHEET)) {
        Some(count) if is_built_in || is_worksheet => {
            selection.draw(set, count, args.seed.unwrap_or_else(|| fastrand::u64(..)))
        }
        // A collection keeps its order.
        most => selection.filter(set).into_iter().take(most.unwrap_or(usize::MAX)).collect(),
    };
    ensure!(!set.is_empty(), say!(text, "coach-no-puzzles"));

    if is_worksheet {
        let sheet = text.worksheet(&set, selection);
        ensure!(!sheet.is_empty(), say!(text, "worksheet-no-answers"));
        if args.max > Some(set.len()) {
            output::note(&say!(text, "worksheet-fewer", count = set.len()));
        }
        let mut out = output::Out::open(args.output.as_deref(), Content::Page, &[], text)?;
        write!(out, "{sheet}")?;
        return out.finish(true).map(|()| ExitCode::SUCCESS);
    }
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
    }
    failure.map(|()| puzzles)
}
