//! Two clocks, of which at most one runs.

use std::time::Duration;

use tammi_core::Side;
use tammi_pdn::{NodeId, Record};

use crate::TimeControl;

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    control: TimeControl,
    left: [Duration; 2],
    /// Whose time is running, and since when.
    running: Option<(Side, Duration)>,
}

impl Clock {
    /// Stopped clocks that show what the record says they did at a node.
    pub(crate) fn at(control: TimeControl, record: &Record, node: NodeId) -> Self {
        let mut left = [control.base(); 2];
        for node in record.line_to(node).into_iter().map(|id| &record[id]) {
            if let Some(time) = node.clock() {
                left[node.side().index()] = time;
            }
        }
        Self { control, left, running: None }
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.control
    }

    pub(crate) fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub(crate) fn left(&self, side: Side, now: Duration) -> Duration {
        let since =
            self.running.filter(|&(running, _)| running == side).map_or(now, |(_, since)| since);
        self.left[side.index()].saturating_sub(now.saturating_sub(since))
    }

    /// When the running clock will reach zero.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.running.map(|(side, since)| since.saturating_add(self.left[side.index()]))
    }

    pub(crate) fn set(&mut self, left: [Duration; 2], running: Option<(Side, Duration)>) {
        (self.left, self.running) = (left, running);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.running = None;
    }

    pub(crate) fn start(&mut self, side: Side, now: Duration) {
        self.stop(now);
        self.running = Some((side, now));
    }

    /// Ends the last of so many moves of a side's, and gives the time that it then has.
    pub(crate) fn press(&mut self, side: Side, moves_made: usize, now: Duration) -> Duration {
        self.start(!side, now);
        let left = &mut self.left[side.index()];
        *left = match self.control.days_a_move() {
            Some(_) => self.control.base(),
            None => left.saturating_add(self.control.bonus(moves_made)),
        };
        *left
    }
}
