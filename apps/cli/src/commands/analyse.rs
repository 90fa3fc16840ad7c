//! `tammi analyse`

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, anyhow};
use serde::Serialize;
use tammi_ai::{Analysis, Book, BookMove, Engine, Limit, Line, Search};
use tammi_coach::{AnalysisSettings, Kept, Notebook};
use tammi_core::{Game, Move};
use tammi_store::Home;
use tammi_text::{Text, say};

use crate::{
    arguments::{self, BookFile, Fen},
    input, line, output, report,
    tables::EngineTables,
};

/// As many moves of a line as fit beside its score.
const MOVES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    fen: Fen,
    #[command(flatten)]
    line: line::Line,
    /// Search for this long [default: 1]
    #[arg(long, group = "limit", value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Search to this many plies
    #[arg(long, group = "limit", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: Option<u32>,
    /// Search this many positions, whatever has been kept
    #[arg(long, group = "limit", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many threads to search with [default: 1]
    #[arg(long, value_name = "N", value_parser = arguments::threads())]
    threads: Option<usize>,
    /// How many of the best moves to show [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lines: Option<u16>,
    /// The size of the transposition table [default: to suit the search, up to 64]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    hash: Option<u32>,
    /// The folder of endgame tables [default: your own]
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
    /// Make these threads, lines, hash and tables the defaults; the window shares all but the lines
    #[arg(long)]
    remember: bool,
    /// Go back to the usual defaults first
    #[arg(long)]
    forget: bool,
    /// Search even if a result as deep has been kept
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    book: BookFile,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    /// The flags, and where they are silent what is remembered.
    fn settings(&self, text: &Text) -> Result<AnalysisSettings> {
        let mut settings =
            if self.forget { AnalysisSettings::default() } else { input::analysis_settings(text) };
        settings.threads = self.threads.or(settings.threads);
        settings.lines = self.lines.map(usize::from).or(settings.lines);
        settings.megabytes = self.hash.map(|it| it as usize).or(settings.megabytes);
        settings.tables =
            self.endgame.as_ref().map(std::path::absolute).transpose()?.or(settings.tables);
        Ok(settings)
    }

    fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(1))
    }

    /// Whether a kept result took all the work that is asked for.
    fn is_met_by(&self, kept: &Kept, threads: usize) -> bool {
        let took = kept.analysis.time().as_secs_f64();
        match self.depth {
            _ if self.fresh || self.nodes.is_some() => false,
            Some(depth) => kept.analysis.depth() >= depth,
            None if self.time.is_none() && took >= 2.0 => true,
            None => took * kept.threads as f64 >= self.time().as_secs_f64() * threads as f64,
        }
    }
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let (mut game, _) = args.line.read(args.fen.position(text)?, text)?;
    // A record may go on past a draw that nobody claimed.
    if game.outcome().is_some() {
        game = Game::from_position(game.position());
    }
    let book = args.book.given(text)?.unwrap_or_else(Book::built_in).look_up(&game.position());
    let settings = args.settings(text)?;
    let mut tables =
        EngineTables::chosen(args.endgame.as_deref(), settings.tables.as_deref(), text)?;
    if args.remember || args.forget {
        let kept = if args.remember { &settings } else { &AnalysisSettings::default() };
        kept.save(&input::home(text)?).map_err(|error| anyhow!(text.store_error(&error)))?;
        output::note(&say!(text, "analyse-remembered"));
    }
    if game.outcome().is_none() {
        tables.require(&game.position());
    }
    let (analysis, is_kept) = analyse(args, &game, &settings, &tables, text);
    tables.report_faults(text);

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&Report::of(&analysis, &book, is_kept))?)?;
    } else if let Some(outcome) = game.outcome() {
        writeln!(out, "{}", text.outcome(outcome))?;
    } else {
        describe(&mut out, &analysis, text)?;
        if is_kept {
            output::note(&say!(text, "analyse-kept"));
        }
        if !book.is_empty() {
            writeln!(out, "{}", say!(text, "analyse-book", moves = text.choice(&sound(&book))))?;
        }
        for &known in &book {
            writeln!(out, "{:>11}  {}", known.mv().to_string(), text.book_worth(known))?;
        }
        let value = tables.tables().probe(&game.position()).ok();
        if let Some(note) = value
            .and_then(|value| text.endgame_rule(value, game.position().turn(), game.quiet_plies()))
        {
            writeln!(out, "{note}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The result, and whether it is one that was kept.
fn analyse(
    args: &Args,
    game: &Game,
    settings: &AnalysisSettings,
    tables: &EngineTables,
    text: &Text,
) -> (Analysis, bool) {
    let (threads, lines) = (settings.threads.unwrap_or(1), settings.lines.unwrap_or(1));
    // The tables know more than any search did.
    let is_open = tables.tables().verdict(&game.position()).is_none();
    let mut notebook = Home::find().ok().filter(|_| is_open).map(|home| Notebook::new(&home));
    match notebook.as_ref().map(|it| it.find(game, lines)) {
        Some(Ok(Some(kept))) if args.is_met_by(&kept, threads) => return (kept.analysis, true),
        Some(Err(damage)) => {
            report::warning(text, &text.store_error(&damage));
            notebook = None;
        }
        _ => {}
    }
    let mut engine = Engine::new();
    engine.set_threads(threads);
    if let Some(megabytes) = settings.megabytes {
        engine.set_hash(megabytes);
    }
    engine.set_tables(tables.tables().clone());

    let counted = args.depth.map(Limit::depth).or(args.nodes.map(Limit::nodes));
    // Ctrl-C ends a long search with what it has found, which is kept like any other result.
    let search =
        Search::new(counted.unwrap_or(Limit::time(args.time()))).stop(crate::interrupt::stop());
    let shows_progress = !args.json && io::stderr().is_terminal();
    let analysis = engine.search_with(game, &search.lines(lines), |so_far| {
        if shows_progress && so_far.time() > Duration::from_millis(100) {
            _ = writeln!(
                io::stderr(),
                "{:>3} {}",
                so_far.depth(),
                line_text(&so_far.lines()[0], text)
            );
        }
    });
    if let Some(Err(error)) = notebook.map(|it| it.keep(game, &analysis, threads)) {
        report::warning(text, &say!(text, "analyse-not-kept", reason = text.store_error(&error)));
    }
    (analysis, false)
}

fn sound(book: &[BookMove]) -> Vec<Move> {
    book.iter().filter(|it| it.is_sound()).map(|it| it.mv()).collect()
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
    format!("{:>11}  {}", text.score(line.score()), moves.join(" "))
}

#[derive(Serialize)]
struct Report<'a> {
    best: Option<Move>,
    score: i32,
    depth: u32,
    nodes: u64,
    seconds: f64,
    lines: Vec<ReportedLine<'a>>,
    book: Vec<Move>,
    book_moves: Vec<ReportedBookMove>,
    kept: bool,
}

#[derive(Serialize)]
struct ReportedBookMove {
    r#move: Move,
    score: i32,
    depth: Option<u32>,
}

#[derive(Serialize)]
struct ReportedLine<'a> {
    score: i32,
    moves: &'a [Move],
    plies_to_end: Option<usize>,
}

impl<'a> Report<'a> {
    fn of(analysis: &'a Analysis, book: &[BookMove], kept: bool) -> Self {
        let known = |it: &BookMove| ReportedBookMove {
            r#move: it.mv(),
            score: it.score().centimen(),
            depth: it.depth(),
        };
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
            book: sound(book),
            book_moves: book.iter().map(known).collect(),
            kept,
        }
    }
}
