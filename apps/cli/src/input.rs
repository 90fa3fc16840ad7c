//! What a command reads: files of games, and what the user has stored.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use tammi_coach::Progress;
use tammi_pdn::{Entry, Reader};
use tammi_store::{History, Home, KeptGame};
use tammi_text::{Text, say};

use crate::report;

/// A file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(crate) fn home(text: &Text) -> Result<Home> {
    Home::find().map_err(|error| anyhow!(text.store_error(&error)))
}

/// What the user has learnt, with a warning if its file is damaged.
pub(crate) fn progress(home: &Home, text: &Text) -> Progress {
    let (progress, damage) = Progress::load_or_stand_in(home);
    if let Some(damage) = damage {
        report::warning(text, &text.stood_in(&damage));
    }
    progress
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

/// The games of a file. A failure to read it names the file, and so does finding none.
pub(crate) fn games(path: &Path, text: &Text) -> impl Iterator<Item = Result<Entry>> {
    let (reader, failure) = match open(path) {
        Ok(source) => (Some(Reader::new(source)), None),
        Err(error) => (None, Some(Err(error))),
    };
    let mut entries = failure.into_iter().chain(reader.into_iter().flatten()).peekable();
    let empty = entries.peek().is_none().then(|| Err(say!(text, "file-no-games")));
    let entries = entries.map(|entry| entry.map_err(|error| text.io_error(&error)));
    entries
        .chain(empty)
        .map(move |entry| entry.map_err(|reason| anyhow!("{}: {reason}", path.display())))
}
