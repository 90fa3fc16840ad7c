//! Finding the way to win where only outcomes are stored.
//!
//! Until a man moves or a piece is taken, the game stays in one tile. Solving that tile again, with those moves as
//! its only exits, finds the wins in the order of how soon they reach one.

use std::sync::Arc;

use tammi_core::{Move, Position};

use super::{
    army::{Army, Squad},
    part::Part,
    plane::Plane,
    settle::{self, Half},
    shelf::Shelf,
    steps::Steps,
    tile::Seed,
    workshop::Workshop,
};
use crate::{error::Error, placement::Placement, progress::Progress};

/// The most pieces of a slice that is solved on the spot if it has no file.
const MOST_UNSAVED_PIECES: usize = 6;

/// Tiles with larger planes than this, which have seven kings of eight pieces or five on a side, would take gigabytes.
const LARGEST_PLANE: u64 = 24 << 20;

const CACHE: u64 = 512 << 20;

/// The bits in which a round's number is kept.
const ROUND_BITS: usize = 6;

pub(crate) struct Guide {
    workshop: Workshop,
    ladder: Option<Ladder>,
}

/// The winner's progress in one pair of tiles, as far as it has been worked out.
struct Ladder {
    /// The winner's squad and the loser's, and likewise their steps and their positions.
    squads: [Squad; 2],
    steps: [Steps; 2],
    halves: [Half; 2],
    /// The losses found so far, and the bits of the round that found each.
    found: Plane,
    rounds: [Plane; ROUND_BITS],
    round: usize,
    can_go_on: bool,
}

impl Guide {
    pub(crate) fn new(shelf: Arc<Shelf>) -> Self {
        Self { workshop: Workshop::new(shelf, CACHE), ladder: None }
    }

    /// Of the king's steps in a won position with no other way to win, those that soonest force a capture or a
    /// man's move that keeps the win. `None` if the tables or the memory do not reach so far.
    pub(crate) fn hasten(&mut self, position: &Position) -> Option<Vec<Move>> {
        let ladder = self.ladder_for(Army::both(Placement::for_table(position)))?;
        loop {
            let rounds = ladder.rounds_after(position);
            if let Some(least) = rounds.iter().map(|&(_, round)| round).min() {
                return Some(
                    rounds.into_iter().filter(|it| it.1 == least).map(|it| it.0).collect(),
                );
            }
            ladder.climb()?;
        }
    }

    /// Of the moves in a lost position, those that put that off longest.
    pub(crate) fn delay(
        &mut self,
        position: &Position,
        can_convert: impl Fn(&Position) -> bool,
    ) -> Option<Vec<Move>> {
        let [loser, winner] = Army::both(Placement::for_table(position));
        let ladder = self.ladder_for([winner, loser])?;
        while ladder.round_of(position).is_none() && ladder.climb().is_some() {}
        let respite = |&mv: &Move| match position.play_unchecked(mv) {
            after if !position.is_quiet(mv) || can_convert(&after) => 0,
            after => {
                ladder.rounds_after(&after).iter().map(|it| it.1 + 1).min().unwrap_or(usize::MAX)
            }
        };
        let mut moves = position.legal_moves().to_vec();
        let longest = moves.iter().map(respite).max()?;
        moves.retain(|mv| respite(mv) == longest);
        Some(moves)
    }

    fn ladder_for(&mut self, armies: [Army; 2]) -> Option<&mut Ladder> {
        let squads = armies.map(|army| army.locate().0);
        self.ladder.take_if(|ladder| ladder.squads != squads);
        if self.ladder.is_none() {
            let part = Part::of(squads[0], squads[1]);
            let lacking = self.workshop.lacking(&[part.slice()]);
            let is_too_large =
                lacking.iter().any(|it| it.material().pieces() > MOST_UNSAVED_PIECES);
            if is_too_large || part.largest_plane_bytes() > LARGEST_PLANE {
                return None;
            }
            let build = |slice| self.workshop.build_unsaved(slice, &Progress::new());
            let built = lacking.into_iter().try_for_each(build);
            match built.and_then(|()| Ladder::new(squads, &self.workshop)) {
                Ok(ladder) => self.ladder = Some(ladder),
                // The workshop would remember the fault even after the file was mended.
                Err(_) => *self = Self::new(self.workshop.shelf.clone()),
            }
        }
        self.ladder.as_mut()
    }
}

impl Ladder {
    fn new(squads: [Squad; 2], workshop: &Workshop) -> Result<Self, Error> {
        let [winner, loser] = squads.map(|squad| workshop.drill(squad));
        let steps =
            [&winner, &loser].map(|drill| Steps::new(drill.squad, &drill.muster.armies, true));
        let fetch = |mover, waiter| workshop.tile(mover, waiter);
        let [attacks, _] = Seed::new(&winner, Some(&steps[0]), &loser, &fetch)?.into_halves();
        let [_, defends] = Seed::new(&loser, Some(&steps[1]), &winner, &fetch)?.into_halves();
        let found = defends.inviting.clone();
        let rounds = std::array::from_fn(|_| Plane::new(found.rows, found.columns));
        let halves = [attacks, defends];
        Ok(Self { squads, steps, halves, found, rounds, round: 0, can_go_on: true })
    }

    /// Finds the losses that take one move longer than those found so far.
    fn climb(&mut self) -> Option<()> {
        if !self.can_go_on {
            return None;
        }
        let [attacks, defends] = &mut self.halves;
        self.round += 1;
        self.can_go_on = settle::round((attacks, &self.steps[0]), (defends, &self.steps[1]))
            && self.round + 1 < 1 << ROUND_BITS;
        for (number, (found, &now)) in
            self.found.lines.iter_mut().zip(&defends.inviting.lines).enumerate()
        {
            if *found != now {
                let set = self
                    .rounds
                    .iter_mut()
                    .enumerate()
                    .filter(|(bit, _)| self.round >> bit & 1 == 1);
                set.for_each(|(_, plane)| plane.lines[number] |= now ^ *found);
                *found = now;
            }
        }
        Some(())
    }

    /// The round that found a position of the tile to be lost, with the loser to move.
    fn round_of(&self, position: &Position) -> Option<usize> {
        let [column, row] = Army::both(Placement::for_table(position)).map(|army| army.locate().1);
        let bits = self.rounds.iter().rev().map(|plane| usize::from(plane.get(row, column)));
        self.found.get(row, column).then(|| bits.fold(0, |round, bit| 2 * round + bit))
    }

    /// The winner's steps with a king that have been found to win, with their rounds.
    fn rounds_after(&self, position: &Position) -> Vec<(Move, usize)> {
        let steps = position.legal_moves().into_iter().filter(|&mv| position.is_quiet(mv));
        steps.filter_map(|mv| Some((mv, self.round_of(&position.play_unchecked(mv))?))).collect()
    }
}
