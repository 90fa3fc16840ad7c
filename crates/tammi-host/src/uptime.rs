//! The time that games are played by.

use std::time::{Duration, Instant};

use tokio::sync::watch;

/// How long the clocks wait once the disk works again. It is longer than a client waits before it repeats a move.
const TO_REPEAT: Duration = Duration::from_secs(10);

/// How long servers have been able to take moves on this file, in all. It stands still while none can, so neither
/// downtime nor a full disk costs anybody anything.
#[derive(Clone)]
pub(crate) struct Uptime(watch::Sender<Reading>);

#[derive(Clone, Copy)]
struct Reading {
    before: Duration,
    runs_from: Option<Instant>,
}

impl Uptime {
    pub(crate) fn start(before: Duration) -> Self {
        Self(watch::Sender::new(Reading { before, runs_from: Some(Instant::now()) }))
    }

    /// In whole milliseconds, as it is stored.
    pub(crate) fn now(&self) -> Duration {
        let Reading { before, runs_from } = *self.0.borrow();
        before + Duration::from_millis(runs_from.map_or(0, |it| it.elapsed().as_millis() as u64))
    }

    pub(crate) fn is_halted(&self) -> bool {
        self.0.borrow().runs_from.is_none()
    }

    pub(crate) fn halt_at(&self, time: Duration) {
        self.0.send_replace(Reading { before: time, runs_from: None });
    }

    pub(crate) fn go_on(&self) {
        self.0.send_modify(|it| _ = it.runs_from.get_or_insert(Instant::now() + TO_REPEAT));
    }

    pub(crate) async fn sleep_until(&self, time: Duration) {
        while let Some(left) = time.checked_sub(self.now()).filter(|left| !left.is_zero()) {
            tokio::time::sleep(left).await;
            _ = self.0.subscribe().wait_for(|it| it.runs_from.is_some()).await;
        }
    }
}
