//! Cutting a class into slices by where the men stand.
//!
//! Men never move back, so a slice depends only on itself and on slices whose men have come one step further.
//! Slices are solved from the most advanced to the least, all those of one level side by side, and within a slice
//! only the kings move, in memory that fits a core's cache.

use rayon::prelude::*;
use tammi_core::{Position, Side, SquareSet};

use super::{
    kings::{Kings, LANES, Scratch},
    seed::Seeder,
};
use crate::{
    Error, Material, Metric, Progress,
    error::try_filled,
    expanded::Expanded,
    material::{self, BLACK_KINGS, BLACK_MEN, WHITE_KINGS, WHITE_MEN},
    placement::Placement,
    score::{Score, Scores},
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

/// Where each position of a class is kept: by slice, then by side to move, then as [`Kings`] lays it out.
pub(super) struct Shape {
    white_ways: usize,
    black_king_ways: usize,
    half_len: usize,
    /// The slice for each placing of Black's men and of White's.
    numbers: Vec<u32>,
}

impl Shape {
    /// Where the scores begin for these men and this side to move.
    #[inline(always)]
    pub(super) fn half(&self, black_men: u32, white_men: u32, turn: Side) -> usize {
        let men = material::rank(BLACK_MEN, black_men) * self.white_ways
            + material::rank(WHITE_MEN, white_men);
        self.half_of(men, turn)
    }

    #[inline(always)]
    fn half_of(&self, men: usize, turn: Side) -> usize {
        (self.numbers[men] as usize * 2 + usize::from(turn == Side::White)) * self.half_len
    }

    /// What one group adds to the number of the men's placing, and to the place within the slice.
    #[inline(always)]
    pub(super) fn part(&self, group: usize, bits: u32) -> Address {
        let rank = |bits| material::rank(group, bits);
        match group {
            BLACK_MEN => Address { men: rank(bits) * self.white_ways, kings: 0 },
            WHITE_MEN => Address { men: rank(bits), kings: 0 },
            WHITE_KINGS => Address { men: 0, kings: rank(bits) * self.black_king_ways * LANES },
            _ if bits == 0 => Address::default(),
            _ => {
                let lane = bits.trailing_zeros() as usize;
                Address { men: 0, kings: rank(bits & (bits - 1)) * LANES + lane }
            }
        }
    }

    pub(super) fn address(&self, placement: Placement) -> Address {
        let parts = (0..4).map(|group| self.part(group, placement.0[group]));
        parts.fold(Address::default(), Address::plus)
    }

    #[inline(always)]
    fn offset(&self, address: Address, turn: Side) -> usize {
        self.half_of(address.men, turn) + address.kings
    }
}

/// Where a placement is kept, as a sum over its groups.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    men: usize,
    kings: usize,
}

impl Address {
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { men: self.men + other.men, kings: self.kings + other.kings }
    }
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
        work: u64,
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
            progress.advance((work as f64 * level.len() as f64 / slices as f64) as u64);
        }
        Ok(Self { material, shape, scores })
    }

    #[inline(always)]
    pub(super) fn get(&self, address: Address, turn: Side) -> Score {
        self.scores[self.shape.offset(address, turn)]
    }
}

/// Where Black's men and White's stand in one slice.
pub(super) type Men = [u32; 2];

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

/// All that was solved before the level in hand.
pub(super) struct Earlier<'a> {
    material: Material,
    pub(super) shape: &'a Shape,
    pub(super) done: &'a [Score],
    pub(super) known: &'a Expanded,
}

impl Earlier<'_> {
    /// With no kings a slice is one placement, and every move leaves it.
    fn solve_men_alone(&self, slice: &mut [Score], [black, white]: Men) {
        for (score, turn) in slice.iter_mut().zip(Side::BOTH) {
            let position = Placement([black, 0, white, 0]).position(turn);
            *score = position.and_then(|position| self.by_moves(&position)).expect(ALL_KNOWN);
        }
    }
}

pub(super) const ALL_KNOWN: &str = "every class that a move can lead to is loaded beforehand";

impl Scores for Earlier<'_> {
    fn metric(&self) -> Metric {
        self.known.metric()
    }

    fn stored(&self, position: &Position) -> Option<Score> {
        self.known.stored(position)
    }

    /// The class's own positions are at hand even where a capture is pending.
    fn score(&self, position: &Position) -> Option<Score> {
        let placement = Placement::of(position);
        if placement.material() != Some(self.material) {
            return self.known.score(position);
        }
        Some(self.done[self.shape.offset(self.shape.address(placement), position.turn())])
    }
}
