//! The limits on one search, in a form that each protocol can spell.

use std::time::Duration;

use tammi_ai::Limit;

/// With nothing set, the search goes on until it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Budget {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    /// All that this move may use, with its own increment.
    pub(crate) left: Duration,
    pub(crate) increment: Duration,
    pub(crate) moves_to_go: Option<u32>,
}

impl Budget {
    pub(crate) fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    pub(crate) fn limit(self) -> Limit {
        let clock = |clock: Clock| Limit::clock(clock.left, clock.increment, clock.moves_to_go);
        let limits = [
            self.time.map(Limit::time),
            self.nodes.map(Limit::nodes),
            self.depth.map(Limit::depth),
            self.clock.map(clock),
        ];
        limits.into_iter().flatten().fold(Limit::none(), Limit::and)
    }
}

/// Longer than anyone waits, and short enough that sums of times cannot overflow.
pub(crate) const FOR_EVER: Duration = Duration::from_secs(366 * 24 * 60 * 60);

/// A time from a protocol, where a clock can be overdrawn.
pub(crate) fn clamped_seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.clamp(0.0, FOR_EVER.as_secs_f64())).unwrap_or_default()
}
