//! How much time the players have.

use std::{fmt, str::FromStr, time::Duration};

/// A starting time for each player, and an increment that is added after each of their moves.
///
/// It is written as minutes, a plus and seconds: `5+3`, `0.5+1`, or just `10`. For correspondence it is instead a
/// number of days for each move: `3d`. With a number of moves before it, as in `30/60`, the minutes are added again each
/// time that a player has made so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: u32,
    increment: u32,
    /// Whether each move gets the base time afresh.
    is_renewed: bool,
    /// The moves after which the base time is added again.
    period: Option<u16>,
}

/// Why a time control was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes and an increment in seconds, as in 5+3, moves in minutes, as in 30/60, or days a move, as in 3d, up to a year"
)]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    const DAY: u32 = 24 * 60 * 60;
    const YEAR: u32 = 366 * Self::DAY;

    /// A time control in whole seconds.
    ///
    /// # Errors
    /// If there is no starting time, or either figure is over a year.
    pub const fn from_seconds(base: u32, increment: u32) -> Result<Self, TimeControlError> {
        if base == 0 || base > Self::YEAR || increment > Self::YEAR {
            return Err(TimeControlError);
        }
        Ok(Self { base, increment, is_renewed: false, period: None })
    }

    /// So many days for each move.
    ///
    /// # Errors
    /// Unless they are from 1 to 366.
    pub fn from_days(days: u32) -> Result<Self, TimeControlError> {
        Ok(Self { is_renewed: true, ..Self::from_seconds(days.saturating_mul(Self::DAY), 0)? })
    }

    /// The same, with the starting time added again each time that a player has made this many moves.
    ///
    /// # Errors
    /// If they are fewer than two, or this is a correspondence game.
    pub fn repeating(self, moves: u16) -> Result<Self, TimeControlError> {
        let fits = moves >= 2 && !self.is_renewed;
        fits.then_some(Self { period: Some(moves), ..self }).ok_or(TimeControlError)
    }

    /// The moves that are to be made in the starting time, if it repeats.
    pub fn moves_a_period(self) -> Option<u16> {
        self.period
    }

    /// What a player gains by making their move of this number, from 1.
    pub(crate) fn bonus(self, moves_made: usize) -> Duration {
        let ends_period = self.period.is_some_and(|it| moves_made.is_multiple_of(it.into()));
        self.increment() + if ends_period { self.base() } else { Duration::ZERO }
    }

    /// The days for each move, if this is a correspondence game.
    pub fn days_a_move(self) -> Option<u32> {
        self.is_renewed.then_some(self.base / Self::DAY)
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
        match self.period {
            _ if self.is_renewed => format!("1/{}", self.base),
            Some(moves) if self.increment == 0 => format!("{moves}/{}", self.base),
            Some(moves) => format!("{moves}/{}+{}", self.base, self.increment),
            None => format!("{}+{}", self.base, self.increment),
        }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        if let Some(seconds) = tag.strip_prefix("1/") {
            let seconds = seconds.parse().ok().filter(|it: &u32| it.is_multiple_of(Self::DAY))?;
            return Self::from_days(seconds / Self::DAY).ok();
        }
        if let Some((moves, rest)) = tag.split_once('/').filter(|it| !it.1.contains('/')) {
            return Self::from_tag(rest)?.repeating(moves.parse().ok()?).ok();
        }
        let (base, increment) = tag.split_once('+').unwrap_or((tag, "0"));
        Self::from_seconds(base.parse().ok()?, increment.parse().ok()?).ok()
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        if let Some((moves, rest)) = text.split_once('/').filter(|it| !it.1.contains('/')) {
            let moves = moves.trim().parse().map_err(|_| TimeControlError)?;
            return rest.parse::<Self>()?.repeating(moves);
        }
        if let Some(days) = text.trim().strip_suffix(['d', 'D']) {
            return Self::from_days(days.trim().parse().map_err(|_| TimeControlError)?);
        }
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
        if let Some(days) = self.days_a_move() {
            return write!(f, "{days}d");
        }
        let minutes = (f64::from(self.base) / 60.0 * 100.0).round() / 100.0;
        match self.period {
            Some(moves) if self.increment == 0 => write!(f, "{moves}/{minutes}"),
            Some(moves) => write!(f, "{moves}/{minutes}+{}", self.increment),
            None => write!(f, "{minutes}+{}", self.increment),
        }
    }
}
