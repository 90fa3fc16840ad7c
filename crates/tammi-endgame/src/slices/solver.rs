//! Solving a slice, packing it, and checking one against its files.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use rayon::prelude::*;
use tammi_core::{Position, Side};

use super::{
    army::Squad,
    cpu::tuned,
    file::{self, Coded, Shape},
    part::{Part, Slice},
    plane::{Plane, one_line_at_a_time, transposed},
    runs::{self, Census, Encoder},
    steps::levels,
    tile::{self, Tile},
    workshop::Workshop,
};
use crate::{
    counts::Counts,
    error::{Damage, Error},
    progress::Progress,
};

/// The codes of a file are made for about one in this many of its blocks.
const ONE_SAMPLED_IN: usize = 13;

/// The tiles of a slice, for each side to move.
struct Solution {
    slice: Slice,
    tiles: Vec<Vec<OnceLock<Arc<Tile>>>>,
}

impl Solution {
    /// The place for a tile, if it is one of this slice's.
    fn place(&self, mover: Squad, waiter: Squad) -> Option<&OnceLock<Arc<Tile>>> {
        let side = self.slice.parts().position(|part| part == Part::of(mover, waiter))?;
        Some(&self.tiles[side][Part::tile_number(mover, waiter)])
    }

    fn get(&self, mover: Squad, waiter: Squad) -> Option<&Arc<Tile>> {
        self.place(mover, waiter).map(|tile| tile.get().expect("tiles are solved in order"))
    }

    fn own(&self, mover: Squad, waiter: Squad) -> &Arc<Tile> {
        self.get(mover, waiter).expect("the tile is one of the slice's")
    }
}

impl Workshop {
    /// Solves a slice whose successors are at hand, and hands over the file of each part.
    pub(crate) fn build(
        &self,
        slice: Slice,
        progress: &Progress,
        mut save: impl FnMut(Part, Vec<u8>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let solution = self.solve(slice, progress)?;
        for part in slice.parts() {
            save(part, self.pack(part, &solution, progress)?)?;
        }
        self.keep_all(&solution);
        Ok(())
    }

    /// The slices that these lead to, themselves included, which are not at hand.
    pub(crate) fn lacking(&self, goals: &[Slice]) -> Vec<Slice> {
        let needed =
            Slice::all().iter().filter(|&&slice| goals.iter().any(|goal| goal.leads_to(slice)));
        needed.filter(|slice| !slice.parts().all(|part| self.has(part))).copied().collect()
    }

    /// Solves a slice for use here alone.
    pub(crate) fn build_unsaved(&self, slice: Slice, progress: &Progress) -> Result<(), Error> {
        self.build(slice, progress, |part, bytes| self.keep_unsaved(part, bytes))
    }

    /// Solves a slice again from the files of its successors, and compares every value and count with its own.
    pub(crate) fn verify(&self, slice: Slice, progress: &Progress) -> Result<(), Error> {
        let solution = self.solve(slice, progress)?;
        for part in slice.parts() {
            let file = self.file(part)?;
            let compare = |(mover, waiter)| {
                progress.go_on()?;
                let ([pending, quiet], right) =
                    self.lay_out(&solution, (mover, waiter), file.shape.is_turned);
                let (mut stored, mut wrong) = (file.tile([mover, waiter], &quiet)?, None);
                differences(&mut stored, &right, &quiet).for_each_one(|row, column| {
                    let (own, other) =
                        if file.shape.is_turned { (row, column) } else { (column, row) };
                    let (own, other) =
                        (self.muster(mover).armies[own], self.muster(waiter).armies[other]);
                    wrong = own.against(other).position(Side::Black);
                });
                match wrong {
                    Some(position) => Err(file.damaged(Damage::WrongValue(position))),
                    None => Ok(count(&pending, &quiet, (*right).each_ref())),
                }
            };
            let counts = Vec::from_iter(part.tiles()).into_par_iter().map(compare);
            if counts.try_reduce(Default::default, |a, b| Ok(sum(a, b)))? != file.counts {
                return Err(file.damaged(Damage::Malformed));
            }
        }
        self.keep_all(&solution);
        Ok(())
    }

    /// Positions from all over a part, some for each tile.
    pub(crate) fn samples(&self, part: Part, one_in: usize) -> Vec<Position> {
        let mut positions = Vec::new();
        let mut ticket = 0_u64;
        let mut draw = |below: usize| {
            ticket = ticket.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
            (ticket >> 32) as usize % below
        };
        for (mover, waiter) in part.tiles() {
            let (own, other) = (&self.muster(mover).armies, &self.muster(waiter).armies);
            let pair = |_| own[draw(own.len())].against(other[draw(other.len())]);
            let placements = (0..(own.len() * other.len()).div_ceil(one_in)).map(pair);
            positions.extend(placements.filter_map(|placement| placement.position(Side::Black)));
        }
        positions
    }

    fn keep_all(&self, solution: &Solution) {
        for (mover, waiter) in solution.slice.parts().flat_map(Part::tiles) {
            self.keep(mover, waiter, solution.own(mover, waiter).clone());
        }
    }

    /// Tiles whose men have equally far to go do not need each other, and are solved side by side.
    fn solve(&self, slice: Slice, progress: &Progress) -> Result<Solution, Error> {
        let empty = |part: Part| vec![OnceLock::new(); part.tile_count()];
        let solution = Solution { slice, tiles: slice.parts().map(empty).collect() };
        let Part { mover, waiter } = slice.0;
        let (own, other, mut by_level) = (levels(mover), levels(waiter), BTreeMap::new());
        for (one, two) in slice.0.tiles().filter(|(one, two)| one >= two) {
            let level = own[one.number as usize] + other[two.number as usize];
            by_level.entry(level).or_insert_with(Vec::new).push((one, two));
        }
        let share = slice.nanoseconds() / by_level.values().map(Vec::len).sum::<usize>() as u64;
        let fetch = |mover, waiter| match solution.get(mover, waiter) {
            Some(tile) => Ok(tile.clone()),
            None => self.tile(mover, waiter),
        };
        for level in by_level.into_values() {
            level.into_par_iter().try_for_each(|(one, two)| {
                progress.go_on()?;
                let tiles = tile::solve([&self.drill(one), &self.drill(two)], &fetch)?;
                let places = [solution.place(one, two), solution.place(two, one)];
                for (place, tile) in places.into_iter().flatten().zip(tiles) {
                    place.get_or_init(|| Arc::new(tile));
                }
                progress.advance(share);
                Ok(())
            })?;
        }
        Ok(solution)
    }

    /// The positions with a capture pending, the quiet positions and the tile, as a file has them.
    fn lay_out(
        &self,
        solution: &Solution,
        (mover, waiter): (Squad, Squad),
        is_turned: bool,
    ) -> ([Plane; 2], Arc<Tile>) {
        let (tile, sorted) =
            (solution.own(mover, waiter), self.muster(mover).sort_out(&self.muster(waiter)));
        if is_turned {
            (sorted, Arc::new(tile.each_ref().map(transposed)))
        } else {
            (sorted.map(|plane| transposed(&plane)), tile.clone())
        }
    }

    /// The file of a part, with its tiles whichever way round promises to be smaller.
    fn pack(&self, part: Part, solution: &Solution, progress: &Progress) -> Result<Vec<u8>, Error> {
        let tiles = Vec::from_iter(part.tiles());
        let survey = |is_turned| {
            let step = (tiles.len() / 8).clamp(1, ONE_SAMPLED_IN);
            let mut census = Census::new();
            for &tile in tiles.iter().skip(step / 2).step_by(step) {
                let ([_, quiet], tile) = self.lay_out(solution, tile, is_turned);
                let step = if quiet.lines.len() > 1 << 13 { ONE_SAMPLED_IN / step } else { 1 };
                let blocks = file::blocks_of([&quiet, &tile[0], &tile[1]]).step_by(step);
                blocks.for_each(|cells| runs::count(cells, &mut census));
            }
            let (lengths, bits) = census.lengths();
            (bits, is_turned, lengths)
        };
        let (_, is_turned, lengths) = survey(false).min(survey(true));
        let (shape, encoder) = (Shape::new(part, is_turned), Encoder::new(&lengths));
        let encoder = encoder.expect("the lengths are those of a tree");
        let code = |(number, &tile)| {
            progress.go_on()?;
            let ([pending, quiet], tile) = self.lay_out(solution, tile, is_turned);
            let coded = Coded::new(shape, number, [&quiet, &tile[0], &tile[1]], &encoder);
            Ok((coded, count(&pending, &quiet, (*tile).each_ref())))
        };
        let (coded, counts): (_, Vec<_>) =
            tiles.par_iter().enumerate().map(code).collect::<Result<_, Error>>()?;
        Ok(file::assemble(shape, counts.into_iter().fold(Default::default(), sum), &lengths, coded))
    }
}

fn sum(a: [Counts; 2], b: [Counts; 2]) -> [Counts; 2] {
    [a[0].plus(b[0]), a[1].plus(b[1])]
}

tuned! {
    /// How all the positions of a tile turn out for the side to move, and how the quiet ones do.
    fn count(_, pending: &Plane, quiet: &Plane, tile: [&Plane; 2]) -> [Counts; 2] {
        let mut counts = [Counts::default(); 2];
        for (counts, cells) in counts.iter_mut().zip([pending, quiet]) {
            for ((&cells, &wins), &holds) in cells.lines.iter().zip(&tile[0].lines).zip(&tile[1].lines) {
                one_line_at_a_time();
                counts.wins += (cells & !holds).count();
                counts.losses += (cells & wins).count();
                counts.draws += (cells & holds & !wins).count();
            }
        }
        [counts[0].plus(counts[1]), counts[1]]
    }
}

/// The quiet positions in which two tiles differ, in place of the first plane of one.
fn differences<'a>([wins, holds]: &'a mut Tile, right: &Tile, quiet: &Plane) -> &'a Plane {
    for (n, line) in wins.lines.iter_mut().enumerate() {
        *line = quiet.lines[n] & (*line ^ right[0].lines[n] | holds.lines[n] ^ right[1].lines[n]);
    }
    wins
}
