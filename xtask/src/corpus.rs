//! Compares what `tammi check` makes of a collection of real files with a table of the right readings.

use std::{
    collections::BTreeMap,
    fs,
    path::{self, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const TABLE: &str = "expected.tsv";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder that holds expected.tsv and files/, or whose pdn folder does
    dir: PathBuf,
    /// The program to run [default: a release build]
    #[arg(long, value_name = "FILE")]
    tammi: Option<PathBuf>,
}

/// A row of the table, by the names of its columns.
type Row<'a> = BTreeMap<&'a str, &'a str>;

pub(crate) fn run(shell: &Shell, args: &Args) -> Result<()> {
    let dir = path::absolute(&args.dir)?;
    let dir = if dir.join(TABLE).exists() { dir } else { dir.join("pdn") };
    let table = fs::read_to_string(dir.join(TABLE))
        .with_context(|| format!("no {TABLE} in {}", args.dir.display()))?;
    let files = rows_by_file(&table);
    ensure!(!files.is_empty(), "{TABLE} has no rows");

    let tammi = args.tammi.clone().map_or_else(|| crate::cargo::build_tammi(shell), Ok)?;
    let mut wrong = 0;
    for (name, rows) in &files {
        let path = dir.join("files").join(name);
        let report = cmd!(shell, "{tammi} check --json {path}").quiet().ignore_status().read()?;
        let games = report.lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;
        let mut faults: Vec<_> =
            rows.iter().zip(&games).filter_map(|(row, game)| compare(row, game)).collect();
        if games.len() != rows.len() {
            faults.push(format!("found {} games, expected {}", games.len(), rows.len()));
        }
        faults.iter().take(10).for_each(|fault| eprintln!("{name}: {fault}"));
        wrong += faults.len();
    }
    if wrong > 0 {
        bail!("{wrong} readings differ from {TABLE}");
    }
    println!(
        "{} games in {} files agree with {TABLE}",
        files.values().map(Vec::len).sum::<usize>(),
        files.len()
    );
    Ok(())
}

fn rows_by_file(table: &str) -> BTreeMap<&str, Vec<Row<'_>>> {
    let mut lines = table.lines().filter(|line| !line.is_empty()).map(|line| line.split('\t'));
    let columns: Vec<_> = lines.next().into_iter().flatten().collect();
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for cells in lines {
        let row: Row = columns.iter().copied().zip(cells).collect();
        files.entry(row.get("file").copied().unwrap_or_default()).or_default().push(row);
    }
    files
}

/// The first difference between a row and the report of its game.
fn compare(row: &Row, game: &Value) -> Option<String> {
    let cell = |column: &str| row.get(column).copied().unwrap_or_default();
    let columns: &[&str] = match cell("status") {
        "unclear" => &["game", "result"],
        _ if cell("note").starts_with("refuse:") && game["status"] != "ok" => &["game", "result"],
        _ => &["game", "status", "plies", "final_fen", "result", "error_ply", "error_move"],
    };
    columns.iter().find_map(|&column| {
        let found = match column
            .strip_prefix("error_")
            .map_or(&game[column], |field| &game["error"][field])
        {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        (found != cell(column)).then(|| {
            format!("game {}: {column} is {found:?}, expected {:?}", cell("game"), cell(column))
        })
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_row_is_as_strict_as_its_status_and_note_say() {
        let table = "file\tgame\tstatus\tplies\tresult\tnote\n\
            a\t1\tok\t2\t*\t\na\t1\tunclear\t2\t*\t\na\t1\tillegal\t0\t*\trefuse: Italian\n";
        let rows = &rows_by_file(table)["a"];
        let agreement = |status: &str, plies: usize| {
            let game = json!({"game": 1, "status": status, "plies": plies, "result": "*"});
            rows.iter().map(|row| compare(row, &game).is_none()).collect::<Vec<_>>()
        };
        assert_eq!(agreement("ok", 2), [true, true, false]);
        assert_eq!(agreement("ok", 3), [false, true, false]);
        assert_eq!(agreement("unsupported", 2), [false, true, true]);
    }
}
