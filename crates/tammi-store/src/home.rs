//! The folders for settings and data.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

use crate::{Error, ErrorKind};

/// The folders where Tammi keeps settings and data. Finding them touches no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    own: PathBuf,
}

impl Home {
    /// The folder that `TAMMI_HOME` names, or else the platform's own.
    ///
    /// # Errors
    /// Fails if there is neither.
    pub fn find() -> Result<Self, Error> {
        if let Some(folder) = env::var_os("TAMMI_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self::at(folder));
        }
        let folders =
            ProjectDirs::from("", "", "Tammi").ok_or_else(|| Error::new("~", ErrorKind::NoHome))?;
        Ok(Self { config: folders.config_dir().into(), ..Self::at(folders.data_local_dir()) })
    }

    /// One folder for everything.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder.clone(), own: folder }
    }

    /// The same folders, with the games and progress of one of the people who share them. Number 0 is the first, whose
    /// files are in the data folder itself.
    #[must_use]
    pub fn of_learner(&self, number: u32) -> Self {
        let own = match number {
            0 => self.data.clone(),
            _ => self.data.join("learners").join(number.to_string()),
        };
        Self { own, ..self.clone() }
    }

    /// The folder for one [learner's](Self::of_learner) games and progress. It may not exist yet.
    pub fn own_dir(&self) -> &Path {
        &self.own
    }

    /// The folder for settings. It may not exist yet.
    pub fn config_dir(&self) -> &Path {
        &self.config
    }

    /// The folder for games, the library and tables. It may not exist yet.
    pub fn data_dir(&self) -> &Path {
        &self.data
    }

    /// The folder of the user's endgame tables.
    pub fn endgame_dir(&self) -> PathBuf {
        self.data.join("endgame")
    }

    /// The folder where the [`History`](crate::History) keeps each game, under a name that sorts by age.
    pub fn terminal_games(&self) -> PathBuf {
        self.own.join("games")
    }

    /// The file where the window of the first release put each finished game.
    pub fn window_games(&self) -> PathBuf {
        self.own.join("played.pdn")
    }

    /// The files in the [history's folder](Self::terminal_games), newest first.
    pub fn terminal_game_files(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.terminal_games())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut paths: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|it| it == "pdn")).collect();
        paths.sort_unstable_by(|one, other| other.as_os_str().cmp(one.as_os_str()));
        paths
    }

    /// Every file of the games that the user has played.
    pub fn own_games(&self) -> Vec<PathBuf> {
        Some(self.window_games())
            .filter(|path| path.is_file())
            .into_iter()
            .chain(self.terminal_game_files())
            .collect()
    }

    /// The path of a file in the data folder, which is made if need be.
    ///
    /// # Errors
    /// Fails if the folder cannot be made.
    pub fn data_file(&self, name: &str) -> Result<PathBuf, Error> {
        fs::create_dir_all(&self.data).map_err(|error| Error::new(&self.data, error))?;
        Ok(self.data.join(name))
    }
}
