//! Games in files. Everything here may take a while, and so is called from a task.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tammi_core::Side;
use tammi_pdn::{Date, Entry, GameResult, Record};
use tammi_store::{Error, GameFile, Summary};
use tammi_text::{Text, printable, say};

/// One line of the list of a file's games.
#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) black: String,
    pub(crate) white: String,
    pub(crate) event: String,
    pub(crate) date: Option<Date>,
    pub(crate) result: GameResult,
    pub(crate) plies: usize,
    pub(crate) is_faulty: bool,
    /// All of it in lower case, to be searched.
    pub(crate) words: String,
}

impl Row {
    pub(crate) fn of(game: &Summary) -> Self {
        let [black, white, event] =
            [game.player(Side::Black), game.player(Side::White), game.event()]
                .map(|text| printable(text.unwrap_or_default()).into_owned());
        let (date, result) = (game.date(), game.result());
        let day = date.map(|date| date.to_string()).unwrap_or_default();
        let words = format!("{black} {white} {event} {day} {result}").to_lowercase();
        let is_faulty = game.error().is_some();
        Self { black, white, event, date, result, plies: game.plies(), is_faulty, words }
    }

    /// As much of the date as is known.
    pub(crate) fn day(&self, text: Text) -> String {
        self.date.map(|date| text.date(date)).unwrap_or_default()
    }
}

/// The file that the game on the board belongs to. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct OpenFile {
    file: Arc<GameFile>,
    pub(crate) rows: Arc<[Row]>,
    /// The game's place among the rows.
    pub(crate) index: usize,
}

impl OpenFile {
    fn new(file: GameFile, index: usize) -> Self {
        Self { rows: file.games().iter().map(Row::of).collect(), file: Arc::new(file), index }
    }

    /// Lists a file and reads one of its games; `None` if it has no such game.
    pub(crate) fn open(path: &Path, index: usize) -> Result<Option<(Self, Entry)>, Error> {
        let mut file = GameFile::open(std::path::absolute(path).as_deref().unwrap_or(path))?;
        if index >= file.games().len() {
            return Ok(None);
        }
        let entry = file.load(index)?;
        Ok(Some((Self::new(file, index), entry)))
    }

    /// Reads another of its games.
    pub(crate) fn turn_to(&self, index: usize) -> Result<(Self, Entry), Error> {
        let mut file = GameFile::clone(&self.file);
        let entry = file.load(index)?;
        let now = file.own_game().unwrap_or(index);
        // Unless another program has moved the games, the list stays as it is sorted and scrolled.
        if now == index && file.games().len() == self.rows.len() {
            return Ok((Self { file: Arc::new(file), rows: self.rows.clone(), index }, entry));
        }
        Ok((Self::new(file, now), entry))
    }

    /// Saves in place of the game that was read from here, if that is where `path` leads, and
    /// otherwise after any games that the file has.
    pub(crate) fn save(from: Option<&Self>, path: &Path, record: &Record) -> Result<Self, Error> {
        let mut file = match from.filter(|open| open.file.is_at(path)) {
            Some(open) => GameFile::clone(&open.file),
            None => GameFile::new(std::path::absolute(path).as_deref().unwrap_or(path)),
        };
        let index = file.save(record)?;
        Ok(Self::new(file, index))
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    pub(crate) fn name(&self) -> String {
        name(self.path())
    }
}

/// A file's name, fit to show.
pub(crate) fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()).into_owned()
}

/// Adds to the news of an export the name of any old file that was kept beside it.
pub(crate) fn with_old(text: Text, news: String, old: Option<PathBuf>) -> String {
    let Some(old) = old else { return news };
    format!("{news} {}", say!(text, "file-kept-copy", file = name(&old)))
}

/// Not every system's dialog adds the ending, and none has asked about replacing the file that has it.
pub(crate) fn with_ending(path: PathBuf, kind: tammi_store::Content) -> PathBuf {
    let fuller = path.with_extension(kind.extension());
    if path.extension().is_none() && !fuller.exists() { fuller } else { path }
}
