//! The time that `getmove` is given: `maxtime`, and a clock packed into `info` and `moreinfo`.

use std::time::Duration;

use crate::budget::{Budget, Clock, FOR_EVER, clamped_seconds};

/// The clock's units in milliseconds. Bits 2 and 3 of `info` count these from one, and zero is no clock.
const UNITS: [u32; 3] = [1, 10, 100];
const UNIT_SHIFT: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    pub(super) max_time: f64,
    pub(super) info: i32,
    pub(super) more_info: i32,
}

impl Timing {
    /// The flag for an exact time is never set: it makes engines throw away their last, unfinished depth.
    pub(super) fn new(budget: Budget) -> Self {
        let Some(Clock { left, increment, moves_to_go }) = budget.clock else {
            let max_time = budget.time.unwrap_or(FOR_EVER).as_secs_f64();
            return Self { max_time, info: 0, more_info: 0 };
        };
        let count = |time: Duration, unit: u32| time.as_millis() / u128::from(unit);
        let fits = |&unit: &u32| count(left.max(increment), unit) <= u16::MAX.into();
        let index = UNITS.iter().position(fits).unwrap_or(UNITS.len() - 1);
        let field = |time| count(time, UNITS[index]).min(u16::MAX.into()) as u32;
        // For engines that know nothing of clocks. They overrun it up to threefold.
        let share = (increment + left / moves_to_go.unwrap_or(20).clamp(1, 20)).min(left / 3);
        Self {
            max_time: share.as_secs_f64(),
            info: (index as i32 + 1) << UNIT_SHIFT,
            more_info: (field(left) << 16 | field(increment)).cast_signed(),
        }
    }

    /// Without the clock, leaving this move's share of it.
    pub(super) fn plain(self) -> Self {
        Self { info: 0, more_info: 0, ..self }
    }

    pub(super) fn budget(self) -> Budget {
        let Some(index) = (self.info as usize >> UNIT_SHIFT & 3).checked_sub(1) else {
            return Budget::time(clamped_seconds(self.max_time));
        };
        let time = |field: u32| Duration::from_millis((field * UNITS[index]).into());
        let fields = self.more_info.cast_unsigned();
        let (left, increment) = (time(fields >> 16), time(fields & 0xffff));
        Budget { clock: Some(Clock { left, increment, moves_to_go: None }), ..Budget::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_packed_in_the_finest_unit_that_holds_it() {
        for (seconds, info, count) in [(60, 4, 60_000), (600, 8, 60_000), (900, 12, 9_000)] {
            let (left, increment) = (Duration::from_secs(seconds), Duration::from_millis(500));
            let clock = Some(Clock { left, increment, moves_to_go: None });
            let timing = Timing::new(Budget { clock, ..Budget::default() });
            assert_eq!((timing.info, timing.more_info.cast_unsigned() >> 16), (info, count));
            assert_eq!(timing.budget().clock, clock);
            assert_eq!(timing.plain().budget(), Budget::time(left / 20 + increment));
        }
    }
}
