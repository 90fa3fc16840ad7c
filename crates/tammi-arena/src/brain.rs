//! What every kind of engine has in common, whether it is this build, a program or a library.

use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use tammi_ai::Stop;
use tammi_core::{Game, Move};

use crate::{Fault, budget::Budget, hub::Line};

pub(crate) trait Brain: Send {
    fn name(&self) -> String;

    /// The settings that it offers, as Hub's `param` lines.
    fn parameters(&self) -> Vec<Line>;

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault>;

    /// Does whatever is slow the first time, so that it is not done on the clock.
    fn prepare(&mut self) -> Result<(), Fault>;

    fn new_game(&mut self) -> Result<(), Fault>;

    /// A legal move, in a game that is not over.
    fn think(&mut self, task: &Task<'_>, listen: &mut dyn FnMut(Report)) -> Result<Move, Fault>;
}

/// One search.
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    pub(crate) budget: Budget,
    /// The score and the line are wanted, more than a move to play.
    pub(crate) is_analysis: bool,
    pub(crate) stop: &'a Stop,
}

/// What an engine says of its search so far. Each part is optional, since engines differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The depth in plies.
    pub depth: Option<u32>,
    /// The positions visited.
    pub nodes: Option<u64>,
    /// The time taken.
    pub time: Option<Duration>,
    /// Hundredths of a man for the side to move. A win in `n` plies is 10,000 less `n`.
    pub score: Option<i32>,
    /// The best line, as far as it is legal.
    pub line: Vec<Move>,
    /// The status line of a CheckerBoard library, which has no set form.
    pub remark: String,
}

impl Report {
    /// The score of a game that is already won.
    pub(crate) const WIN: i32 = 10_000;

    /// Whether the score is a forced win or loss.
    pub fn is_decided(&self) -> bool {
        self.score.is_some_and(|score| score.unsigned_abs() > 9_000)
    }

    /// How far from level the engine thinks the game is. Status lines disagree about whose side a score is
    /// seen from, so only its size can be taken from them.
    pub(crate) fn margin(&self) -> Option<u32> {
        let in_remark = || {
            let remark = self.remark.to_ascii_lowercase();
            let (_, rest) = remark.split_once("value").or_else(|| remark.split_once("eval"))?;
            let digits = rest.trim_start_matches([' ', '=', ':', '<', '>', '+', '-']);
            digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        self.score.map(i32::unsigned_abs).or_else(in_remark)
    }

    /// The positions searched in `spent`. A status line's count may be rounded or stale, so its speed is used.
    pub(crate) fn work(&self, spent: Duration) -> Option<u64> {
        let in_remark = || {
            let remark = self.remark.to_ascii_lowercase();
            let thousands: f64 =
                remark.split_once("kn/s")?.0.split_whitespace().last()?.parse().ok()?;
            Some((1000.0 * thousands * spent.as_secs_f64()) as u64)
        };
        self.nodes.or_else(in_remark)
    }
}

/// For a thread that searches. Engines are used to a main thread's stack.
pub(crate) const STACK: usize = 16 << 20;

/// An engine carries on even after one search has panicked.
pub(crate) fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How often a switch that can only be polled is looked at.
pub(crate) const TICK: Duration = Duration::from_millis(10);

/// Does `work`, while another thread calls `tick` every [`TICK`].
pub(crate) fn while_ticking<T>(mut tick: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        work()
    })
}

/// The game from `plies` before its end. Only its quiet plies bear on repetition and the 40-move rule.
pub(crate) fn last_plies(game: &Game, plies: usize) -> (tammi_core::Position, &[Move]) {
    let first = game.moves().len() - plies;
    (game.positions()[first], &game.moves()[first..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_of_a_score_is_read_from_the_usual_status_lines() {
        let margin = |remark: &str| Report { remark: remark.into(), ..Report::default() }.margin();
        assert_eq!(margin("depth 15/38/19.2  time 0.21s  value=-8  nodes 1334410"), Some(8));
        assert_eq!(margin("depth 9  value>120  nodes 5"), Some(120));
        assert_eq!(margin("interrupt: best 9-14 value 4"), Some(4));
        assert_eq!(margin("Eval: -27  Depth: 18/27"), Some(27));
        assert_eq!(margin("no value here, at depth 0"), None);
    }

    #[test]
    fn work_is_read_from_the_speed_in_the_usual_status_lines() {
        let work = |remark: &str| {
            Report { remark: remark.into(), ..Report::default() }.work(Duration::from_secs(2))
        };
        let lines =
            ["nodes 2341970  3890kN/s  db 0%", "Speed 1756 KN/s   Nodes: 880.17 kn", "book move"];
        assert_eq!(lines.map(work), [Some(7_780_000), Some(3_512_000), None]);
    }
}
