//! The time that games are played by.

use std::time::{Duration, Instant};

/// How long servers have run on this file, in all. It stands still while none does, so downtime costs nobody anything.
#[derive(Clone, Copy)]
pub(crate) struct Uptime {
    before: Duration,
    started: Instant,
}

impl Uptime {
    pub(crate) fn resume(before: Duration) -> Self {
        Self { before, started: Instant::now() }
    }

    /// In whole milliseconds, as it is stored.
    pub(crate) fn now(self) -> Duration {
        self.before + Duration::from_millis(self.started.elapsed().as_millis() as u64)
    }

    pub(crate) async fn sleep_until(self, time: Duration) {
        tokio::time::sleep(time.saturating_sub(self.now())).await;
    }
}
