//! `tammi analyse`

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;
use tammi_ai::{Analysis, Book, Engine, Limit, Line, Score, Search};
use tammi_core::{Game, Move};
use tammi_text::{Text, say};

use crate::{
    arguments::{self, Fen},
    tables::EngineTables,
};

/// As many moves of a line as fit beside its score.
const MOVES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    fen: Fen,
    /// Search for this long [default: 1]
    #[arg(long, group = "limit", value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Search to this many plies
    #[arg(long, group = "limit", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: Option<u32>,
    /// Search this many positions
    #[arg(long, group = "limit", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::threads())]
    threads: usize,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// The size of the transposition table [default: to suit the search, up to 64]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    hash: Option<u32>,
    /// The folder of endgame tables [default: your own]
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let game = Game::from_position(args.fen.position(text)?);
    let mut tables = match &args.endgame {
        Some(folder) => EngineTables::in_folder(folder, text)?,
        None => EngineTables::of_user(),
    };
    if game.outcome().is_none() {
        tables.require(&game.position());
    }
    let mut engine = Engine::new();
    engine.set_threads(args.threads);
    if let Some(megabytes) = args.hash {
        engine.set_hash(megabytes as usize);
    }
    engine.set_tables(tables.tables().clone());

    let counted = args.depth.map(Limit::depth).or(args.nodes.map(Limit::nodes));
    let limit = counted.unwrap_or(Limit::time(args.time.unwrap_or(Duration::from_secs(1))));
    let shows_progress = !args.json && io::stderr().is_terminal();
    let analysis =
        engine.search_with(&game, &Search::new(limit).lines(args.lines.into()), |so_far| {
            if shows_progress && so_far.time() > Duration::from_millis(100) {
                _ = writeln!(
                    io::stderr(),
                    "{:>3} {}",
                    so_far.depth(),
                    line_text(&so_far.lines()[0], text)
                );
            }
        });
    tables.report_faults(text);

    let book = Book::built_in().moves(&game.position());
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&Report::of(&analysis, &book))?)?;
    } else if let Some(outcome) = game.outcome() {
        writeln!(out, "{}", text.outcome(outcome))?;
    } else {
        describe(&mut out, &analysis, text)?;
        if !book.is_empty() {
            writeln!(out, "{}", say!(text, "analyse-book", moves = text.choice(&book)))?;
        }
        let value = tables.tables().probe(&game.position()).ok();
        if let Some(note) =
            value.and_then(|value| text.endgame_rule(value, game.position().turn(), 0))
        {
            writeln!(out, "{note}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(out: &mut impl Write, analysis: &Analysis, text: &Text) -> io::Result<()> {
    let seconds = format!("{:.2}", analysis.time().as_secs_f64());
    writeln!(
        out,
        "{}",
        say!(text, "analyse-heading", depth = analysis.depth(), nodes = analysis.nodes(), seconds)
    )?;
    for line in analysis.lines() {
        writeln!(out, "{}", line_text(line, text))?;
    }
    analysis
        .best_move()
        .into_iter()
        .try_for_each(|mv| writeln!(out, "{}", say!(text, "analyse-best", "move" = mv)))
}

fn line_text(line: &Line, text: &Text) -> String {
    let moves: Vec<_> = line.moves().iter().take(MOVES_SHOWN).map(Move::to_string).collect();
    format!("{:>11}  {}", score_text(line.score(), text), moves.join(" "))
}

fn score_text(score: Score, text: &Text) -> String {
    let id = if score.is_win() { "analyse-wins" } else { "analyse-loses" };
    match score.moves_to_end() {
        Some(moves) => say!(text, &format!("{id}-in"), moves),
        None if score.is_win() || score.is_loss() => text.get(id),
        None => score.to_string(),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    best: Option<Move>,
    score: i32,
    depth: u32,
    nodes: u64,
    seconds: f64,
    lines: Vec<ReportedLine<'a>>,
    book: &'a [Move],
}

#[derive(Serialize)]
struct ReportedLine<'a> {
    score: i32,
    moves: &'a [Move],
    plies_to_end: Option<usize>,
}

impl<'a> Report<'a> {
    fn of(analysis: &'a Analysis, book: &'a [Move]) -> Self {
        let line = |line: &'a Line| ReportedLine {
            score: line.score().centimen(),
            moves: line.moves(),
            plies_to_end: line.score().plies_to_end(),
        };
        Self {
            best: analysis.best_move(),
            score: analysis.score().centimen(),
            depth: analysis.depth(),
            nodes: analysis.nodes(),
            seconds: analysis.time().as_secs_f64(),
            lines: analysis.lines().iter().map(line).collect(),
            book,
        }
    }
}
