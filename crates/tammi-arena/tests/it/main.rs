//! Matches and protocols, through the public interface.

mod checkerboard;
mod files;
mod hub;
mod matches;
mod openings;
mod outside;
mod players;
mod statistics;

use tammi_arena::{Match, Pace, Summary};
use tammi_pdn::{Reader, Record};

/// A match that takes milliseconds, and has the same games every time.
fn quick(pairs: u64) -> Match {
    let [first, second] = ["tammi", "tammi,nodes=20"].map(|text| text.parse().unwrap());
    let mut contest = Match::new(first, second, Pace::Nodes(200));
    contest.pairs = Some(pairs);
    contest
}

fn play(contest: &Match) -> Summary {
    contest.play(|_| {}).unwrap()
}

fn records(path: &std::path::Path) -> Vec<Record> {
    let entries = Reader::new(std::fs::File::open(path).unwrap());
    entries.map(|entry| entry.unwrap().into_record()).collect()
}
