//! `tammi check`

use std::{
    borrow::Cow,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use serde::Serialize;
use tammi_core::Move;
use tammi_pdn::{Diagnostic, Entry, Mend, Status};
use tammi_text::{Text, printable, say};

use crate::{diagnostics, input, output, report};

const STATUSES: [Status; 4] = [Status::Ok, Status::Illegal, Status::Unsupported, Status::Malformed];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// PDN or JSON files, zip archives of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let mut out = BufWriter::new(output::Stdout::default());
    let mut code = ExitCode::SUCCESS;
    input::each_file(&args.files, text, |path, games| {
        let mut tally = Tally::default();
        for entry in games {
            // A file that cannot be read does not keep the others from being checked.
            let Ok(entry) = entry.inspect_err(|error| code = report::failure(text, error)) else {
                continue;
            };
            if entry.status() != Status::Ok {
                code = ExitCode::FAILURE;
            }
            if args.json {
                let line = serde_json::to_string(&Line::of(path, &entry))?;
                writeln!(out, "{}", tammi_pdn::printable_json(&line))?;
            } else {
                diagnostics::show(path, &entry, text);
                tally.add(&entry);
            }
        }
        if let Some(summary) = tally.summary(text) {
            writeln!(out, "{}: {summary}", printable(&path.to_string_lossy()))?;
        }
        Ok(out.flush()?)
    })?;
    Ok(code)
}

#[derive(Default)]
struct Tally {
    games: [usize; STATUSES.len()],
    warnings: usize,
}

impl Tally {
    fn add(&mut self, entry: &Entry) {
        for (status, count) in STATUSES.iter().zip(&mut self.games) {
            *count += usize::from(*status == entry.status());
        }
        self.warnings += entry.warnings().len();
    }

    fn summary(&self, text: &Text) -> Option<String> {
        let statuses = STATUSES.map(Status::as_str).into_iter().zip(self.games);
        let counts = [("games", self.games.iter().sum())]
            .into_iter()
            .chain(statuses)
            .chain([("warnings", self.warnings)]);
        let parts = counts.filter(|&(_, count)| count > 0);
        let parts = parts.map(|(what, count)| say!(text, &format!("check-{what}"), count));
        parts.reduce(|all, part| format!("{all}, {part}"))
    }
}

#[derive(Serialize)]
struct Line<'a> {
    file: Cow<'a, str>,
    game: usize,
    status: &'static str,
    plies: usize,
    final_fen: String,
    result: Cow<'a, str>,
    error: Option<ErrorField<'a>>,
    warnings: Vec<String>,
}

impl<'a> Line<'a> {
    fn of(path: &'a Path, entry: &'a Entry) -> Self {
        Self {
            file: path.to_string_lossy(),
            game: entry.number(),
            status: entry.status().as_str(),
            plies: entry.record().main_line().count(),
            final_fen: entry
                .final_position()
                .map(|position| position.to_string())
                .unwrap_or_default(),
            result: printable(entry.record().tags().get("Result").unwrap_or("*")),
            error: entry.error().map(|error| ErrorField::of(error, entry)),
            warnings: entry.warnings().iter().map(Diagnostic::to_string).collect(),
        }
    }
}

#[derive(Serialize)]
struct ErrorField<'a> {
    ply: Option<usize>,
    #[serde(rename = "move")]
    written: Option<&'a str>,
    line: u64,
    column: u64,
    message: String,
    legal_moves: Vec<Move>,
    mends: Vec<MendField>,
}

impl<'a> ErrorField<'a> {
    fn of(error: &'a Diagnostic, entry: &Entry) -> Self {
        Self {
            ply: error.ply(),
            written: error.move_text(),
            line: error.line(),
            column: error.column(),
            message: error.problem().to_string(),
            legal_moves: diagnostics::legal_moves(error),
            mends: entry.mends().iter().map(MendField::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct MendField {
    ply: usize,
    #[serde(rename = "move")]
    mv: Option<Move>,
    kind: &'static str,
    written: String,
    moves: Vec<Move>,
    complete: bool,
}

impl MendField {
    fn of(mend: &Mend) -> Self {
        Self {
            ply: mend.ply(),
            mv: mend.mv(),
            kind: mend.kind().as_str(),
            written: mend.written().to_owned(),
            moves: mend.moves().to_vec(),
            complete: mend.is_complete(),
        }
    }
}
