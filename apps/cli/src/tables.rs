//! The endgame tables that the engine plays and analyses with.

use std::{path::Path, thread::JoinHandle};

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
    building: Option<JoinHandle<()>>,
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
        Self { tables, may_build, building: None, faults_told: 0 }
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Starts on the basic set if a search from here could use it.
    pub(crate) fn prepare(&mut self, position: &Position) {
        if Tables::is_near_basic(position) && std::mem::take(&mut self.may_build) {
            self.building = self.tables.build_basic_in_background();
        }
    }

    /// Waits for the basic set if it would answer for this very position.
    pub(crate) fn require(&mut self, position: &Position) {
        if position.occupied().len() <= Plan::BASIC_PIECES {
            self.prepare(position);
            self.wait();
        }
    }

    /// Waits for a build that has been started.
    pub(crate) fn wait(&mut self) {
        // A build that died leaves tables missing, and the engine plays on without them.
        _ = self.building.take().map(JoinHandle::join);
    }

    /// Names each file that has newly been found wanting.
    pub(crate) fn report_faults(&mut self, text: &Text) {
        for fault in &self.tables.faults()[self.faults_told..] {
            report::warning(text, &text.endgame_error(fault));
            self.faults_told += 1;
        }
    }
}
