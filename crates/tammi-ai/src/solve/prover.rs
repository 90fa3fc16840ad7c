//! Depth-first proof-number search. It goes where the defender has least choice, whatever that costs in pieces.
//!
//! Its table forgets how a position was reached, so round repetitions it can be wrong. What it finds is only a
//! suggestion until `proofs` has checked it.

use tammi_core::Position;

use super::{
    goal::{Aim, Facts, Goal},
    numbers::{NEVER, Numbers, Table},
};
use crate::search::{Scout, key_of};

/// A line with more choices than this is taken to be going nowhere.
const LONGEST: usize = 120;
/// The depth of the search that has to confirm a lead, before the line is left there.
const CONFIRMING_DEPTH: i32 = 4;
/// The least proof number of a win that has failed by repetition.
const PUT_OFF: u32 = 1000;
/// Marks a value that rests on no repetition.
const UNREPEATED: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Child {
    position: Position,
    key: u64,
    numbers: Numbers,
    /// The earliest place in the line whose repetition the numbers rest on.
    repeats: usize,
}

pub(super) struct Prover<'a, 'b> {
    pub(super) goal: Goal,
    /// A lead that a way has been found to, which is then the first way to try.
    pub(super) hint: Option<i32>,
    pub(super) facts: &'a Facts,
    pub(super) scout: &'a mut Scout<'b>,
    table: &'a mut Table,
    /// The keys of the line.
    line: Vec<u64>,
    /// The children of each position in it.
    children: Vec<Child>,
    expansions: u64,
}

/// Where the next choice is, after any captures that leave none.
fn after_forced_captures(mut position: Position) -> Position {
    while position.has_capture() {
        let (mut only, mut count) = (None, 0);
        position.for_each_move(|mv| (only, count) = (Some(mv), count + 1));
        match only {
            Some(mv) if count == 1 => position = position.play_unchecked(mv),
            _ => break,
        }
    }
    position
}

impl<'a, 'b> Prover<'a, 'b> {
    pub(super) fn new(
        goal: Goal,
        facts: &'a Facts,
        table: &'a mut Table,
        scout: &'a mut Scout<'b>,
    ) -> Self {
        Self {
            goal,
            hint: None,
            facts,
            scout,
            table,
            line: Vec::new(),
            children: Vec::new(),
            expansions: 0,
        }
    }

    /// What has been found about a position so far.
    pub(super) fn known(&self, position: Position) -> Option<Numbers> {
        let position = after_forced_captures(position);
        let plain = self.facts.settle(self.goal, &position).map(Numbers::settled);
        plain.or_else(|| self.table.get(self.key(&position)))
    }

    /// Corrects what has been found about a position.
    pub(super) fn correct(&mut self, position: Position, numbers: Numbers) {
        self.table.put(self.key(&after_forced_captures(position)), numbers, 1 << 10);
    }

    /// Searches until it knows whether the goal is reached from a position, or is stopped. To come to one of the
    /// `earlier` positions is a repetition.
    pub(super) fn search(&mut self, position: Position, earlier: &[Position]) -> Option<bool> {
        let position = after_forced_captures(position);
        if let Some(is_reached) = self.facts.settle(self.goal, &position) {
            return Some(is_reached);
        }
        self.line = earlier.iter().map(|it| self.key(it)).collect();
        let (numbers, _) = self.deepen(position, self.key(&position), NEVER, NEVER);
        (numbers.is_settled() && !self.scout.is_stopped()).then_some(numbers.is_reached())
    }

    fn key(&self, position: &Position) -> u64 {
        key_of(position) ^ self.goal.salt()
    }

    /// Works below a position until it is settled, or one of its numbers has reached its bound.
    fn deepen(
        &mut self,
        position: Position,
        key: u64,
        proof: u32,
        disproof: u32,
    ) -> (Numbers, usize) {
        let (first, place, began) = (self.children.len(), self.line.len(), self.expansions);
        self.expansions += 1;
        self.line.push(key);
        for mv in position.legal_moves() {
            let child = self.meet(after_forced_captures(position.play_unchecked(mv)));
            self.children.push(child);
        }
        // The mover needs one child to go his way, and the other side needs them all.
        let is_attacker = position.turn() == self.goal.side;
        let roles =
            |proof, disproof| if is_attacker { (proof, disproof) } else { (disproof, proof) };
        let (one_bound, all_bound) = roles(proof, disproof);
        let (one, all) = loop {
            let (best, one, second, all) = self.survey(first, roles);
            if one >= one_bound || all >= all_bound || self.scout.is_stopped() {
                break (one, all);
            }
            let child = self.children[best];
            let (_, other) = roles(child.numbers.proof, child.numbers.disproof);
            // Going a little past the runner-up saves switching back and forth between the two.
            let bounds =
                roles(one_bound.min(second + second / 6 + 1), (all_bound - all + other).min(NEVER));
            let found = self.deepen(child.position, child.key, bounds.0, bounds.1);
            (self.children[best].numbers, self.children[best].repeats) = found;
        };
        let (proof, disproof) = roles(one, all);
        let (numbers, repeats) = self.conclude(first, is_attacker, Numbers::open(proof, disproof));
        self.children.truncate(first);
        self.line.pop();
        let repeats = if repeats < place { repeats } else { UNREPEATED };
        // A win that fails only by going back may succeed when it is come to another way, so it is merely put off.
        let stored = if repeats != UNREPEATED && !self.goal.is_met_by_a_draw() {
            let before = self.table.get(key).map_or(0, |it| it.proof);
            Numbers::open((before.min(NEVER / 4) * 2).max(PUT_OFF), 1)
        } else {
            numbers
        };
        self.table.put(key, stored, self.expansions - began);
        (numbers, repeats)
    }

    /// The child that is cheapest for the mover, its cost, the runner-up's, and what all cost the other side.
    #[inline]
    fn survey(
        &self,
        first: usize,
        roles: impl Fn(u32, u32) -> (u32, u32),
    ) -> (usize, u32, u32, u32) {
        let (mut best, mut one, mut second, mut sum, mut most) = (first, NEVER, NEVER, 0, 0);
        for (index, child) in self.children.iter().enumerate().skip(first) {
            let (own, other) = roles(child.numbers.proof, child.numbers.disproof);
            second = second.min(own.max(one));
            if own < one {
                (best, one) = (index, own);
            }
            (sum, most) = (sum + u64::from(other), most.max(u64::from(other)));
        }
        // Lines transpose so often that a full sum would count the same work many times over.
        let all = (most + (sum - most).div_ceil(4)).min(u64::from(NEVER - 1)) as u32;
        (best, one, second, if one == 0 { NEVER } else { all })
    }

    /// Adds the length of a proof to a position's numbers, and tells what repetition a disproof rests on.
    fn conclude(&self, first: usize, is_attacker: bool, numbers: Numbers) -> (Numbers, usize) {
        let children = self.children[first..].iter();
        if numbers.is_reached() {
            let lengths = children.filter(|it| it.numbers.is_reached()).map(|it| it.numbers.length);
            let length = if is_attacker { lengths.min() } else { lengths.max() };
            return (
                Numbers { length: length.unwrap_or(0).saturating_add(1), ..numbers },
                UNREPEATED,
            );
        }
        let places = children.filter(|it| it.numbers.disproof == 0).map(|it| it.repeats);
        let place = if is_attacker { places.min() } else { places.max() };
        (numbers, place.filter(|_| numbers.disproof == 0).unwrap_or(UNREPEATED))
    }

    #[inline]
    fn meet(&mut self, position: Position) -> Child {
        self.scout.count();
        let key = self.key(&position);
        let mut child = Child {
            position,
            key,
            numbers: Numbers::settled(self.goal.is_met_by_a_draw()),
            repeats: UNREPEATED,
        };
        if let Some(is_reached) = self.facts.settle(self.goal, &position) {
            child.numbers = Numbers::settled(is_reached);
        } else if let Some(place) = self.line.iter().rposition(|&it| it == key) {
            child.repeats = place;
        } else if let Some(numbers) = self.table.get(key) {
            child.numbers = numbers;
        } else if self.line.len() >= LONGEST {
            (child.numbers, child.repeats) = (Numbers::settled(false), 0);
        } else {
            child.numbers = self.guess(position, key);
        }
        child
    }

    /// The numbers of a position that has not been searched.
    fn guess(&mut self, position: Position, key: u64) -> Numbers {
        let (side, is_attacker) = (self.goal.side, position.turn() == self.goal.side);
        let mut glance = || self.scout.glance(position) * if is_attacker { 1 } else { -1 };
        let moves = position.count_moves() as u32;
        let (tries, defences) = if is_attacker { (moves, 2) } else { (1, moves) };
        if let Aim::Lead(lead) = self.goal.aim {
            let is_far_behind = position.pieces(side).len() + 2 <= position.pieces(!side).len();
            if !is_far_behind && glance() >= lead && self.leads(position, lead, CONFIRMING_DEPTH) {
                self.table.put(key, Numbers::settled(true), 0);
                return Numbers::settled(true);
            }
            // Only the defender's freedom counts. The evaluation would steer away from every stroke and block.
            let freedom = match is_attacker {
                true => 4 + 2 * position.passed().count_moves() as u32,
                false => moves * (4 + moves),
            };
            return Numbers::open(freedom, 4 * tries);
        }
        let value = glance();
        let hint = self.hint.map(|lead| Goal { side, aim: Aim::Lead(lead) });
        let hinted = hint.and_then(|hint| self.table.get(key_of(&position) ^ hint.salt()));
        if hinted.is_some_and(|it| it.is_reached() && it.length > 0) {
            return Numbers::open(1, 64 * tries);
        }
        let ample = if self.goal.aim == Aim::Win { 1200 } else { 600 };
        let (short, over) =
            ((ample - value).clamp(0, 2400) as u32, (value + 1000).clamp(0, 3000) as u32);
        Numbers::open(defences * (4 + short / 64 + short * short / 4096), tries * (4 + over / 16))
    }

    /// Whether a search to this depth gives the goal's side a lead.
    pub(super) fn leads(&mut self, position: Position, lead: i32, depth: i32) -> bool {
        let position = after_forced_captures(position);
        let leads = match position.turn() == self.goal.side {
            true => self.scout.reaches(position, lead, depth),
            false => !self.scout.reaches(position, 1 - lead, depth),
        };
        leads && !self.scout.is_stopped()
    }
}
