//! A match's results so far.

use std::collections::HashSet;

use super::{Effort, sheet::Pair};
use crate::Pentanomial;

/// The totals of the finished pairs. Arrays are by player, and results are the first player's.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    names: [String; 2],
    results: Pentanomial,
    /// Losses, draws and wins.
    games: [u64; 3],
    efforts: [Effort; 2],
    forfeits: [u64; 2],
    last_forfeits: [Option<String>; 2],
    adjudicated: u64,
    numbers: HashSet<u64>,
    fingerprints: HashSet<u64>,
}

impl Summary {
    /// What the players are called in the records. The names are empty before the first pair.
    pub fn names(&self) -> [&str; 2] {
        self.names.each_ref().map(String::as_str)
    }

    /// The results by pair, which give the Elo.
    pub fn results(&self) -> Pentanomial {
        self.results
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.games[2]
    }

    /// The games drawn.
    pub fn draws(&self) -> u64 {
        self.games[1]
    }

    /// The games lost.
    pub fn losses(&self) -> u64 {
        self.games[0]
    }

    /// The time that each player really used.
    pub fn efforts(&self) -> [Effort; 2] {
        self.efforts
    }

    /// The games that each player lost by a crash, a hang, an illegal move or its clock.
    pub fn forfeits(&self) -> [u64; 2] {
        self.forfeits
    }

    /// The reason for each player's latest forfeit, as its record gives it.
    pub fn last_forfeits(&self) -> [Option<&str>; 2] {
        self.last_forfeits.each_ref().map(Option::as_deref)
    }

    /// The draws that were adjudicated.
    pub fn adjudicated(&self) -> u64 {
        self.adjudicated
    }

    /// The pairs that repeat another move for move. They tell nothing new, so the interval is too narrow if
    /// there are many.
    pub fn repeated_pairs(&self) -> u64 {
        (self.numbers.len() - self.fingerprints.len()) as u64
    }

    pub(super) fn has(&self, number: u64) -> bool {
        self.numbers.contains(&number)
    }

    /// Counts a pair, unless one of its number has been counted. Says whether it was new.
    pub(super) fn add(&mut self, pair: &Pair) -> bool {
        if !self.numbers.insert(pair.number) {
            return false;
        }
        self.names.clone_from(&pair.names);
        self.fingerprints.insert(pair.fingerprint);
        self.results.0[pair.games[0].half_points + pair.games[1].half_points] += 1;
        for game in &pair.games {
            self.games[game.half_points] += 1;
            self.efforts.iter_mut().zip(game.efforts).for_each(|(total, more)| *total += more);
            self.adjudicated += u64::from(game.is_adjudicated);
            if let Some((player, reason)) = &game.forfeit {
                self.forfeits[*player] += 1;
                self.last_forfeits[*player] = Some(reason.clone());
            }
        }
        true
    }
}
