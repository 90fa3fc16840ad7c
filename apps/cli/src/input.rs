//! What a command reads: files of games, and what the user has stored.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use tammi_coach::{AnalysisSettings, Progress};
use tammi_library::Library;
use tammi_pdn::{Entry, Reader};
use tammi_store::{History, Home, KeptGame};
use tammi_text::{Text, say};

use crate::report;

/// The current learner's folders.
pub(crate) fn home(text: &Text) -> Result<Home> {
    crate::pupil::home().map_err(|error| anyhow!(text.store_error(&error)))
}

/// What the user has learnt, with a warning if its file is damaged.
pub(crate) fn progress(home: &Home, text: &Text) -> Progress {
    let (progress, damage) = Progress::load_or_stand_in(home);
    if let Some(damage) = damage {
        report::warning(text, &text.stood_in(&damage));
    }
    progress
}

/// The library of `--db`, or else the user's own if they have one.
pub(crate) fn library(path: Option<&Path>, text: &Text) -> Result<Option<Library>> {
    let own =
        || Some(Home::find().ok()?.data_dir().join(Library::FILE_NAME)).filter(|it| it.exists());
    let opened = path.map(Path::to_owned).or_else(own).map(Library::open_existing);
    opened.transpose().map_err(|error| anyhow!(text.library_error(&error)))
}

/// The same, for a command that can do without the user's own, and only warns of what is wrong with it.
pub(crate) fn library_if_sound(path: Option<&Path>, text: &Text) -> Result<Option<Library>> {
    library(path, text).or_else(|error| match path {
        Some(_) => Err(error),
        None => {
            report::warning(text, &error.to_string());
            Ok(None)
        }
    })
}

/// How the user likes positions analysed, with a warning if that file is damaged.
pub(crate) fn analysis_settings(text: &Text) -> AnalysisSettings {
    let Ok(home) = Home::find() else { return AnalysisSettings::default() };
    let (settings, damage) = AnalysisSettings::load_or_stand_in(&home);
    if let Some(damage) = damage {
        report::warning(text, &text.stood_in(&damage));
    }
    settings
}

/// The user's own games with their numbers, newest first, or just the one of a number. Damage is told as it is met.
pub(crate) fn own_games(
    number: Option<usize>,
    text: &Text,
) -> Result<Box<dyn Iterator<Item = (usize, KeptGame)> + '_>> {
    let history = History::new(&home(text)?);
    let mut games =
        (1..).zip(history.games(|damage| report::warning(text, &text.store_error(&damage))));
    let Some(number) = number else { return Ok(Box::new(games)) };
    let missing =
        || if number == 1 { say!(text, "games-none") } else { say!(text, "games-no-such", number) };
    Ok(Box::new(std::iter::once(games.nth(number - 1).with_context(missing)?)))
}

/// The games of a file, or of standard input for `-`. A failure to read it names the file, and so does finding none.
pub(crate) fn games(path: &Path, text: &Text) -> impl Iterator<Item = Result<Entry>> {
    let source: io::Result<Box<dyn Read>> = match path == Path::new("-") {
        true => Ok(Box::new(io::stdin())),
        false => File::open(path).map(|file| Box::new(file) as _),
    };
    entries(path, source.map_err(|error| text.io_error(&error)), text)
}

/// Visits the name and the [`games`] of each file, and of each file of games in a zip archive.
pub(crate) fn each_file(
    paths: &[PathBuf],
    text: &Text,
    mut visit: impl FnMut(&Path, &mut dyn Iterator<Item = Result<Entry>>) -> Result<()>,
) -> Result<()> {
    for path in paths {
        if path == Path::new("-") || !path.is_file() {
            visit(path, &mut games(path, text))?;
            continue;
        }
        let mut is_empty = true;
        tammi_library::unpack(path, |part| {
            is_empty = false;
            let (name, source) = (Path::new(part.name), part.contents);
            visit(name, &mut entries(name, source.map_err(|it| text.file_problem(&it)), text))
        })?;
        if is_empty {
            visit(path, &mut entries(path, Ok(io::empty()), text))?;
        }
    }
    Ok(())
}

fn entries(
    path: &Path,
    source: Result<impl Read, String>,
    text: &Text,
) -> impl Iterator<Item = Result<Entry>> {
    let failure = source.as_ref().err().cloned();
    let entries = source.into_iter().flat_map(Reader::new);
    let mut entries = entries.map(|entry| entry.map_err(|error| text.io_error(&error))).peekable();
    let empty =
        entries.peek().is_none().then(|| failure.unwrap_or_else(|| say!(text, "file-no-games")));
    entries
        .chain(empty.map(Err))
        .map(move |entry| entry.map_err(|reason| anyhow!("{}: {reason}", path.display())))
}
