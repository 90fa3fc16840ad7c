//! `tammi-client fetch`

use std::{cell::Cell, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use tammi_library::{Added, Library};
use tammi_online::playstrategy::{Download, Fetched, Source};
use tammi_store::Home;
use tammi_term::app::{
    output::{self, note},
    report,
};
use tammi_text::{Text, say};

#[derive(clap::Subcommand)]
pub(crate) enum Site {
    /// Download English draughts games from PlayStrategy, newest first
    Playstrategy {
        /// A user's name, or the address of a game
        #[arg(value_name = "USER|URL")]
        source: String,
        /// Only so many of the newest
        #[arg(long, value_name = "N")]
        max: Option<u64>,
        /// The file to write; JSON if its name ends in .json [default: standard output]
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
        /// Add the games to your library instead
        #[arg(long, conflicts_with = "output")]
        library: bool,
        /// Add them to the library in this file
        #[arg(long, value_name = "DB", conflicts_with = "output")]
        db: Option<PathBuf>,
        /// Ask another copy of the site
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
}

pub(crate) fn run(site: &Site, text: &Text) -> Result<ExitCode> {
    let Site::Playstrategy { source, max, output, library, db, site } = site;
    let mut source: Source = source.parse()?;
    if let Some(site) = site {
        source = source.at(site)?;
    }
    let download = max.iter().copied().fold(Download::new(source), Download::at_most);
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let (mut count, is_whole) = (0_u64, Cell::new(true));
    // A download that breaks off keeps what has come.
    let records = download.filter_map(|fetched| {
        let trouble = match fetched {
            Ok(Fetched::Game(record)) => {
                count += 1;
                spinner.set_message(say!(text, "fetch-count", count));
                return Some(Ok(record));
            }
            Ok(waiting @ Fetched::Waiting(_)) => {
                spinner.set_message(text.fetched(&waiting)?);
                return None;
            }
            Ok(other) => text.fetched(&other)?,
            Err(error) if count == 0 => return Some(Err(error)),
            Err(error) => text.online_error(&error),
        };
        spinner.suspend(|| report::warning(text, &trouble));
        is_whole.set(false);
        None
    });
    let mut records = records.peekable();
    if *library || db.is_some() {
        let path = db.clone().map_or_else(|| Home::find()?.data_file(Library::FILE_NAME), Ok)?;
        let (mut library, mut added) = (Library::open(path)?, 0_u64);
        for record in records {
            added += u64::from(matches!(library.add(&*record?)?, Added::New(_)));
        }
        spinner.suspend(|| note(&say!(text, "fetch-new", count = added)));
    } else if records.peek().is_some() {
        output::games(output.as_deref(), text, |writer| {
            for record in records {
                spinner.suspend(|| anyhow::Ok(writer.write(&*record?)?))?;
            }
            spinner.finish_and_clear();
            Ok(is_whole.get())
        })?;
    }
    spinner.finish_and_clear();
    note(&say!(text, "fetch-count", count));
    Ok(ExitCode::from(u8::from(!is_whole.get())))
}
