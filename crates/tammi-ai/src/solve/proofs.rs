//! Checking what the prover has found. Only what passes here is called proved.
//!
//! The check uses whole positions and the rules, and takes from the prover only which move to try. A win is a way
//! to the end, against every reply, that never repeats and keeps within the 40-move rule. A side holds if there is a
//! set of positions, none of them lost, that it can stay in whatever the other does. So a proof stands whether or not
//! the game is played with the 40-move rule.

use std::collections::{HashMap, HashSet};

use tammi_core::{Game, Move, Position, Side};

use super::{
    goal::{Aim, Facts, Goal},
    numbers::Numbers,
    prover::Prover,
};

/// A table with no distances knows nothing of the 40-move rule. It is believed until half of the count has gone.
const UNMEASURED_PATIENCE: usize = Game::QUIET_PLIES_TO_DRAW / 2;
/// A longer win is given up on, to spare the stack.
const LONGEST: usize = 400;

/// A proved win.
#[derive(Clone, Copy)]
pub(super) struct Win {
    /// The most plies to the end, or to a table that has no distances.
    pub(super) plies: u16,
    /// The most plies up to the next capture or move of a man, or to the end.
    patience: u16,
}

impl Win {
    fn fits(self, quiet_plies: usize) -> bool {
        quiet_plies + usize::from(self.patience) <= Game::QUIET_PLIES_TO_DRAW
    }

    /// The same win, from before the move that leads to it.
    fn before(self, position: &Position, mv: Move) -> Self {
        let patience = if position.is_quiet(mv) { self.patience + 1 } else { 1 };
        Self { plies: self.plies + 1, patience }
    }
}

/// All that has been proved.
pub(super) struct Proofs {
    wins: HashMap<(Side, Position), Win>,
    holds: HashSet<(Side, Position)>,
    /// The most positions that it keeps.
    room: usize,
}

impl Proofs {
    pub(super) fn new(megabytes: usize) -> Self {
        Self { wins: HashMap::new(), holds: HashSet::new(), room: megabytes << 14 }
    }

    /// Whether a goal is proved in a position, where the 40-move count stands at `quiet_plies`.
    pub(super) fn has(
        &self,
        facts: &Facts,
        goal: Goal,
        position: &Position,
        quiet_plies: usize,
    ) -> bool {
        match goal.aim {
            Aim::Win => self.win(facts, goal.side, position).is_some_and(|it| it.fits(quiet_plies)),
            Aim::Hold => self.holds(facts, goal.side, position),
            Aim::Lead(_) => false,
        }
    }

    fn holds(&self, facts: &Facts, side: Side, position: &Position) -> bool {
        facts.settle(Goal::hold(side), position).unwrap_or_else(|| {
            self.holds.contains(&(side, *position)) || self.wins.contains_key(&(side, *position))
        })
    }

    pub(super) fn win(&self, facts: &Facts, side: Side, position: &Position) -> Option<Win> {
        match facts.settle(Goal::win(side), position) {
            None => self.wins.get(&(side, *position)).copied(),
            Some(false) => None,
            Some(true) if position.movable().is_empty() => Some(Win { plies: 0, patience: 0 }),
            Some(true) => {
                let value = facts.tables.as_ref()?.look_up(position)?;
                let known = value.plies().into_iter().chain(value.plies_to_convert()).min();
                let win = Win {
                    plies: value.plies().unwrap_or(0) as u16,
                    patience: known.unwrap_or(UNMEASURED_PATIENCE) as u16,
                };
                win.fits(0).then_some(win)
            }
        }
    }

    /// Tries to prove the prover's goal in a position, until it is stopped.
    pub(super) fn seek(&mut self, prover: &mut Prover, position: Position) {
        if prover.search(position, &[]) == Some(true) {
            if prover.goal.aim == Aim::Win {
                self.check_win(prover, position, &mut Vec::new());
            } else if let Some(set) = self.close(prover, position, 0) {
                self.holds.extend(set.into_iter().map(|it| (prover.goal.side, it)));
            }
        }
    }

    fn check_win(
        &mut self,
        prover: &mut Prover,
        position: Position,
        line: &mut Vec<Position>,
    ) -> Option<Win> {
        let (facts, side) = (prover.facts, prover.goal.side);
        if !line.is_empty() && facts.draws(&position) {
            return None;
        }
        let known = self.win(facts, side, &position);
        if known.is_some() || facts.settle(prover.goal, &position).is_some() {
            return known;
        }
        prover.scout.count();
        let is_full = self.wins.len() + self.holds.len() >= self.room || line.len() >= LONGEST;
        if prover.scout.is_stopped() || is_full || line.contains(&position) {
            return None;
        }
        let mut moves = position.legal_moves().to_vec();
        if position.turn() == side {
            let proved = moves.iter().filter_map(|&mv| {
                let win =
                    self.win(facts, side, &position.play_unchecked(mv))?.before(&position, mv);
                win.fits(0).then_some((win.plies, mv))
            });
            moves =
                vec![proved.min().map(|it| it.1).or_else(|| suggestion(prover, position, line))?];
        }
        line.push(position);
        let longest = moves.into_iter().try_fold(Win { plies: 0, patience: 0 }, |most, mv| {
            let win =
                self.check_win(prover, position.play_unchecked(mv), line)?.before(&position, mv);
            Some(Win {
                plies: most.plies.max(win.plies),
                patience: most.patience.max(win.patience),
            })
        });
        line.pop();
        longest
            .filter(|win| win.fits(0))
            .inspect(|&win| _ = self.wins.insert((side, position), win))
    }

    /// A set of positions with this one that the goal's side can stay in, or leave only for its goal. A lead has
    /// to stand a search to `depth`. Where the prover was wrong it is corrected, and the set is begun again.
    pub(super) fn close(
        &self,
        prover: &mut Prover,
        start: Position,
        depth: i32,
    ) -> Option<HashSet<Position>> {
        loop {
            let (mut set, mut waiting, mut is_closed) = (HashSet::from([start]), vec![start], true);
            while let Some(position) = waiting.pop() {
                prover.scout.count();
                if prover.scout.is_stopped()
                    || self.wins.len() + self.holds.len() + set.len() > self.room
                {
                    return None;
                }
                match self.onward(prover, position, &set, depth) {
                    Some(next) => waiting.extend(next.into_iter().filter(|&it| set.insert(it))),
                    None if position == start || prover.scout.is_stopped() => return None,
                    None => {
                        prover.correct(position, Numbers::settled(false));
                        is_closed = false;
                    }
                }
            }
            if is_closed {
                return Some(set);
            }
        }
    }

    /// The positions that have to be in the set with this one. `None` if it cannot be in it.
    fn onward(
        &self,
        prover: &mut Prover,
        position: Position,
        set: &HashSet<Position>,
        depth: i32,
    ) -> Option<Vec<Position>> {
        let goal = prover.goal;
        if let Some(is_reached) = prover.facts.settle(goal, &position) {
            return is_reached.then(Vec::new);
        }
        let is_end = match goal.aim {
            Aim::Lead(lead) => {
                prover.known(position).is_none_or(|it| it.length == 0)
                    && prover.leads(position, lead, depth)
            }
            _ => self.holds(prover.facts, goal.side, &position),
        };
        if is_end {
            return Some(Vec::new());
        }
        let next: Vec<_> =
            position.legal_moves().iter().map(|&mv| position.play_unchecked(mv)).collect();
        let is_hopeless = |it: &Position| prover.known(*it).is_some_and(|it| it.disproof == 0);
        if position.turn() != goal.side {
            return (!next.iter().any(is_hopeless)).then_some(next);
        }
        if goal.aim == Aim::Hold && next.iter().any(|it| set.contains(it) && !is_hopeless(it)) {
            return Some(Vec::new());
        }
        Some(vec![position.play_unchecked(suggestion(prover, position, &[])?)])
    }
}

/// The prover's quickest way to its goal, where it has the move. It searches again if it has forgotten.
pub(super) fn suggestion(
    prover: &mut Prover,
    position: Position,
    earlier: &[Position],
) -> Option<Move> {
    let quickest = |prover: &Prover| {
        let reaching = position.legal_moves().into_iter().filter_map(|mv| {
            let after = position.play_unchecked(mv);
            let numbers =
                prover.known(after).filter(|it| it.is_reached() && !earlier.contains(&after))?;
            Some((numbers.length, mv))
        });
        reaching.min().map(|(_, mv)| mv)
    };
    if let [forced] = *position.legal_moves() {
        return Some(forced);
    }
    quickest(prover).or_else(|| prover.search(position, earlier)?.then(|| quickest(prover))?)
}
