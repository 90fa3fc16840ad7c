//! The one list of the user's own games.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tammi_core::Game;
use tammi_pdn::{GameResult, Reader, Record};

use crate::{Error, ErrorKind, GameFile, Home, Summary, listing::open_if_there};

/// How the name of a file ends if its game is not to be offered.
const ASIDE: &str = "-aside.pdn";

/// The games that the user has played, in whichever program.
///
/// Each game has a file in the folder `games`, named by when it was begun or last taken up, so that programs need not
/// wait for one another and damage stays in one game. The games of `played.pdn` stand among them by their dates.
///
/// ```
/// use tammi_store::{History, Home, KeptGame};
///
/// # let folder = tempfile::tempdir()?;
/// let history = History::new(&Home::at(folder.path()));
/// let mut game = tammi_core::Game::new();
/// game.play("11-15")?;
/// history.begin().save(&tammi_pdn::Record::from_game(&game))?;
///
/// let unfinished = history.games(|damage| eprintln!("{damage}")).find(KeptGame::is_unfinished);
/// let (record, _autosave) = unfinished.unwrap().reopen()?;
/// assert_eq!(record.game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    home: Home,
}

impl History {
    /// The history in a home. Nothing is read yet.
    pub fn new(home: &Home) -> Self {
        Self { home: home.clone() }
    }

    /// The games, newest first. A file is read only when its turn comes, so the first few cost little however many
    /// there are. What cannot be read goes to `damaged`, and the list goes on.
    pub fn games<F: FnMut(Error)>(
        &self,
        mut damaged: F,
    ) -> impl Iterator<Item = KeptGame> + use<F> {
        let history = self.clone();
        let mut played = KeptGame::all_in(self, &self.home.window_games(), &mut damaged);
        let mut files = self.home.terminal_game_files().into_iter().peekable();
        let mut ready = Vec::new();
        std::iter::from_fn(move || {
            while ready.is_empty() {
                let is_next = |path: &PathBuf| played.last().is_none_or(|it| it.is_before(path));
                let Some(path) = files.next_if(is_next) else { return played.pop() };
                ready = KeptGame::all_in(&history, &path, &mut damaged);
            }
            ready.pop()
        })
    }

    /// A place for a new game. Nothing is written until it is saved.
    pub fn begin(&self) -> Autosave {
        Autosave { folder: self.home.terminal_games(), file: None, taken_up: None, is_aside: false }
    }
}

/// A game of the [`History`].
#[derive(Clone, Debug)]
pub struct KeptGame {
    history: History,
    path: PathBuf,
    index: usize,
    summary: Summary,
    record: Record,
}

impl KeptGame {
    /// Oldest first. A file that has gone was taken up by another program, which is no damage.
    fn all_in(history: &History, path: &Path, damaged: &mut impl FnMut(Error)) -> Vec<Self> {
        let mut games = Vec::new();
        let mut read = || {
            let Some(file) = open_if_there(path)? else { return Ok(()) };
            if file.metadata()?.len() == 0 {
                return Err(ErrorKind::Damaged("it is empty".to_owned()));
            }
            for (index, entry) in Reader::new(file).enumerate() {
                let entry = entry?;
                let summary = Summary::of(&entry);
                if let Some(error) = entry.error() {
                    damaged(Error::new(path, error));
                } else if summary.plies() > 0 || summary.result() != GameResult::Unknown {
                    let (history, path, record) =
                        (history.clone(), path.into(), entry.into_record());
                    games.push(Self { history, path, index, summary, record });
                }
            }
            Ok(())
        };
        if let Err(kind) = read() {
            damaged(Error::new(path, kind));
        }
        games
    }

    fn is_before(&self, file: &Path) -> bool {
        let day = self.summary.date().map(|date| date.to_string().replace('.', "-"));
        day.unwrap_or_default().as_str() < &*file.file_name().unwrap_or_default().to_string_lossy()
    }

    /// Who played, when, and with what result.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The game, as it was when it was listed.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The file that holds it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its place in that file, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether it has no result yet.
    pub fn is_unfinished(&self) -> bool {
        self.summary.result() == GameResult::Unknown
    }

    /// Whether a program that starts should offer to go on with it: it is unfinished, and not [aside](Autosave::aside).
    pub fn is_offered(&self) -> bool {
        self.is_unfinished() && !self.path.to_string_lossy().ends_with(ASIDE)
    }

    /// Offers it no more, as when the user has declined it. It stays in the list.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn set_aside(&mut self) -> Result<(), Error> {
        let mut name = self.path.with_extension("").into_os_string();
        name.push(ASIDE);
        let aside = PathBuf::from(name);
        if self.is_offered() && self.path != self.history.home.window_games() && !aside.exists() {
            fs::rename(&self.path, &aside).map_err(|error| Error::new(&self.path, error))?;
            self.path = aside;
        }
        Ok(())
    }

    /// The game as it is now, and the means to go on keeping it.
    ///
    /// # Errors
    /// Fails if it has gone or been damaged since it was listed.
    pub fn reopen(&self) -> Result<(Record, Autosave), Error> {
        let mut file = GameFile::open(&self.path)?;
        let entry = file.load(self.index)?;
        if let Some(error) = entry.error() {
            return Err(Error::new(&self.path, error));
        }
        let taken_up = Some(course(entry.record()));
        let autosave = Autosave { file: Some(file), taken_up, ..self.history.begin() };
        Ok((entry.into_record(), autosave))
    }
}

/// Keeps one game in the [`History`] as it is played.
///
/// A game that was reopened becomes the newest once it is played on; notes alone leave it where it is. A finished one
/// stays as it ended, and what is played on from it is a new game. If two programs go on with one game, both versions
/// are kept.
#[derive(Clone, Debug)]
pub struct Autosave {
    folder: PathBuf,
    file: Option<GameFile>,
    /// The game as it was reopened, until it is played on.
    taken_up: Option<(Game, GameResult)>,
    is_aside: bool,
}

impl Autosave {
    /// Whether to keep the game from being [offered](KeptGame::is_offered), as suits one that is fed through a pipe.
    #[must_use]
    pub fn aside(self, is_aside: bool) -> Self {
        Self { is_aside, ..self }
    }

    /// Whether this is the game that is being kept.
    pub fn keeps(&self, game: &KeptGame) -> bool {
        let is_there = |file: &GameFile| file.path() == game.path;
        self.file.as_ref().is_some_and(|it| is_there(it) && it.own_game() == Some(game.index))
    }

    /// Writes the game as it now stands.
    ///
    /// # Errors
    /// As [`GameFile::save`]. It may be tried again.
    pub fn save(&mut self, record: &Record) -> Result<(), Error> {
        let played_on = self.taken_up.take_if(|then| *then != course(record));
        if played_on.as_ref().is_some_and(|(_, result)| *result != GameResult::Unknown) {
            self.file = None;
        }
        fs::create_dir_all(&self.folder).map_err(|error| Error::new(&self.folder, error))?;
        let now = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S-%6f");
        let newest =
            self.folder.join(format!("{now}{}", if self.is_aside { ASIDE } else { ".pdn" }));
        let file = self.file.get_or_insert_with(|| GameFile::new(&newest));
        file.save(record)?;
        if played_on.is_some() && file.games().len() == 1 {
            file.rename(newest);
        }
        Ok(())
    }
}

fn course(record: &Record) -> (Game, GameResult) {
    (record.game(), record.tags().result())
}
