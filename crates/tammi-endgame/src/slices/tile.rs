//! The positions of one squad against another, and how they follow from their successors.

use std::sync::Arc;

use super::{
    army::Squad,
    cpu::tuned,
    jumps::{self, Hunters, Quarry},
    muster::Muster,
    plane::{Plane, one_line_at_a_time, transposed},
    settle::{self, Half},
    steps::Steps,
};
use crate::Error;

/// What it is worth to have just moved, with a row for each army that has and a column for each that is to move:
/// where that wins, and where it at least draws. A cell that is no position has neither, so a step onto a piece
/// is never chosen and needs no test.
pub(super) type Tile = [Plane; 2];

/// Gives the finished tile of the squad that is to move and the squad that waits.
pub(super) type Fetch<'a> = &'a dyn Fn(Squad, Squad) -> Result<Arc<Tile>, Error>;

pub(super) fn tile_bytes(mover: Squad, waiter: Squad) -> u64 {
    2 * Plane::bytes_for(waiter.width(), mover.width())
}

/// All that can be worked out about a squad without knowing its opponent.
pub(super) struct Drill {
    pub(super) squad: Squad,
    pub(super) muster: Arc<Muster>,
    pub(super) steps: Steps,
    hunters: Hunters,
    quarry: Quarry,
}

impl Drill {
    pub(super) fn new(squad: Squad, muster: Arc<Muster>) -> Self {
        let (hunters, quarry) = (Hunters::new(&muster), Quarry::new(&muster.armies));
        Self { squad, steps: Steps::new(squad, &muster.armies, false), hunters, quarry, muster }
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.steps.bytes() + self.hunters.bytes() + self.quarry.bytes()) as u64
            + self.muster.bytes()
    }
}

/// What is known of a tile before any step within it, with a row for each army that is to move.
pub(super) struct Seed {
    pending: Plane,
    quiet: Plane,
    /// Where the mover is known to win, and to draw at least.
    known: [Plane; 2],
}

impl Seed {
    /// Plays the captures, and the exits among these steps.
    pub(super) fn new(
        mover: &Drill,
        steps: Option<&Steps>,
        waiter: &Drill,
        fetch: Fetch,
    ) -> Result<Self, Error> {
        let [pending, quiet] = mover.muster.sort_out(&waiter.muster);
        let mut known = [(); 2].map(|()| Plane::new(quiet.rows, quiet.columns));
        if let Some(steps) = steps {
            for (&next, pairs) in &steps.exits {
                take_exits(&mut known, pairs, &*fetch(waiter.squad, next)?);
            }
            keep(&mut known, &quiet);
        }
        for (survivors, paths) in &waiter.quarry.by_squad {
            for (&next, routes) in &mover.hunters.by_squad {
                if paths.meets(routes) {
                    let after = survivors.map(|survivors| fetch(survivors, next)).transpose()?;
                    jumps::capture(routes, paths, after.as_deref(), &mut known);
                }
            }
        }
        Ok(Self { pending, quiet, known })
    }

    /// The positions with this side to move as the attacker, and as the defender.
    pub(super) fn into_halves(self) -> [Half; 2] {
        let Self { mut pending, mut quiet, known: [mut wins, mut holds] } = self;
        split(&mut pending, &mut quiet, &mut wins, &mut holds);
        let attacking = Half::new(wins, transposed(&quiet));
        drop(quiet);
        [attacking, Half::new(holds, transposed(&pending))]
    }

    /// The whole tile, once `fill` has added the quiet positions to it. That takes planes that are transposed if
    /// `is_turned`.
    pub(super) fn complete(
        self,
        is_turned: bool,
        fill: impl FnOnce(&Plane, &mut Tile) -> Result<(), Error>,
    ) -> Result<Tile, Error> {
        let Self { pending, mut quiet, known: [wins, holds] } = self;
        let mut tile = [holds, wins];
        negate_within(&mut tile, &pending);
        drop(pending);
        if !is_turned {
            (tile, quiet) = (tile.map(|plane| transposed(&plane)), transposed(&quiet));
        }
        fill(&quiet, &mut tile)?;
        drop(quiet);
        Ok(if is_turned { tile.map(|plane| transposed(&plane)) } else { tile })
    }
}

/// Solves the tiles of two squads: with the first to move, and with the second.
pub(super) fn solve([one, other]: [&Drill; 2], fetch: Fetch) -> Result<[Tile; 2], Error> {
    let [one_attacks, one_defends] = Seed::new(one, Some(&one.steps), other, fetch)?.into_halves();
    let [other_attacks, other_defends] =
        Seed::new(other, Some(&other.steps), one, fetch)?.into_halves();
    let settle = |mut attacks: Half, attacker: &Drill, mut defends: Half, defender: &Drill| {
        while settle::round((&mut attacks, &attacker.steps), (&mut defends, &defender.steps)) {}
        (attacks.inviting, defends.inviting)
    };
    let (other_holds, one_wins) = settle(one_attacks, one, other_defends, other);
    let (one_holds, other_wins) = settle(other_attacks, other, one_defends, one);
    Ok([[other_wins, other_holds], [one_wins, one_holds]])
}

tuned! {
    fn take_exits(_, known: &mut [Plane; 2], pairs: &[[u32; 2]], after: &Tile) {
        for (known, after) in known.iter_mut().zip(after) {
            for strip in 0..known.strips() {
                let (known, after) = (known.strip_mut(strip), after.strip(strip));
                for &[place, there] in pairs {
                    known[place as usize] |= after[there as usize];
                }
            }
        }
    }
}

tuned! {
    fn keep(_, planes: &mut [Plane; 2], mask: &Plane) {
        for plane in planes {
            for (line, &mask) in plane.lines.iter_mut().zip(&mask.lines) {
                *line &= mask;
            }
        }
    }
}

tuned! {
    fn negate_within(_, planes: &mut [Plane; 2], mask: &Plane) {
        for plane in planes {
            for (line, &mask) in plane.lines.iter_mut().zip(&mask.lines) {
                one_line_at_a_time();
                *line = mask & !*line;
            }
        }
    }
}

tuned! {
    /// Turns, in place, `pending` into the lost positions, `quiet` into all that are not won, and `wins` and
    /// `holds` into the quiet positions that they lack.
    fn split(_, pending: &mut Plane, quiet: &mut Plane, wins: &mut Plane, holds: &mut Plane) {
        let known = wins.lines.iter_mut().zip(&mut holds.lines);
        for ((pending, quiet), (wins, holds)) in pending.lines.iter_mut().zip(&mut quiet.lines).zip(known) {
            one_line_at_a_time();
            (*pending, *quiet, *wins, *holds) =
                (*pending & !*holds, (*pending | *quiet) & !*wins, *quiet & !*wins, *quiet & !*holds);
        }
    }
}
