//! `tammi library search`, `show` and `export`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, bail};
use serde::Serialize;
use tammi_library::{GameId, Library, Query, Summary};
use tammi_pdn::{Format, Writer};
use tammi_text::{Text, say};

use super::filter::Filter;
use crate::{
    output::{self, note},
    report,
    table::Table,
};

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
    let (event, opening) =
        (say!(text, "library-column-event"), say!(text, "library-column-opening"));
    let (mut table, mut shown) = (Table::new([&event, &opening], text), 0_u64);
    library.for_each(&query, |game| -> Result<()> {
        shown += 1;
        if args.json {
            return Ok(writeln!(table.out, "{}", json(&game)?)?);
        }
        let notes =
            [game.event.as_deref().unwrap_or("?"), game.opening.as_deref().unwrap_or_default()];
        Ok(table.add(
            game.id,
            game.date,
            [game.black.as_deref(), game.white.as_deref()],
            game.result,
            notes,
        )?)
    })?;
    table.out.flush()?;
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

pub(super) fn export(args: &ExportArgs, library: &Library, text: &Text) -> Result<ExitCode> {
    let (query, path) = (args.filter.query(text)?, args.output.as_deref());
    if let Some(path) = path.filter(|path| library.is_stored_at(path)) {
        bail!(say!(text, "library-export-over-itself", file = path.to_string_lossy()));
    }
    let mut count = 0_u64;
    let is_whole = output::games(path, text, |writer| {
        let damage = library.for_each_sound_record(&query, |game| -> Result<()> {
            count += 1;
            Ok(writer.write(&game)?)
        })?;
        damage.iter().for_each(|error| report::warning(text, &text.library_error(error)));
        Ok(damage.is_empty())
    })?;
    note(&say!(text, "library-exported", count));
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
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
    .map(|line| tammi_pdn::printable_json(&line))
}
