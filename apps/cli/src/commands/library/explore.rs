//! `tammi library explore` and `openings`

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};
use tammi_core::{Game, Side};
use tammi_library::{Exploration, Library, Query, Tally};
use tammi_openings::{Ballot, opening_names};
use tammi_text::{Text, say};

use super::filter::Conditions;
use crate::{line::Line, output::note};

#[derive(clap::Args)]
#[command(mut_arg("fen", |fen| fen.help("The position to explore from [default: the start]")))]
pub(super) struct Args {
    #[command(flatten)]
    line: Line,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    conditions: Conditions,
}

pub(super) fn run(args: &Args, library: &Library, text: &Text) -> Result<()> {
    let (line, _) = args.line.read(args.conditions.fen.position(text)?, text)?;
    let explored = library.explore_among(&line, &args.conditions.query(text)?)?;
    if args.json {
        return Ok(writeln!(io::stdout(), "{}", to_json(&line, &explored))?);
    }
    print(&mut anstream::stdout().lock(), &explored, text)?;
    if explored.total.games == 0 && library.count(&Query::new())? == 0 {
        note(&say!(text, "library-empty-hint"));
    }
    Ok(())
}

pub(super) fn openings(library: &Library) -> Result<()> {
    let mut openings: Vec<_> = opening_names().collect();
    openings.sort_unstable();
    for (name, position) in openings {
        let games = library.count(&Query::new().position(position))?;
        writeln!(io::stdout(), "{games:>7}  {name}")?;
    }
    Ok(())
}

fn print(out: &mut impl Write, explored: &Exploration, text: &Text) -> io::Result<()> {
    if let Some(opening) = explored.opening {
        writeln!(out, "{}: {opening}", say!(text, "library-column-opening"))?;
    }
    if let Some(ballot) = explored.ballot {
        writeln!(out, "{}: {}", say!(text, "library-ballot"), text.ballot(ballot))?;
    }
    writeln!(out, "{}", say!(text, "library-games", count = explored.total.games))?;
    let Some(longest) = explored.moves.iter().map(|next| next.mv.to_string().len()).max() else {
        return Ok(());
    };
    let (width, bold) = (longest.max(6), anstyle::Style::new().bold());
    let [mv, games, draws] =
        ["move", "games", "draws"].map(|column| text.get(&format!("library-column-{column}")));
    let [black, white] = [Side::Black, Side::White].map(|side| text.side(side));
    writeln!(out, "\n{bold}{mv:<width$} {games:>7} {black:>12} {draws:>12} {white:>12}{bold:#}")?;
    for next in &explored.moves {
        let Tally { games, black_wins, draws, white_wins, .. } = next.tally;
        let shares = [black_wins, draws, white_wins]
            .map(|count| format!("{count:>7} {:>3.0}%", count as f64 / games as f64 * 100.0));
        let (mv, name) = (next.mv.to_string(), next.opening.unwrap_or_default());
        writeln!(
            out,
            "{}",
            format!("{mv:<width$} {games:>7} {}  {name}", shares.join(" ")).trim_end()
        )?;
    }
    Ok(())
}

fn to_json(line: &Game, explored: &Exploration) -> Value {
    let with_tally = |mut object: Value, tally: Tally| {
        object["games"] = tally.games.into();
        object["black_wins"] = tally.black_wins.into();
        object["draws"] = tally.draws.into();
        object["white_wins"] = tally.white_wins.into();
        object
    };
    let moves = explored.moves.iter().map(|next| {
        with_tally(json!({ "move": next.mv.to_string(), "opening": next.opening }), next.tally)
    });
    let ballot = |ballot: &Ballot| {
        let moves: Vec<_> = ballot.game().moves().iter().map(ToString::to_string).collect();
        let (style, barred) = (ballot.style().key(), ballot.is_barred());
        json!({ "style": style, "number": ballot.number(), "moves": moves, "barred": barred })
    };
    let head = json!({
        "fen": line.position().to_string(),
        "opening": explored.opening,
        "ballot": explored.ballot.map(ballot),
        "moves": moves.collect::<Vec<_>>(),
    });
    with_tally(head, explored.total)
}
