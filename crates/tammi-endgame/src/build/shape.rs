//! Where the solver of distances keeps each position.

use tammi_core::{Position, Side};

use super::row::LANES;
use crate::{
    Material, Metric,
    expanded::Expanded,
    material::{self, BLACK_MEN, WHITE_KINGS, WHITE_MEN},
    placement::Placement,
    score::{Score, Scores},
};

/// Where each position of a class is kept: by slice, then by side to move, then as `Kings` lays it out.
pub(super) struct Shape {
    pub(super) white_ways: usize,
    pub(super) black_king_ways: usize,
    pub(super) half_len: usize,
    /// The slice for each placing of Black's men and of White's.
    pub(super) numbers: Vec<u32>,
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
    pub(super) fn offset(&self, address: Address, turn: Side) -> usize {
        self.half_of(address.men, turn) + address.kings
    }
}

/// Where a placement is kept, as a sum over its groups.
#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    pub(super) men: usize,
    pub(super) kings: usize,
}

impl Address {
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { men: self.men + other.men, kings: self.kings + other.kings }
    }
}

/// Where Black's men and White's stand in one slice.
pub(super) type Men = [u32; 2];

/// All that was solved before the level in hand.
pub(super) struct Earlier<'a> {
    pub(super) material: Material,
    pub(super) shape: &'a Shape,
    pub(super) done: &'a [Score],
    pub(super) known: &'a Expanded,
}

impl Earlier<'_> {
    /// With no kings a slice is one placement, and every move leaves it.
    pub(super) fn solve_men_alone(&self, slice: &mut [Score], [black, white]: Men) {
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
