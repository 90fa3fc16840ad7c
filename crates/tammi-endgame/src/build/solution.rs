//! Solving a class for distances, in slices by where the men stand.
//!
//! Men never move back, so a slice depends only on itself and on slices whose men have come one step further.
//! Slices are solved from the most advanced to the least, all those of one level side by side, and within a slice
//! only the kings move, in memory that fits a core's cache.

use rayon::prelude::*;
use tammi_core::{Side, SquareSet};

use super::{
    kings::{Kings, Scratch},
    row::LANES,
    seed::Seeder,
    shape::{Address, Earlier, Men, Shape},
};
use crate::{
    Error, Material, Progress,
    error::try_filled,
    expanded::Expanded,
    material::{self, BLACK_KINGS, BLACK_MEN, WHITE_MEN},
    score::Score,
};

/// Which of a class and its mirror image to solve the two as. One of Black's kings runs along each row, and a
/// position is there once for each of them, so Black should have some but few.
pub(super) fn orient(material: Material) -> Material {
    let cost = |class: Material| (class.size(BLACK_KINGS).wrapping_sub(1), class);
    std::cmp::min_by_key(material, material.flipped(), |&class| cost(class))
}

/// About how much memory the solution of an oriented class takes.
pub(super) fn bytes(material: Material) -> u64 {
    let slices = material.ways(BLACK_MEN) as u64 * material.ways(WHITE_MEN) as u64;
    slices * 2 * half_len(material) as u64
}

/// How many scores a slice has for one side to move.
fn half_len(material: Material) -> usize {
    Kings::rows(material).map_or(1, |rows| rows * LANES)
}

/// The score of every position of a class, with either side to move.
pub(super) struct Solution {
    pub(super) material: Material,
    pub(super) shape: Shape,
    scores: Vec<Score>,
}

impl Solution {
    /// Solves an oriented class, given all that its captures and crownings lead to.
    pub(super) fn solve(
        material: Material,
        known: &Expanded,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let (shape, levels) = cut(material);
        let slices: usize = levels.iter().map(Vec::len).sum();
        let slice_len = 2 * shape.half_len;
        let mut scores = try_filled(slices as u64 * slice_len as u64, 0)?;
        let kings = Kings::new(material);
        let mut solved = 0;
        for level in &levels {
            let (done, rest) = scores.split_at_mut(solved);
            let earlier = Earlier { material, shape: &shape, done, known };
            let solve = |scratch: &mut Scratch, (slice, &men): (&mut [Score], &Men)| {
                progress.go_on()?;
                match &kings {
                    Some(kings) => kings.solve(slice, &Seeder::new(&earlier, men), scratch),
                    None => earlier.solve_men_alone(slice, men),
                }
                Ok(())
            };
            rest.par_chunks_mut(slice_len).zip(level).try_for_each_init(Scratch::default, solve)?;
            solved += level.len() * slice_len;
        }
        Ok(Self { material, shape, scores })
    }

    #[inline(always)]
    pub(super) fn get(&self, address: Address, turn: Side) -> Score {
        self.scores[self.shape.offset(address, turn)]
    }
}

/// Numbers the slices, and lists them by level, the most advanced first.
fn cut(material: Material) -> (Shape, Vec<Vec<Men>>) {
    let rows = |bits| {
        SquareSet::from_bits(bits).iter().map(|square| usize::from(square.row())).sum::<usize>()
    };
    let to_go = |black: u32, white: u32| -> usize { rows(black.reverse_bits()) + rows(white) };
    let (blacks, whites) = (material.placings(BLACK_MEN), material.placings(WHITE_MEN));
    let mut levels = vec![Vec::new(); 7 * material.pieces() + 1];
    for &black in &blacks {
        for &white in whites.iter().filter(|&&white| white & black == 0) {
            levels[to_go(black, white)].push([black, white]);
        }
    }
    let mut numbers = vec![0; blacks.len() * whites.len()];
    for (number, &[black, white]) in (0..).zip(levels.iter().flatten()) {
        let men =
            material::rank(BLACK_MEN, black) * whites.len() + material::rank(WHITE_MEN, white);
        numbers[men] = number;
    }
    let shape = Shape {
        white_ways: whites.len(),
        black_king_ways: Kings::other_ways(material),
        half_len: half_len(material),
        numbers,
    };
    (shape, levels)
}

/// The classes that must be finished before a class and its mirror image can be solved.
pub(super) fn known_before(class: Material) -> Vec<Material> {
    let mut classes = [class.successors(), class.flipped().successors()].concat();
    classes.retain(|&other| other != class && other != class.flipped());
    classes.sort_unstable();
    classes.dedup();
    classes
}
