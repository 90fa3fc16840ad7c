//! Guessing which moves are best, from how moves like them have done.

use tammi_core::{Move, Position, Square};

use super::transpositions::{pieces_of, within};

const PATTERNS: usize = 1 << 15;
/// Records approach this and never pass it.
const MOST: i32 = 1 << 13;

/// For each square, the squares within two rows and columns of it.
const SURROUNDINGS: [u32; 32] = {
    let mut masks = [0; 32];
    let mut pair = 0;
    while pair < 32 * 32 {
        let (one, other) = (
            Square::new((pair / 32) as u8 + 1).unwrap(),
            Square::new((pair % 32) as u8 + 1).unwrap(),
        );
        if one.row().abs_diff(other.row()) <= 2 && one.column().abs_diff(other.column()) <= 2 {
            masks[one.index()] |= 1 << other.index();
        }
        pair += 1;
    }
    masks
};

/// What one thread has learnt about moves.
pub(super) struct History {
    /// By side and squares.
    by_move: Box<[i16; 2048]>,
    /// By the move and the pieces round its landing square, which is what makes a sacrifice work or fail.
    by_pattern: Box<[i16; PATTERNS]>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { by_move: bytemuck::zeroed_box(), by_pattern: bytemuck::zeroed_box() }
    }

    #[inline(always)]
    fn places(position: &Position, mv: Move) -> (usize, usize) {
        let by_move = position.turn().index() << 10 | mv.from().index() << 5 | mv.to().index();
        let pattern = (pieces_of(position) & within(SURROUNDINGS[mv.to().index()]))
            .wrapping_add((by_move as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93));
        (by_move, (pattern.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - PATTERNS.ilog2())) as usize)
    }

    /// Above zero for a move that has tended to refute, below for one that has tended to fail.
    #[inline(always)]
    pub(super) fn promise(&self, position: &Position, mv: Move) -> i32 {
        let (by_move, by_pattern) = Self::places(position, mv);
        i32::from(self.by_move[by_move]) + 2 * i32::from(self.by_pattern[by_pattern])
    }

    #[inline(always)]
    pub(super) fn learn(&mut self, position: &Position, mv: Move, reward: i32) {
        let (by_move, by_pattern) = Self::places(position, mv);
        for record in [&mut self.by_move[by_move], &mut self.by_pattern[by_pattern]] {
            nudge(record, reward, MOST);
        }
    }
}

/// Adds a step to a record, and the less of it the nearer the record has come to `most`.
#[inline(always)]
pub(super) fn nudge(record: &mut i16, step: i32, most: i32) {
    *record += (step - i32::from(*record) * step.abs() / most) as i16;
}
