//! How much time the players have.

use std::{fmt, str::FromStr, time::Duration};

/// A starting time for each player, and an increment that is added after each of their moves.
///
/// It is written as minutes, a plus and seconds: `5+3`, `0.5+1`, or just `10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: u32,
    increment: u32,
}

/// Why a time control was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is minutes and an increment in seconds, as in 5+3, from one second up to a year")]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    const YEAR: u32 = 366 * 24 * 60 * 60;

    /// A time control in whole seconds.
    ///
    /// # Errors
    /// If there is no starting time, or either figure is over a year.
    pub const fn from_seconds(base: u32, increment: u32) -> Result<Self, TimeControlError> {
        if base == 0 || base > Self::YEAR || increment > Self::YEAR {
            return Err(TimeControlError);
        }
        Ok(Self { base, increment })
    }

    /// Each player's time at the start.
    pub fn base(self) -> Duration {
        Duration::from_secs(self.base.into())
    }

    /// What each move adds.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }

    /// PDN's `TimeControl` tag, which counts both figures in seconds.
    pub(crate) fn to_tag(self) -> String {
        format!("{}+{}", self.base, self.increment)
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let (base, increment) = tag.split_once('+').unwrap_or((tag, "0"));
        Self::from_seconds(base.parse().ok()?, increment.parse().ok()?).ok()
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        // A decimal comma is what a Finn types.
        let minutes: f64 =
            minutes.trim().replace(',', ".").parse().map_err(|_| TimeControlError)?;
        let increment = increment.trim().parse().map_err(|_| TimeControlError)?;
        // The cast saturates, so what is out of range stays so.
        Self::from_seconds((minutes * 60.0).round() as u32, increment)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (f64::from(self.base) / 60.0 * 100.0).round() / 100.0;
        write!(f, "{minutes}+{}", self.increment)
    }
}
