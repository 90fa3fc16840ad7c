//! What the program runs on: its window, its folders and its endgame tables.

use std::sync::Arc;

use egui::Context;
use tammi_coach::AnalysisSettings;
use tammi_endgame::Tables;
use tammi_library::Library;
use tammi_store::Home;

use crate::task::{Task, Watch};

/// What the program may do on the machine beyond its own window and its own jobs.
#[derive(Clone, Copy)]
pub(crate) struct Liberties {
    /// Open the system's file dialog.
    pub(crate) file_dialog: bool,
    /// Build the smallest tables unasked.
    pub(crate) basic_tables: bool,
    /// Host a game on the local network, rather than on loopback.
    pub(crate) local_network: bool,
}

impl Liberties {
    pub(crate) const ALL: Self =
        Self { file_dialog: true, basic_tables: true, local_network: true };
}

#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) ctx: Context,
    pub(crate) home: Home,
    pub(crate) tables: Tables,
    /// What is remembered for analysis, which the terminal shares.
    pub(crate) analyst: AnalysisSettings,
    pub(crate) may: Liberties,
    /// Each job holds a clone while it runs.
    pub(crate) jobs: Arc<()>,
}

impl Host {
    pub(crate) fn new(ctx: &Context, home: Home, may: Liberties) -> Self {
        // Damage is named where they are chosen.
        let analyst = AnalysisSettings::load_or_stand_in(&home).0;
        let tables = tables(&home, &analyst);
        Self { ctx: ctx.clone(), home, tables, analyst, may, jobs: Arc::default() }
    }

    pub(crate) fn set_analyst(&mut self, analyst: AnalysisSettings) {
        if analyst.tables != self.analyst.tables {
            self.tables = tables(&self.home, &analyst);
        }
        self.analyst = analyst;
    }

    /// Opens the user's library, which is work for another thread.
    pub(crate) fn library(&self) -> Result<Library, tammi_library::Error> {
        Library::open(self.home.data_dir().join(Library::FILE_NAME))
    }

    /// Runs a job on a thread of its own.
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        self.watch(|_| job())
    }

    /// Runs a job that tells how far it has got, or can be stopped.
    pub(crate) fn watch<T: Send + 'static, News: Send + 'static>(
        &self,
        job: impl FnOnce(&Watch<News>) -> T + Send + 'static,
    ) -> Task<T, News> {
        Task::spawn(&self.ctx, self.jobs.clone(), job)
    }
}

/// A folder that was chosen may be on a disc that is not plugged in today.
fn tables(home: &Home, analyst: &AnalysisSettings) -> Tables {
    Tables::open(analyst.tables.clone().filter(|it| it.is_dir()).unwrap_or(home.endgame_dir()))
}
