//! `tammi ballots`

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use tammi_coach::{DeckOrder, Difficulty, OwnResults};
use tammi_core::Side;
use tammi_library::Tally;
use tammi_openings::{Ballot, Style};
use tammi_pdn::Results;
use tammi_term::app::flags;
use tammi_text::{Text, say, short_results, spaced};

use crate::{columns, input, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only those with this number, these first moves, or this in their name
    #[arg(value_name = "WHICH")]
    which: Vec<String>,
    /// The deck
    #[arg(long, value_name = "STYLE", default_value = "three-move", value_parser = flags::style())]
    start: Style,
    /// Also those that are left out of the draw
    #[arg(long)]
    barred: bool,
    /// The order of the list
    #[arg(long, default_value = "number")]
    sort: Sort,
    /// The library whose results to show [default: your own]
    #[arg(long, value_name = "DB")]
    db: Option<PathBuf>,
    /// Print each as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sort {
    Number,
    /// The hardest first
    Difficulty,
    /// Those that you have done worst with first
    Mine,
}

struct Row {
    ballot: &'static Ballot,
    library: Tally,
    own: [Results; 2],
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let which = args.which.join(" ");
    let mut ballots = if args.barred { args.start.find(&which) } else { args.start.browse(&which) };
    ensure!(!ballots.is_empty(), text.no_one_ballot(&[]));
    let library = input::library_if_sound(args.db.as_deref(), text)?;
    let own = OwnResults::of(input::own_games(None, text)?.map(|(_, game)| game.record().clone()));
    let row = |ballot: &'static Ballot| {
        let explored = library.as_ref().map(|it| it.explore(ballot.game())).transpose();
        let explored = explored.map_err(|error| anyhow!(text.library_error(&error)))?;
        Ok(Row {
            ballot,
            library: explored.map(|it| it.total).unwrap_or_default(),
            own: own.with(ballot),
        })
    };
    let order = match args.sort {
        Sort::Number => DeckOrder::Number,
        Sort::Difficulty => DeckOrder::Difficulty,
        Sort::Mine => DeckOrder::Trouble,
    };
    own.sort(&mut ballots, order);
    let rows = ballots.into_iter().map(row).collect::<Result<Vec<_>>>()?;
    if args.json { print_json(&rows) } else { print(&rows, text) }?;
    Ok(ExitCode::SUCCESS)
}

fn print(rows: &[Row], text: &Text) -> io::Result<()> {
    let ids = [
        "library-column-id",
        "ballot-column-moves",
        "library-column-opening",
        "ballot-column-difficulty",
        "ballot-column-library",
    ];
    let own = Side::BOTH.map(|side| say!(text, "ballot-column-own", side));
    let cells = |Row { ballot, library, own }: &Row| {
        let name = ballot.name().unwrap_or_default().to_owned();
        let about = [
            ballot.number().to_string(),
            spaced(ballot.game().moves()),
            name,
            text.difficulty(ballot),
        ];
        about
            .into_iter()
            .chain([library.results(Side::Black), own[0], own[1]].map(short_results))
            .collect()
    };
    let headings = ids.map(|id| text.get(id)).into_iter().chain(own).collect();
    let table: Vec<Vec<_>> = [headings].into_iter().chain(rows.iter().map(cells)).collect();
    let is_for_a_person = io::stdout().is_terminal();
    columns::print(&mut anstream::stdout().lock(), &table, is_for_a_person)?;
    if is_for_a_person && rows.iter().any(|it| it.library.games > 0) {
        output::note(&say!(text, "ballot-legend", side = Side::Black));
    }
    Ok(())
}

fn print_json(rows: &[Row]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    rows.iter().try_for_each(|&Row { ballot, library, own }| {
        let Tally { games, black_wins, draws, white_wins, .. } = library;
        let difficulty = Difficulty::of(ballot).map(|it| json!({ "grade": it.grade.key(), "weaker": it.weaker, "score": it.centimen }));
        let line = json!({
            "number": ballot.number(),
            "style": ballot.style().key(),
            "moves": ballot.game().moves(),
            "name": ballot.name(),
            "fen": ballot.game().position(),
            "barred": ballot.is_barred(),
            "difficulty": difficulty,
            "library": { "games": games, "black_wins": black_wins, "draws": draws, "white_wins": white_wins },
            "own": { "black": own[0], "white": own[1] },
        });
        writeln!(out, "{line}")
    })
}
