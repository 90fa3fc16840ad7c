//! The files that a game is saved to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tammi_pdn::Record;
use tammi_session::Session;
use tammi_store::{Error, GameFile, Home};

/// A file that follows the game.
struct Follower {
    file: GameFile,
    has_failed: bool,
}

impl Follower {
    fn new(file: GameFile) -> Self {
        Self { file, has_failed: false }
    }

    /// Saves, and gives the error unless the last try failed too.
    fn save(&mut self, record: &Record) -> Option<Error> {
        let error = self.file.save(record).err();
        let had_failed = std::mem::replace(&mut self.has_failed, error.is_some());
        error.filter(|_| !had_failed)
    }
}

pub(super) struct Files {
    autosave: Option<Follower>,
    has_no_home: bool,
    /// The file of `--save`.
    requested: Option<Follower>,
    /// Those that the player has loaded from or saved to. Each remembers which of its games this one is.
    used: Vec<GameFile>,
}

impl Files {
    pub(super) fn new(requested: Option<&Path>) -> Self {
        let requested = requested.map(GameFile::new).map(Follower::new);
        Self { autosave: None, has_no_home: false, requested, used: Vec::new() }
    }

    /// Writes the `--save` file before any move, so that a bad path is found at once. A file that already has
    /// games does not get an empty one.
    pub(super) fn save_at_start(&mut self, session: &Session) -> Result<(), Error> {
        let has_content = *session.game() != tammi_core::Game::new();
        let requested = self
            .requested
            .as_mut()
            .filter(|follower| has_content || !follower.file.path().is_file());
        requested.and_then(|follower| follower.save(&session.record_so_far())).map_or(Ok(()), Err)
    }

    /// Saves to every file that follows the game, and gives the new failures.
    pub(super) fn save(&mut self, session: &Session) -> Vec<Error> {
        let mut errors = Vec::new();
        if self.autosave.is_none() && !self.has_no_home {
            match new_autosave() {
                Ok(path) => self.autosave = Some(Follower::new(GameFile::new(path))),
                Err(error) => (self.has_no_home, errors) = (true, vec![error]),
            }
        }
        let record = session.record_so_far();
        errors.extend(
            self.autosave
                .iter_mut()
                .chain(&mut self.requested)
                .filter_map(|follower| follower.save(&record)),
        );
        errors
    }

    /// Saves to a file, in place of this game's earlier copy if it has one, and gives the game's index there.
    pub(super) fn save_to(&mut self, path: &Path, session: &Session) -> Result<usize, Error> {
        let mut known =
            self.requested.iter_mut().map(|follower| &mut follower.file).chain(&mut self.used);
        if let Some(file) = known.find(|file| file.is_at(path)) {
            return file.save(&session.record_so_far());
        }
        let mut file = GameFile::new(path);
        let index = file.save(&session.record_so_far())?;
        self.used.push(file);
        Ok(index)
    }

    /// Takes over the file that the game was loaded from, so that saving there replaces it.
    pub(super) fn adopt(&mut self, file: GameFile) {
        match &mut self.requested {
            Some(follower) if follower.file.is_at(file.path()) => follower.file = file,
            _ => self.used.push(file),
        }
    }

    /// Goes on saving to the autosave that the game was resumed from.
    pub(super) fn adopt_autosave(&mut self, file: GameFile) {
        self.autosave = Some(Follower::new(file));
    }

    /// Lets go of the game that has been saved so far, before another begins.
    pub(super) fn release(&mut self) {
        self.autosave = None;
        self.used.clear();
        self.requested.iter_mut().for_each(|follower| follower.file.release());
    }

    pub(super) fn has_autosaved(&self) -> bool {
        self.autosave.as_ref().is_some_and(|follower| !follower.has_failed)
    }

    /// Whether the `--save` file lacks the latest move.
    pub(super) fn is_behind(&self) -> bool {
        self.requested.as_ref().is_some_and(|follower| follower.has_failed)
    }

    /// The newest autosave of any game but this one.
    pub(super) fn last_autosave(&self) -> Option<PathBuf> {
        let own = self.autosave.as_ref().map(|follower| follower.file.path());
        Home::find()
            .ok()?
            .terminal_game_files()
            .into_iter()
            .find(|path| Some(path.as_path()) != own)
    }
}

/// Each game has a file of its own, named by when it was first saved, so that two terminals never share one and a new
/// game never replaces an old.
fn new_autosave() -> Result<PathBuf, Error> {
    let folder = Home::find()?.terminal_games();
    fs::create_dir_all(&folder).map_err(|error| Error::new(&folder, error))?;
    Ok(folder.join(format!("{}.pdn", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S-%6f"))))
}
