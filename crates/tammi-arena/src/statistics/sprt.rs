//! The generalised sequential probability ratio test, which ends a match as soon as it has an answer.

use std::str::FromStr;

use super::{Pentanomial, SHARES, share_of};
use crate::SettingError;

/// A test of whether the first player's lead is `elo0` or `elo1`.
///
/// It is written `ELO0,ELO1`, or `ELO0,ELO1,ALPHA,BETA` for other error rates than 0.05.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo: (f64, f64),
    alpha: f64,
    beta: f64,
}

/// How a test has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lead is nearer `elo1`.
    Pass,
    /// The lead is nearer `elo0`.
    Fail,
}

impl Sprt {
    /// The two leads that it decides between.
    pub fn hypotheses(self) -> (f64, f64) {
        self.elo
    }

    /// The test fails when the ratio falls to the first, and passes when it rises to the second.
    pub fn bounds(self) -> (f64, f64) {
        ((self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln())
    }

    /// The logarithm of how much likelier the results are under `elo1` than under `elo0`.
    pub fn ratio(self, results: Pentanomial) -> f64 {
        if results.pairs() == 0 {
            return 0.0;
        }
        // A trace of each kind of pair lets a distribution have any mean.
        let counts = results.0.map(|count| (count as f64).max(1e-3));
        log_likelihood(counts, share_of(self.elo.1)) - log_likelihood(counts, share_of(self.elo.0))
    }

    /// The answer, once there is one.
    pub fn verdict(self, results: Pentanomial) -> Option<Verdict> {
        let (ratio, (lower, upper)) = (self.ratio(results), self.bounds());
        (ratio >= upper).then_some(Verdict::Pass).or((ratio <= lower).then_some(Verdict::Fail))
    }
}

/// The log-likelihood, less a constant, under the likeliest distribution that has this mean.
///
/// By Lagrange, that distribution divides each observed frequency by `1 + tilt * (share - mean)`, where the
/// tilt is whatever brings its mean right. The error falls as the tilt rises, so bisection finds it.
fn log_likelihood(counts: [f64; 5], mean: f64) -> f64 {
    let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
        counts.iter().zip(SHARES).map(|(count, share)| count * of(share - mean)).sum()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..48 {
        let tilt = f64::midpoint(low, high);
        *if sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 { &mut low } else { &mut high } = tilt;
    }
    -sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
}

impl FromStr for Sprt {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let numbers: Option<Vec<f64>> = text.split(',').map(|n| n.trim().parse().ok()).collect();
        let sprt = match numbers.as_deref() {
            Some(&[low, high]) => Some(Self { elo: (low, high), alpha: 0.05, beta: 0.05 }),
            Some(&[low, high, alpha, beta]) => Some(Self { elo: (low, high), alpha, beta }),
            _ => None,
        };
        let is_sound = |&Self { elo: (low, high), alpha, beta }: &Self| {
            let is_rate = |rate| 0.0 < rate && rate < 0.5;
            -1000.0 <= low && low < high && high <= 1000.0 && is_rate(alpha) && is_rate(beta)
        };
        let what = "two rising leads in Elo, as in 0,10, and perhaps two error rates below 0.5";
        sprt.filter(is_sound).ok_or_else(|| SettingError::expected("the test", what, text))
    }
}
