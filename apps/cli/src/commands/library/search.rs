//! `tammi library search`, `show` and `export`

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use console::{Alignment, Term, pad_str};
use serde::Serialize;
use tammi_core::Side;
use tammi_library::{GameId, Library, Query, Summary};
use tammi_pdn::{Format, Writer};
use tammi_text::{Text, printable, say};

use super::filter::Filter;
use crate::output::{self, note};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print each game as a line of JSON
    #[arg(long)]
    json: bool,

    /// Print only the number of games
    #[arg(long)]
    count: bool,

    #[command(flatten)]
    filter: Filter,
}

#[derive(clap::Args)]
pub(super) struct ShowArgs {
    /// The games' ids, as search lists them
    #[arg(required = true, value_name = "ID")]
    ids: Vec<GameId>,

    /// Print JSON instead of PDN
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct ExportArgs {
    /// The file to write, as JSON if it ends in .json [default: PDN on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    filter: Filter,
}

#[derive(Serialize)]
struct Line<'a> {
    id: i64,
    black: Option<&'a str>,
    white: Option<&'a str>,
    event: Option<&'a str>,
    date: Option<String>,
    year: Option<u16>,
    result: &'static str,
    opening: Option<&'a str>,
    plies: usize,
    ply: Option<usize>,
}

pub(super) fn run(args: &Args, library: &Library, text: &Text) -> Result<()> {
    let query = args.filter.query(text)?;
    if args.count {
        return Ok(writeln!(io::stdout(), "{}", library.count(&query)?)?);
    }
    // A terminal gets a heading and lines that fit it; a script gets one whole line a game.
    let is_for_people = io::stdout().is_terminal() && !args.json;
    let table = Table { width: is_for_people.then(|| Term::stdout().size().1.into()) };
    let (mut out, mut shown) = (BufWriter::new(io::stdout().lock()), 0_u64);
    library.for_each(&query, |game| -> Result<()> {
        if is_for_people && shown == 0 {
            let bold = anstyle::Style::new().bold();
            writeln!(anstream::stdout(), "{bold}{}{bold:#}", table.heading(text))?;
        }
        shown += 1;
        let line = if args.json { json(&game)? } else { table.game(&game) };
        Ok(writeln!(out, "{line}")?)
    })?;
    out.flush()?;
    if !args.json {
        note(&footer(library, &query, shown, text)?);
    }
    Ok(())
}

pub(super) fn show(args: &ShowArgs, library: &Library) -> Result<()> {
    let games = args.ids.iter().map(|&id| library.get(id)).collect::<Result<Vec<_>, _>>()?;
    let format = if args.json { Format::Json } else { Format::Pdn };
    let mut writer = Writer::new(BufWriter::new(io::stdout().lock()), format);
    games.iter().try_for_each(|game| writer.write(game))?;
    Ok(writer.finish().map(drop)?)
}

pub(super) fn export(args: &ExportArgs, library: &Library, text: &Text) -> Result<()> {
    let (query, path) = (args.filter.query(text)?, args.output.as_deref());
    if let Some(path) = path.filter(|path| library.is_stored_at(path)) {
        bail!(say!(text, "library-export-over-itself", file = path.to_string_lossy()));
    }
    let format = output::format(path, text)?;
    let mut count = 0_u64;
    output::to(path, text, |out| {
        let mut writer = Writer::new(out, format);
        library.for_each_record(&query, |game| -> Result<()> {
            count += 1;
            Ok(writer.write(&game)?)
        })?;
        Ok(writer.finish().map(drop)?)
    })?;
    note(&say!(text, "library-exported", count));
    Ok(())
}

fn footer(library: &Library, query: &Query, shown: u64, text: &Text) -> Result<String> {
    if shown == 0 && library.count(&Query::new())? == 0 {
        return Ok(say!(text, "library-empty-hint"));
    }
    let count = library.count(query)?;
    let id = if shown == count { "library-games" } else { "library-some-games" };
    Ok(say!(text, id, shown, count))
}

fn json(game: &Summary) -> serde_json::Result<String> {
    serde_json::to_string(&Line {
        id: game.id.get(),
        black: game.black.as_deref(),
        white: game.white.as_deref(),
        event: game.event.as_deref(),
        date: game.date.map(|date| date.to_string()),
        year: game.date.map(|date| date.year()),
        result: game.result.as_str(),
        opening: game.opening.as_deref(),
        plies: game.plies,
        ply: game.found_at,
    })
}

/// Columns of fixed widths, so that games are printed as they are found.
struct Table {
    /// The terminal's, if the lines must fit one.
    width: Option<usize>,
}

impl Table {
    fn heading(&self, text: &Text) -> String {
        let [id, date, result, event, opening] = ["id", "date", "result", "event", "opening"]
            .map(|column| text.get(&format!("library-column-{column}")));
        let [black, white] = [Side::Black, Side::White].map(|side| text.side(side));
        self.row(&id, [&date, &black, &white, &result, &event, &opening])
    }

    fn game(&self, game: &Summary) -> String {
        let date = game.date.map_or("?".into(), |date| date.to_string().replace(".??", ""));
        let [black, white, event] =
            [&game.black, &game.white, &game.event].map(|name| name.as_deref().unwrap_or("?"));
        let opening = game.opening.as_deref().unwrap_or_default();
        self.row(&game.id.to_string(), [&date, black, white, game.result.as_str(), event, opening])
    }

    fn row(&self, id: &str, cells: [&str; 6]) -> String {
        const OPENING: usize = 20;
        // A narrow terminal does without the opening, and the names share what the rest leave.
        let width = self.width.unwrap_or(120);
        let columns = if width >= 110 { 6 } else { 5 };
        let names = width.saturating_sub(33 + (columns - 5) * (OPENING + 2)).max(24);
        let player = (names * 3 / 10).min(24);
        let widths = [10, player, player, 7, (names - 2 * player).min(40), OPENING];
        let mut row = format!("{id:>6}");
        for (cell, width) in cells.into_iter().zip(widths).take(columns) {
            let cut = self.width.map(|_| "…");
            row = row + "  " + &pad_str(&printable(cell), width, Alignment::Left, cut);
        }
        row.trim_end().to_owned()
    }
}
