//! What a match's results show.
//!
//! The two games from one opening are not independent: a lopsided opening gives each player a win. So the
//! unit here is the pair, which the first player ends with 0, ½, 1, 1½ or 2 points.

mod sprt;

pub use sprt::{Sprt, Verdict};

/// The first player's share of the points in each kind of pair.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pentanomial(pub [u64; 5]);

/// The first player's lead in logistic Elo. A clean sweep is an infinite lead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The estimate.
    pub lead: f64,
    /// The ends of the 95% interval. There is none until two pairs have ended differently.
    pub interval: Option<(f64, f64)>,
}

impl Pentanomial {
    /// The number of pairs.
    pub fn pairs(self) -> u64 {
        self.0.iter().sum()
    }

    /// The first player's share of the points; `None` before the first pair.
    pub fn share(self) -> Option<f64> {
        (self.pairs() > 0).then(|| self.mean(|share| share))
    }

    /// The first player's lead; `None` before the first pair.
    pub fn elo(self) -> Option<Elo> {
        /// The standard errors on each side of a 95% interval.
        const WIDTH: f64 = 1.959_964;
        let mean = self.share()?;
        let variance = self.mean(|share| (share - mean).powi(2));
        let interval = (variance > 0.0).then(|| {
            let margin = WIDTH * (variance / (self.pairs() - 1) as f64).sqrt();
            (elo_of(mean - margin), elo_of(mean + margin))
        });
        Some(Elo { lead: elo_of(mean), interval })
    }

    fn mean(self, of: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 =
            self.0.iter().zip(SHARES).map(|(&count, share)| count as f64 * of(share)).sum();
        sum / self.pairs() as f64
    }
}

fn elo_of(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}
