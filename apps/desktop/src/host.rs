//! What the program runs on: its window, its folders and its endgame tables.

use std::sync::Arc;

use egui::Context;
use tammi_endgame::Tables;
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
    pub(crate) may: Liberties,
    /// Each job holds a clone while it runs.
    pub(crate) jobs: Arc<()>,
}

impl Host {
    pub(crate) fn new(ctx: &Context, home: Home, may: Liberties) -> Self {
        let tables = Tables::open(home.endgame_dir());
        Self { ctx: ctx.clone(), home, tables, may, jobs: Arc::default() }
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
