//! `tammi-client fetch`

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use tammi_library::{Added, Library};
use tammi_online::{
    Error,
    playstrategy::{Download, Fetched, Source},
};
use tammi_pdn::{Record, Writer};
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
    let mut tally = Tally::default();
    if *library || db.is_some() {
        let path = db.clone().map_or_else(|| Home::find()?.data_file(Library::FILE_NAME), Ok)?;
        let (mut library, mut added) = (Library::open(path)?, 0_u64);
        tally.take_all(download, text, |record| {
            added += u64::from(matches!(library.add(record)?, Added::New(_)));
            Ok(())
        })?;
        note(&say!(text, "fetch-new", count = added));
    } else {
        write(download, output.as_deref(), &mut tally, text)?;
    }
    note(&say!(text, "fetch-count", count = tally.games));
    tally
        .failure
        .map_or(Ok(if tally.left_out { ExitCode::FAILURE } else { ExitCode::SUCCESS }), |it| {
            Err(it.into())
        })
}

/// A download that breaks off keeps what has come, but never in the place of an older file.
fn write(download: Download, out: Option<&Path>, tally: &mut Tally, text: &Text) -> Result<()> {
    let replaces = out.is_some_and(Path::is_file);
    let written = output::to(out, text, |file| {
        let mut writer = Writer::new(file, output::format(out, text)?);
        tally.take_all(download, text, |record| Ok(writer.write(record)?))?;
        if let Some(failure) = tally.failure.take_if(|_| replaces) {
            return Err(failure.into());
        }
        ensure!(tally.games > 0, NothingCame);
        writer.finish()?;
        Ok(())
    });
    written.or_else(|error| if error.is::<NothingCame>() { Ok(()) } else { Err(error) })
}

/// Leaves the output unwritten.
#[derive(Debug, thiserror::Error)]
#[error("no games came")]
struct NothingCame;

#[derive(Default)]
struct Tally {
    games: u64,
    left_out: bool,
    /// What ended the download after some games had come.
    failure: Option<Error>,
}

impl Tally {
    fn take_all(
        &mut self,
        download: Download,
        text: &Text,
        mut keep: impl FnMut(&Record) -> Result<()>,
    ) -> Result<()> {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        for fetched in download {
            match fetched {
                Ok(Fetched::Game(record)) => {
                    spinner.suspend(|| keep(&record))?;
                    self.games += 1;
                    spinner.set_message(say!(text, "fetch-count", count = self.games));
                }
                Ok(waiting @ Fetched::Waiting(_)) => {
                    spinner.set_message(text.fetched(&waiting).unwrap_or_default())
                }
                Ok(other) => {
                    if let Some(reason) = text.fetched(&other) {
                        spinner.suspend(|| report::warning(text, &reason));
                        self.left_out = true;
                    }
                }
                Err(error) if self.games == 0 => return Err(error.into()),
                Err(error) => self.failure = Some(error),
            }
        }
        Ok(())
    }
}
