//! When a search ends.

use std::time::Duration;

/// When a search ends. The first ply is always finished, so that there is a move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    /// The search is cut off here.
    pub(crate) time: Option<Duration>,
    /// What an ordinary move should take. No new depth is begun once most of it has gone.
    pub(crate) aim: Option<Duration>,
}

impl Limit {
    /// Until it has nothing left to find, which may be never: give the [`Search`](crate::Search) a way to stop.
    pub const fn none() -> Self {
        Self { depth: None, nodes: None, time: None, aim: None }
    }

    /// For this long.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::none() }
    }

    /// To this many plies.
    pub fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::none() }
    }

    /// For this many positions. On one thread a new engine then gives the same result on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::none() }
    }

    /// For a fair share of a game clock that shows `left` and gains `increment` after each move.
    /// `moves_to_go` is the number of moves until more time is added, if there is such a control.
    pub fn clock(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        /// For the move to reach whoever keeps the clock.
        const MARGIN: Duration = Duration::from_millis(20);
        /// Most games are settled within this many unforced moves.
        const HORIZON: u32 = 22;

        let usable = left - MARGIN.min(left / 2);
        let moves = moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON);
        let ceiling = if moves == 1 { usable / 10 * 9 } else { usable / 5 * 3 };
        let aim = (usable / moves).saturating_add(increment / 10 * 9).min(ceiling);
        Self { time: Some(aim.saturating_mul(4).min(ceiling)), aim: Some(aim), ..Self::none() }
    }

    /// Until either limit is reached.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
            one.into_iter().chain(other).min()
        }
        Self {
            depth: least(self.depth, other.depth),
            nodes: least(self.nodes, other.nodes),
            time: least(self.time, other.time),
            aim: least(self.aim, other.aim),
        }
    }

    /// The time that a search under this limit is meant to take, if it is limited by time.
    pub fn allowance(self) -> Option<Duration> {
        self.aim.into_iter().chain(self.time).min()
    }

    /// About the most positions that a search visits on this many threads, however it is limited.
    pub(crate) fn likely_nodes(self, threads: usize) -> u64 {
        const NODES_A_SECOND: f64 = 6e6;
        let by_time = self.allowance().map(|it| it.as_secs_f64() * NODES_A_SECOND * threads as f64);
        self.most_nodes().unwrap_or(u64::MAX).min(by_time.map_or(u64::MAX, |it| it as u64))
    }

    /// About the most positions that a search visits, if it is limited by their count or by depth.
    pub(crate) fn most_nodes(self) -> Option<u64> {
        let by_depth = self.depth.map(|depth| 2_u64.saturating_pow(depth).saturating_mul(4));
        self.nodes.into_iter().chain(by_depth).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_never_used_up_whatever_the_increment() {
        for left in [1, 15, 100, 60_000].map(Duration::from_millis) {
            for (increment, moves) in [
                (Duration::ZERO, None),
                (Duration::MAX, None),
                (Duration::ZERO, Some(0)),
                (left, Some(2)),
            ] {
                let limit = Limit::clock(left, increment, moves);
                assert!(
                    Some(Duration::ZERO) < limit.aim
                        && limit.aim <= limit.time
                        && limit.time < Some(left),
                    "{limit:?}"
                );
            }
        }
    }
}
