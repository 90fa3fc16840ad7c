//! `tammi solve`

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::Result;
use serde::Serialize;
use tammi_ai::{Engine, Limit, Search, Solution, Step};
use tammi_core::{Game, Move};
use tammi_endgame::Verdict;
use tammi_play::Solved;
use tammi_term::paragraph;
use tammi_text::{Text, say};

use crate::{
    arguments::{self, Fen},
    input, interrupt,
    tables::EngineTables,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    fen: Fen,
    /// Look for this long at most [default: 5]
    #[arg(long, group = "limit", value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Look at this many positions at most
    #[arg(long, group = "limit", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many threads to use
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::threads())]
    threads: usize,
    /// The size of the largest of its tables; all take up to twice as much [default: to suit the limit, up to 64]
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
    let remembered = input::analysis_settings(text).tables;
    let mut tables = EngineTables::chosen(args.endgame.as_deref(), remembered.as_deref(), text)?;
    if game.outcome().is_none() {
        tables.require_basic();
    }
    let mut engine = Engine::new();
    engine.set_threads(args.threads);
    if let Some(megabytes) = args.hash {
        engine.set_hash(megabytes as usize);
    }
    engine.set_tables(tables.tables().clone());

    let limit =
        args.nodes.map_or(Limit::time(args.time.unwrap_or(Duration::from_secs(5))), Limit::nodes);
    let (shows_progress, mut told) = (!args.json && io::stderr().is_terminal(), None);
    let solution = engine.solve(&game, &Search::new(limit).stop(interrupt::stop()), |so_far| {
        let news = (so_far.outcome(), so_far.best_move());
        if shows_progress
            && so_far.time() > Duration::from_millis(200)
            && told.replace(news) != Some(news)
        {
            let verdict = text.solved_verdict(&Solved::new(game.position(), so_far));
            let (seconds, best) = (so_far.time().as_secs_f64(), text.choice(news.1.as_slice()));
            _ = writeln!(io::stderr(), "{seconds:>5.1} s  {best}  {verdict}");
        }
    });
    tables.report_faults(text);

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&Report::of(&solution))?)?;
    } else if let Some(outcome) = game.outcome() {
        writeln!(out, "{}", text.outcome(outcome))?;
    } else {
        let solved = Solved::new(game.position(), &solution);
        let seconds = format!("{:.2}", solution.time().as_secs_f64());
        let parts = [
            Some(format!("{} {}", text.solved_verdict(&solved), text.solved_summary(&solved))),
            Some(text.solved_line(&solved).join(" ")),
            text.solved_legend(&solved),
            Some(say!(text, "solve-work", nodes = solution.nodes(), seconds)),
        ];
        parts.into_iter().flatten().try_for_each(|part| write!(out, "{}", paragraph(&part)))?;
    }
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Report<'a> {
    outcome: Option<&'static str>,
    best: Option<Move>,
    moves: Vec<Move>,
    score: i32,
    second_solutions: &'a [Move],
    steps: Vec<ReportedStep<'a>>,
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct ReportedStep<'a> {
    r#move: Move,
    only: bool,
    seems_only: bool,
    as_good: &'a [Move],
    unsettled: &'a [Move],
}

impl<'a> Report<'a> {
    fn of(solution: &'a Solution) -> Self {
        let step = |step: &'a Step| ReportedStep {
            r#move: step.mv(),
            only: step.is_only(),
            seems_only: step.seems_only(),
            as_good: step.as_good(),
            unsettled: step.unsettled(),
        };
        Self {
            outcome: solution.outcome().map(|verdict| match verdict {
                Verdict::Win => "win",
                Verdict::Draw => "draw",
                Verdict::Loss => "loss",
            }),
            best: solution.best_move(),
            moves: solution.moves(),
            score: solution.score().centimen(),
            second_solutions: solution.second_solutions(),
            steps: solution.steps().iter().map(step).collect(),
            nodes: solution.nodes(),
            seconds: solution.time().as_secs_f64(),
        }
    }
}
