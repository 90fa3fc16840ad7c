//! The files that a game is saved to.

use std::{mem, path::Path};

use tammi_pdn::{GameResult, Record};
use tammi_session::Session;
use tammi_store::{Autosave, Error, GameFile, History, Home};

pub(super) struct Files {
    /// `None` if there is no folder for it, which is said once.
    pub(super) history: Option<History>,
    pub(super) autosave: Option<Autosave>,
    is_piped: bool,
    /// The file of `--save`.
    requested: Option<GameFile>,
    /// Whether the last save failed, to the history and to that file.
    has_failed: [bool; 2],
    /// Those that the player has loaded from or saved to. Each remembers which of its games this one is.
    used: Vec<GameFile>,
}

impl Files {
    pub(super) fn new(home: Option<Home>, requested: Option<&Path>, is_piped: bool) -> Self {
        let (history, requested) = (home.as_ref().map(History::new), requested.map(GameFile::new));
        let (autosave, has_failed, used) = Default::default();
        Self { history, autosave, is_piped, requested, has_failed, used }
    }

    /// Writes the `--save` file before any move, so that a bad path is found at once. A file that already has
    /// games does not get an empty one.
    pub(super) fn save_at_start(&mut self, session: &Session) -> Result<(), Error> {
        let has_content = *session.game() != tammi_core::Game::new();
        let requested = self.requested.as_mut().filter(|it| has_content || !it.path().is_file());
        requested.map_or(Ok(()), |file| file.save(&session.record_so_far()).map(drop))
    }

    /// Saves to the history and the `--save` file, and gives each failure unless the last try failed too.
    pub(super) fn save(&mut self, session: &Session) -> Vec<Error> {
        let record = session.record_so_far();
        let autosave = self.autosave.take().or_else(|| self.history.as_ref().map(History::begin));
        self.autosave = autosave.map(|it| it.aside(self.is_piped));
        let errors = [
            self.autosave.as_mut().and_then(|it| it.save(&record).err()),
            self.requested.as_mut().and_then(|it| it.save(&record).err()),
        ];
        let had_failed = mem::replace(&mut self.has_failed, errors.each_ref().map(Option::is_some));
        errors.into_iter().zip(had_failed).filter_map(|(it, had)| it.filter(|_| !had)).collect()
    }

    /// Saves to a file, in place of this game's earlier copy if it has one, and gives the game's index there.
    pub(super) fn save_to(&mut self, path: &Path, session: &Session) -> Result<usize, Error> {
        let mut known = self.requested.iter_mut().chain(&mut self.used);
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
            Some(requested) if requested.is_at(file.path()) => *requested = file,
            _ => self.used.push(file),
        }
    }

    /// Goes on with a game of the history, and with its copy in the `--save` file if it is unfinished.
    pub(super) fn resume(&mut self, record: &Record, autosave: Autosave) {
        self.autosave = Some(autosave);
        if let Some(file) = &mut self.requested
            && record.tags().result() == GameResult::Unknown
        {
            file.own_copy_of(record);
        }
    }

    /// Lets go of the game that has been saved so far, before another begins.
    pub(super) fn release(&mut self) {
        self.autosave = None;
        self.used.clear();
        if let Some(file) = &mut self.requested {
            file.release();
        }
    }

    pub(super) fn has_autosaved(&self) -> bool {
        self.autosave.is_some() && !self.has_failed[0]
    }

    /// Whether the `--save` file lacks the latest move.
    pub(super) fn is_behind(&self) -> bool {
        self.has_failed[1]
    }
}
