//! The endgame tables that the engine plays and analyses with.

use std::path::Path;

use anyhow::{Result, ensure};
use tammi_core::Position;
use tammi_endgame::{Plan, Tables};
use tammi_store::Home;
use tammi_text::{Text, say};

use crate::report;

/// The user's tables, whose basic set is made when it is first needed.
pub(crate) struct EngineTables {
    tables: Tables,
    may_build: bool,
    faults_told: usize,
}

impl EngineTables {
    /// The tables in the user's data folder.
    pub(crate) fn of_user() -> Self {
        let open = |home: Home| Tables::open(home.endgame_dir());
        Self::new(Home::find().map_or_else(|_| Tables::in_memory(), open), true)
    }

    /// The tables in a folder that the user named, to which nothing is added.
    pub(crate) fn in_folder(folder: &Path, text: &Text) -> Result<Self> {
        ensure!(
            folder.is_dir(),
            say!(text, "analyse-no-folder", folder = folder.display().to_string())
        );
        Ok(Self::new(Tables::open(folder), false))
    }

    /// Those of `--endgame`, or else of the folder that is remembered, or else the user's own.
    pub(crate) fn chosen(
        named: Option<&Path>,
        remembered: Option<&Path>,
        text: &Text,
    ) -> Result<Self> {
        match (named, remembered.map(|folder| Self::in_folder(folder, text))) {
            (Some(folder), _) => Self::in_folder(folder, text),
            (None, Some(Ok(tables))) => Ok(tables),
            // It may be on a disc that is not plugged in today.
            (None, Some(Err(gone))) => {
                report::warning(text, &gone.to_string());
                Ok(Self::of_user())
            }
            (None, None) => Ok(Self::of_user()),
        }
    }

    fn new(tables: Tables, may_build: bool) -> Self {
        Self { tables, may_build, faults_told: 0 }
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Makes the basic set if it would answer for this very position.
    pub(crate) fn require(&mut self, position: &Position) {
        if position.occupied().len() <= Plan::BASIC_PIECES {
            self.require_basic();
        }
    }

    /// Makes the basic set, which a line of captures may reach from any position.
    pub(crate) fn require_basic(&mut self) {
        if std::mem::take(&mut self.may_build) {
            self.tables.build_basic();
        }
    }

    /// Names each file that has newly been found wanting.
    pub(crate) fn report_faults(&mut self, text: &Text) {
        for fault in &self.tables.faults()[self.faults_told..] {
            report::warning(text, &text.endgame_error(fault));
            self.faults_told += 1;
        }
    }
}
