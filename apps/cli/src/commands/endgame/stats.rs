//! `tammi endgame stats`

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use serde_json::json;
use tammi_core::Side;
use tammi_endgame::{Metric, TableStats};
use tammi_text::{Text, printable, say};

use super::folder::{Folder, grouped};
use crate::output::{Stdout, note};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print one line of JSON for each table
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<ExitCode> {
    let (mut tables, mut faults) = (Vec::new(), Vec::new());
    for table in folder.tables.stats() {
        match table {
            Ok(table) => tables.push(table),
            Err(fault) => faults.push(fault),
        }
    }
    let mut out = Stdout::default();
    if tables.is_empty() && faults.is_empty() {
        note(&folder.no_tables());
    } else if args.json {
        tables.iter().try_for_each(|table| writeln!(out, "{}", to_json(table)))?;
    } else {
        write_columns(&mut out, &rows(&tables, folder.text))?;
        let key = say!(folder.text, "endgame-stats-key", path = &folder.name);
        writeln!(out, "\n{}", printable(&key))?;
    }
    Ok(folder.report(&faults))
}

fn to_json(
    TableStats { material, metric, counts, quiet_counts, path, bytes, .. }: &TableStats,
) -> serde_json::Value {
    json!({
        "file": path.to_string_lossy(),
        "metric": metric.key(),
        "black_men": material.men(Side::Black),
        "black_kings": material.kings(Side::Black),
        "white_men": material.men(Side::White),
        "white_kings": material.kings(Side::White),
        "positions": material.positions(),
        "wins": counts.wins,
        "losses": counts.losses,
        "draws": counts.draws,
        "without_captures": quiet_counts.map(|it| json!({"wins": it.wins, "losses": it.losses, "draws": it.draws})),
        "longest_win_plies": counts.longest_win,
        "bytes": bytes,
    })
}

const COLUMNS: [&str; 8] = [
    "endgame-column-class",
    "endgame-column-positions",
    "endgame-column-wins",
    "endgame-column-losses",
    "endgame-column-draws",
    "endgame-column-longest",
    "endgame-column-size",
    "endgame-column-distances",
];

type Row = [String; COLUMNS.len()];

/// A row for each class, then one for each number of pieces, then one for them all.
fn rows(tables: &[TableStats], text: &Text) -> Vec<Row> {
    let (mut classes, mut sizes, mut all) = (BTreeMap::new(), BTreeMap::new(), Sum::default());
    for table in tables {
        let pieces = table.material.pieces();
        classes.entry((pieces, table.material)).or_insert_with(Sum::default).add(table);
        sizes.entry(pieces).or_insert_with(Sum::default).add(table);
        all.add(table);
    }
    let pieces = |pieces: usize| say!(text, "endgame-working", pieces);
    let mut rows = vec![COLUMNS.map(|id| text.get(id))];
    rows.extend(classes.into_iter().map(|((_, class), sum)| sum.row(class.to_string(), text)));
    rows.push(Row::default());
    rows.extend(sizes.into_iter().map(|(size, sum)| sum.row(pieces(size), text)));
    rows.push(all.row(say!(text, "endgame-total"), text));
    rows
}

#[derive(Default)]
struct Sum {
    wins: u64,
    losses: u64,
    draws: u64,
    longest_win: Option<usize>,
    outcome_bytes: u64,
    distance_bytes: u64,
}

impl Sum {
    fn add(&mut self, table: &TableStats) {
        if table.metric == Metric::Outcome {
            self.wins += table.counts.wins;
            self.losses += table.counts.losses;
            self.draws += table.counts.draws;
            self.outcome_bytes += table.bytes;
        } else {
            self.longest_win = self.longest_win.max(table.counts.longest_win);
            self.distance_bytes += table.bytes;
        }
    }

    fn row(&self, name: String, text: &Text) -> Row {
        let size = |bytes| if bytes == 0 { "-".to_owned() } else { text.size(bytes) };
        [
            name,
            grouped(self.wins + self.losses + self.draws),
            grouped(self.wins),
            grouped(self.losses),
            grouped(self.draws),
            self.longest_win.map_or("-".to_owned(), |plies| plies.to_string()),
            size(self.outcome_bytes),
            size(self.distance_bytes),
        ]
    }
}

fn write_columns(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: [usize; COLUMNS.len()] = std::array::from_fn(width);
    for row in rows {
        let numbers =
            row.iter().zip(widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
        let line = format!("{:<1$}{2}", row[0], widths[0], numbers.collect::<String>());
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
