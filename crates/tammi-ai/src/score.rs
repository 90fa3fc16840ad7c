//! How good a position is.

use std::{fmt, ops::Neg};

// The search works in plain integers. Up to `MOST_EVALUATION` they are the network's log-odds, in 256ths.
// Above it come wins that the tables vouch for without a distance, and then wins at a known distance.
pub(crate) const LOG_ODDS_UNIT: i32 = 256;
pub(crate) const MOST_EVALUATION: i32 = 2000;
pub(crate) const TABLE_WIN: i32 = 15_000;
pub(crate) const WIN: i32 = 20_000;
pub(crate) const INFINITE: i32 = WIN + 1;
const SLOWEST_WIN: i32 = WIN - 1000;

pub(crate) const fn is_decided(value: i32) -> bool {
    value.abs() > 2 * MOST_EVALUATION
}

/// A forced result is further from the root than from a node `ply` plies down. A negative `ply` converts back.
#[inline(always)]
pub(crate) fn seen_from_root(value: i32, ply: i32) -> i32 {
    if is_decided(value) { value - ply * value.signum() } else { value }
}

/// The worth of a position to the side to move. A better score is the greater, and `-score` is the opponent's.
///
/// It prints in men, as `+0.35`, or as `wins in 12`, counting the winner's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// An even position.
    pub const DRAW: Self = Self(0);

    /// The search's own figure, which is part of the formats of the book and of kept analysis.
    #[doc(hidden)]
    pub const fn raw(self) -> i32 {
        self.0
    }

    /// Hundredths of a man. A forced result is beyond ±9,000, and the nearer it is, the nearer to ±10,000.
    pub fn centimen(self) -> i32 {
        let size = self.0.abs();
        let centimen = match self.plies_to_end() {
            Some(plies) => 10_000 - plies.min(800) as i32,
            None if is_decided(size) => 9100 + (size - TABLE_WIN) / 32,
            // Each further man adds less to the odds of winning than the last did.
            None => (size / 4 + (size * size / 100) * size / 100_000).min(1200),
        };
        centimen * self.0.signum()
    }

    /// The expected result, from -1 for a loss through 0 for a draw to 1 for a win.
    /// Among wins, a quicker one is nearer to 1.
    pub fn expectation(self) -> f32 {
        /// What the slowest of certain wins is worth.
        const CERTAIN: f32 = 0.75;
        let from_log_odds = |value: i32| (value as f32 / LOG_ODDS_UNIT as f32 / 2.0).tanh();
        let size = match self.plies_to_end() {
            Some(plies) => CERTAIN + (1.0 - CERTAIN) * 0.98_f32.powi(plies as i32),
            None if is_decided(self.0) => from_log_odds(self.0.abs() - TABLE_WIN).max(CERTAIN),
            None => from_log_odds(self.0.abs()),
        };
        size * self.0.signum() as f32
    }

    /// Whether the side to move can force a win.
    pub const fn is_win(self) -> bool {
        self.0 > 0 && is_decided(self.0)
    }

    /// Whether the opponent can force a win.
    pub const fn is_loss(self) -> bool {
        self.0 < 0 && is_decided(self.0)
    }

    /// The plies to the end of a forced result, where they are known.
    pub const fn plies_to_end(self) -> Option<usize> {
        if self.0.abs() >= SLOWEST_WIN { Some((WIN - self.0.abs()) as usize) } else { None }
    }

    /// The winner's own moves among [those plies](Self::plies_to_end): the N of "wins in N".
    pub fn moves_to_end(self) -> Option<usize> {
        self.plies_to_end().map(|plies| plies.div_ceil(2))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.is_win() { "wins" } else { "loses" };
        f.pad(&match self.moves_to_end() {
            Some(moves) => format!("{verb} in {moves}"),
            None if is_decided(self.0) => verb.to_owned(),
            None if self.centimen() == 0 => "0.00".to_owned(),
            None => format!("{:+.2}", f64::from(self.centimen()) / 100.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_better_score_never_has_fewer_centimen() {
        let table_wins = TABLE_WIN - MOST_EVALUATION - 200..=TABLE_WIN + MOST_EVALUATION;
        let scores: Vec<_> =
            (0..=MOST_EVALUATION).chain(table_wins).chain(SLOWEST_WIN..=WIN).map(Score).collect();
        assert!(scores.is_sorted_by_key(|score| score.centimen()));
        assert!(scores.iter().all(|&score| (-score).centimen() == -score.centimen()));
        assert!(scores.iter().all(|&score| score.is_win() == (score.centimen() > 9000)));
    }

    #[test]
    fn a_forced_result_prints_the_winners_moves() {
        let printed = [WIN - 5, 6 - WIN, TABLE_WIN, 0, -80].map(|value| Score(value).to_string());
        assert_eq!(printed, ["wins in 3", "loses in 3", "wins", "0.00", "-0.20"]);
    }
}
