//! `tammi library import`

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use tammi_library::{Event, Library, Report};
use tammi_text::{Text, say};

use crate::output::{Stdout, note};

const BAR_STEPS: f64 = 1000.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files of PDN or JSON, folders and zip archives; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Also list the guesses that were made in reading sound games
    #[arg(long)]
    warnings: bool,

    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Counts {
    added: u64,
    duplicates: u64,
    rejected: u64,
    warned: u64,
    unreadable_files: u64,
    skipped_files: u64,
}

pub(super) fn run(args: &Args, library: &mut Library, text: &Text) -> Result<ExitCode> {
    let mut report = Report::default();
    let is_stdin = |file: &PathBuf| file.as_os_str() == "-";
    for files in args.files.chunk_by(|a, b| !is_stdin(a) && !is_stdin(b)) {
        let watch = watcher(args, text)?;
        report += match is_stdin(&files[0]) {
            true => library.import_from("-", io::stdin().lock(), watch)?,
            false => library.import(files, watch)?,
        };
    }

    let Report { added, duplicates, rejected, warned, unreadable, skipped, .. } = report;
    if args.json {
        let (unreadable_files, skipped_files) = (unreadable, skipped);
        let counts =
            Counts { added, duplicates, rejected, warned, unreadable_files, skipped_files };
        writeln!(Stdout::default(), "{}", serde_json::to_string(&counts)?)?;
    } else {
        let hint = (warned > 0 && !args.warnings).then(|| say!(text, "library-see-warnings"));
        let sentences: Vec<_> = [text.import_report(&report)].into_iter().chain(hint).collect();
        writeln!(Stdout::default(), "{}", sentences.join(" "))?;
    }
    if added + duplicates + unreadable == 0 {
        bail!(say!(text, "library-nothing-found"));
    }
    // Most real collections have a bad game or two, so rejects alone are not a failure.
    Ok(if unreadable > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Lists what is left out, above a progress bar that shows only on a terminal.
fn watcher(args: &Args, text: &Text) -> Result<impl FnMut(Event<'_>) -> ControlFlow<()>> {
    let bar = ProgressBar::new(BAR_STEPS as u64).with_finish(ProgressFinish::AndClear);
    bar.set_style(ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}")?);
    let spinner = ProgressStyle::with_template("{spinner} {wide_msg}")?;
    Ok(move |event: Event<'_>| {
        match event {
            Event::Progress { share, report, .. } => {
                match share {
                    Some(share) => bar.set_position((share * BAR_STEPS) as u64),
                    None => bar.set_style(spinner.clone()),
                }
                bar.set_message(text.import_report(&report));
            }
            Event::Warned { .. } if !args.warnings => {}
            _ => bar.suspend(|| text.import_event(event).iter().for_each(|line| note(line))),
        }
        ControlFlow::Continue(())
    })
}
