//! How the user likes positions analysed.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tammi_store::{Document, Error, Home};

/// How the user likes positions analysed. It is kept in `analysis.json` in the folder for settings. What is not set is left to
/// each program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct AnalysisSettings {
    /// How many threads search.
    pub threads: Option<usize>,
    /// The size of the transposition table, in MiB.
    pub megabytes: Option<usize>,
    /// How many of the best moves are shown.
    pub lines: Option<usize>,
    /// The folder of endgame tables, in place of the user's own.
    pub tables: Option<PathBuf>,
}

impl Document for AnalysisSettings {
    const VERSION: u32 = 1;
}

impl AnalysisSettings {
    fn path(home: &Home) -> PathBuf {
        home.config_dir().join("analysis.json")
    }

    /// Reads them, or if their file is newer or damaged the one that [stands in](tammi_store::load_or_stand_in) for that.
    pub fn load_or_stand_in(home: &Home) -> (Self, Option<Error>) {
        let (read, _, damage) = tammi_store::load_or_stand_in::<Self>(&Self::path(home));
        let within = |figure: Option<usize>, most| figure.map(|it| it.clamp(1, most));
        let (threads, lines) = (within(read.threads, 256), within(read.lines, 256));
        (Self { threads, lines, megabytes: within(read.megabytes, 1 << 20), ..read }, damage)
    }

    /// Remembers them.
    ///
    /// # Errors
    /// Fails if the file cannot be written.
    pub fn save(&self, home: &Home) -> Result<(), Error> {
        tammi_store::save(tammi_store::load_or_stand_in::<Self>(&Self::path(home)).1, self)
    }
}
