//! Follows every way of taking the runs of a text as played or named, and keeps those that are legal.

use std::{collections::BTreeSet, iter, ops::Range};

use tammi_core::{MoveError, Path, Position};

use crate::read::replay::resolve;

/// How many readings are followed at once. Few live for more than a move or two.
const MOST_READINGS: usize = 32;

#[derive(Clone, Copy)]
struct Reading {
    cost: usize,
    position: Position,
    /// Its last choice.
    choice: Option<usize>,
}

struct Choice {
    previous: Option<usize>,
    /// The moves of one run that are played, counted through the whole text.
    played: Range<usize>,
}

pub(super) struct Chooser {
    /// The likeliest first, and never none.
    readings: Vec<Reading>,
    choices: Vec<Choice>,
    /// The token of each move.
    tokens: Vec<usize>,
    /// Every position that some reading has reached.
    reached: BTreeSet<Position>,
    /// Whether no reading is legal. The likeliest then goes on, so that its illegal move is reported.
    is_stuck: bool,
}

impl Chooser {
    pub(super) fn new(position: Position) -> Self {
        Self {
            readings: vec![Reading { cost: 0, position, choice: None }],
            choices: Vec::new(),
            tokens: Vec::new(),
            reached: BTreeSet::new(),
            is_stuck: false,
        }
    }

    /// Where the likeliest reading stands, if it is legal.
    pub(super) fn position(&self) -> Option<Position> {
        (!self.is_stuck).then_some(self.readings[0].position)
    }

    /// Whether the pieces have stood so after some move.
    pub(super) fn has_reached(&self, position: Position) -> bool {
        self.reached.contains(&position) || self.reached.contains(&position.passed())
    }

    pub(super) fn can_play(&self, paths: &[Path]) -> bool {
        !self.is_stuck
            && self.readings.iter().any(|reading| !play(reading.position, paths, |_| {}).is_empty())
    }

    /// Takes the next run, with its choices from the likeliest on.
    pub(super) fn take(
        &mut self,
        tokens: impl Iterator<Item = usize>,
        paths: &[Path],
        choices: &[(Range<usize>, usize)],
    ) {
        let first = self.tokens.len();
        self.tokens.extend(tokens);
        let mut choose = |reading: &Reading, played: &Range<usize>| {
            let played = first + played.start..first + played.end;
            self.choices.push(Choice { previous: reading.choice, played });
            Some(self.choices.len() - 1)
        };
        let mut next = Vec::new();
        for reading in self.readings.iter().filter(|_| !self.is_stuck) {
            for (played, cost) in choices {
                let ends = play(reading.position, &paths[played.clone()], |position| {
                    _ = self.reached.insert(position)
                });
                let choice = if ends.is_empty() { continue } else { choose(reading, played) };
                next.extend(ends.into_iter().map(|position| Reading {
                    cost: reading.cost + cost,
                    position,
                    choice,
                }));
            }
        }
        if next.is_empty() {
            self.is_stuck = true;
            next.push(Reading {
                choice: choose(&self.readings[0], &choices[0].0),
                ..self.readings[0]
            });
        }
        next.sort_by_key(|reading| reading.cost);
        let mut seen = BTreeSet::new();
        next.retain(|reading| seen.insert(reading.position));
        next.truncate(MOST_READINGS);
        self.readings = next;
    }

    fn played(&self, reading: &Reading) -> BTreeSet<usize> {
        let chain = iter::successors(reading.choice, |&choice| self.choices[choice].previous);
        chain
            .flat_map(|choice| &self.tokens[self.choices[choice].played.clone()])
            .copied()
            .collect()
    }

    /// The tokens that are played, and the first on which an equally likely reading differs.
    pub(super) fn finish(&self) -> (BTreeSet<usize>, Option<usize>) {
        let played = self.played(&self.readings[0]);
        let rivals = self.readings[1..].iter().filter(|rival| rival.cost == self.readings[0].cost);
        let doubt = rivals
            .filter_map(|rival| played.symmetric_difference(&self.played(rival)).next().copied())
            .min();
        (played, doubt)
    }
}

/// Where the paths can lead: nowhere if they are illegal, and to several positions past an ambiguous jump.
fn play(start: Position, paths: &[Path], mut pass: impl FnMut(Position)) -> Vec<Position> {
    let (mut ends, mut pending) = (Vec::new(), BTreeSet::from([(0, start)]));
    while let Some((at, position)) = pending.pop_first() {
        if at == paths.len() {
            ends.push(position);
            continue;
        }
        let (moves, used) = match resolve(position, &paths[at..]) {
            (Ok(mv), used) => (vec![mv], used),
            (Err(MoveError::Ambiguous { moves }), used) => (moves, used),
            _ => continue,
        };
        for after in moves.into_iter().map(|mv| position.play_unchecked(mv)) {
            pass(after);
            pending.insert((at + used, after));
        }
    }
    ends
}
