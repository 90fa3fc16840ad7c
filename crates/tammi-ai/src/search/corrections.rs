//! Where the network has lately been wrong. One that misjudges a formation does so in every position that has it, so what
//! the search finds in some of them mends the rest.

use tammi_core::Position;

use super::{
    ordering::nudge,
    transpositions::{pieces_of, within},
};

const SLOTS: usize = 1 << 14;
/// Records approach this and never pass it.
const MOST: i32 = 1 << 12;
/// How much of the records makes one unit of value.
const UNIT: i32 = 110;
/// The parts of the board that are looked at: each half, and the four middle rows. Each has its own hash.
const PARTS: [(u32, u64); 3] = [
    (0x0000_FFFF, 0x9E37_79B9_7F4A_7C15),
    (0xFFFF_0000, 0xD6E8_FEB8_6659_FD93),
    (0x00FF_FF00, 0xBF58_476D_1CE4_E5B9),
];

/// One thread's records, by the pieces in each part of the board.
pub(super) struct Corrections(Box<[i16; SLOTS]>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    fn place(position: &Position, (part, factor): (u32, u64)) -> usize {
        let seen = pieces_of(position) & within(part);
        let hash = seen.wrapping_add(position.turn().index() as u64).wrapping_mul(factor);
        (hash >> (64 - SLOTS.ilog2())) as usize
    }

    /// What to add to the network's value.
    #[inline(always)]
    pub(super) fn of(&self, position: &Position) -> i32 {
        let record = |&part| i32::from(self.0[Self::place(position, part)]);
        PARTS.iter().map(record).sum::<i32>() / UNIT
    }

    /// Notes that a search to this depth found so much more than the corrected value.
    #[inline(always)]
    pub(super) fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let step = (2 * error * depth).clamp(-MOST / 4, MOST / 4);
        for part in PARTS {
            nudge(&mut self.0[Self::place(position, part)], step, MOST);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_mends_the_positions_that_share_a_part_of_the_board_and_is_bounded() {
        let [found, alike, unlike] = ["B:W21,22:B1,10", "B:W29,32:B1,10", "B:W23,24:B2,11"]
            .map(|fen| fen.parse::<Position>().unwrap());
        let mut corrections = Corrections::new();
        (0..100).for_each(|_| corrections.learn(&found, -2000, 20));
        assert_eq!([found, alike, unlike].map(|it| corrections.of(&it)), [-111, -37, 0]);
    }
}
