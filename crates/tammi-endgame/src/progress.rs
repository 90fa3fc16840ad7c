//! Watching and stopping long work from another thread.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use crate::{Error, Material, Metric};

/// How far a build or a verification has come. Clones share their state, so keep one and hand one to the work.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
    stage: Mutex<Stage>,
}

#[derive(Debug, Default)]
struct Stage {
    started: Option<Instant>,
    table: Option<(Material, Metric)>,
}

impl Progress {
    /// Nothing done yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.0.done.load(Relaxed) as f64 / self.0.total.load(Relaxed).max(1) as f64).min(1.0)
    }

    /// An estimate of the time to go, once there is enough to judge by.
    pub fn remaining(&self) -> Option<Duration> {
        let (elapsed, fraction) = (self.stage().started?.elapsed(), self.fraction());
        let can_judge = elapsed >= Duration::from_secs(1) && fraction > 0.0;
        let seconds = elapsed.as_secs_f64() * (1.0 - fraction) / fraction;
        Duration::try_from_secs_f64(seconds).ok().filter(|_| can_judge)
    }

    /// The table being worked on.
    pub fn table(&self) -> Option<(Material, Metric)> {
        self.stage().table
    }

    /// Asks the work to stop soon, with [`Error::Cancelled`]. Finished tables are kept.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn start(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
        self.stage().started = Some(Instant::now());
    }

    pub(crate) fn begin(&self, material: Material, metric: Metric) {
        self.stage().table = Some((material, metric));
    }

    pub(crate) fn advance(&self, work: u64) {
        self.0.done.fetch_add(work, Relaxed);
    }

    pub(crate) fn finish(&self) {
        self.0.total.store(1, Relaxed);
        self.0.done.store(1, Relaxed);
        self.stage().table = None;
    }

    pub(crate) fn go_on(&self) -> Result<(), Error> {
        if self.0.is_cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn stage(&self) -> MutexGuard<'_, Stage> {
        self.0.stage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
