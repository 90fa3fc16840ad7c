//! How long a player may think, and the account of what it has used.

use std::{fmt, time::Duration};

use crate::{
    Fault, FaultKind, SettingError,
    budget::{Budget, Clock, FOR_EVER, clamped_seconds},
    settings::number,
};

/// A player's limit for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// This long a move on average. Time saved or overspent is carried to the moves that follow.
    Time(Duration),
    /// This many positions a move.
    Nodes(u64),
    /// This many plies.
    Depth(u32),
    /// A game clock. Running out loses the game.
    Clock {
        /// What it shows at first.
        time: Duration,
        /// What is added before each move.
        increment: Duration,
    },
}

impl Pace {
    pub(crate) const NAMES: [&str; 4] = ["time", "nodes", "depth", "clock"];

    /// Reads `time` in seconds, `nodes`, `depth`, or `clock` as seconds and an increment, such as `10+0.1`.
    ///
    /// # Errors
    /// If the name is none of these, or the value is out of range.
    pub fn parse(name: &str, value: &str) -> Result<Self, SettingError> {
        let seconds = |text: &str, least: f64| {
            let seconds = text.trim().replace(',', ".").parse().ok()?;
            (least..=FOR_EVER.as_secs_f64()).contains(&seconds).then(|| clamped_seconds(seconds))
        };
        let expected = |what| SettingError::expected(name, what, value);
        match name {
            "time" => {
                seconds(value, 1e-4).map(Self::Time).ok_or_else(|| expected("seconds, as in 0.05"))
            }
            "nodes" => number(name, value, 1..=1 << 50).map(Self::Nodes),
            "depth" => number(name, value, 1..=100).map(Self::Depth),
            "clock" => {
                let (base, increment) = value.split_once('+').unwrap_or((value, "0"));
                let clock = seconds(base, 1e-3).zip(seconds(increment, 0.0));
                clock
                    .map(|(base, increment)| Self::Clock { time: base, increment })
                    .ok_or_else(|| expected("seconds and an increment, as in 10+0.1"))
            }
            _ => Err(SettingError::unknown(name, &Self::NAMES)),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(time) => write!(f, "time={}", time.as_secs_f64()),
            Self::Nodes(nodes) => write!(f, "nodes={nodes}"),
            Self::Depth(depth) => write!(f, "depth={depth}"),
            Self::Clock { time: base, increment } => {
                write!(f, "clock={}+{}", base.as_secs_f64(), increment.as_secs_f64())
            }
        }
    }
}

/// One player's time in one game.
pub(crate) struct Account {
    pace: Pace,
    /// In seconds, before the next move's share is added. It is negative when overdrawn.
    balance: f64,
}

impl Account {
    /// How far a clock may be overdrawn, since a busy machine delays answers.
    const GRACE: f64 = 0.1;

    pub(crate) fn new(pace: Pace) -> Self {
        let balance =
            if let Pace::Clock { time: base, .. } = pace { base.as_secs_f64() } else { 0.0 };
        Self { pace, balance }
    }

    pub(crate) fn budget(&self) -> Budget {
        let none = Budget::default();
        match self.pace {
            // Cake and its kind take a time as an average. This is how CheckerBoard holds them to it.
            Pace::Time(time) => {
                let time = time.as_secs_f64();
                let carried = if self.balance > 0.0 { self.balance / 2.5 } else { self.balance };
                Budget::time(clamped_seconds((time + carried).max(0.4 * time)))
            }
            Pace::Nodes(nodes) => Budget { nodes: Some(nodes), ..none },
            Pace::Depth(depth) => Budget { depth: Some(depth), ..none },
            Pace::Clock { increment, .. } => {
                let left = clamped_seconds(self.balance + increment.as_secs_f64());
                Budget { clock: Some(Clock { left, increment, moves_to_go: None }), ..none }
            }
        }
    }

    /// Settles a move, which took no time if it was played without asking.
    pub(crate) fn settle(&mut self, spent: Option<Duration>) -> Result<(), Fault> {
        match (self.pace, spent) {
            (Pace::Time(time), Some(spent)) => {
                self.balance += time.as_secs_f64() - spent.as_secs_f64();
            }
            (Pace::Clock { increment, .. }, _) => {
                self.balance += increment.as_secs_f64() - spent.unwrap_or_default().as_secs_f64();
                if self.balance < -Self::GRACE {
                    return Err(Fault::new(FaultKind::Time, format!("{:.3} s", self.balance)));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn engines_that_take_more_or_less_than_they_are_asked_to_are_brought_to_the_same_average() {
        for habit in [0.6, 1.0, 1.7] {
            let mut account = Account::new(Pace::Time(Duration::from_millis(50)));
            let mut total = Duration::ZERO;
            for _ in 0..100 {
                let spent = account.budget().time.unwrap().mul_f64(habit);
                account.settle(Some(spent)).unwrap();
                account.settle(None).unwrap();
                total += spent;
            }
            assert!((total.as_secs_f64() - 5.0).abs() < 0.1, "{habit}: {total:?}");
        }
    }

    #[test]
    fn a_clock_gains_its_increment_on_forced_moves_too_and_can_run_out() {
        let second = Duration::from_secs(1);
        let mut account = Account::new(Pace::Clock { time: second * 2, increment: second });
        account.settle(None).unwrap();
        assert_eq!(account.budget().clock.unwrap().left, second * 4);
        account.settle(Some(second * 4)).unwrap();
        assert_eq!(account.settle(Some(second * 2)).unwrap_err().kind(), FaultKind::Time);
    }
}
