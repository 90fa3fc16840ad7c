//! What a book keeps of one position.

use std::cmp::Reverse;

use tammi_core::{Move, MoveList, Position, Side};

use crate::Score;

/// The greatest depth that a file can hold.
pub(super) const DEEPEST: u8 = 63;
/// An analysis of this many nodes is played from, however long the engine could think.
const THOROUGH: u64 = 700_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The nodes of its own search, in three significant bits: the exponent, times four, and the two after the first.
    /// Zero if they are not known.
    pub(super) effort: u8,
    /// The depth of that search, or zero.
    pub(super) depth: u8,
    /// Best first.
    pub(super) moves: Box<[Scored]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scored {
    /// Its place in [`moves_in_file_order`].
    pub(super) place: u8,
    pub(super) depth: u8,
    pub(super) value: i16,
}

impl Entry {
    pub(super) fn new(
        position: &Position,
        scores: &[(Move, Score)],
        depth: u32,
        nodes: u64,
    ) -> Self {
        let depth = depth.min(DEEPEST.into()) as u8;
        let scored = (0..).zip(moves_in_file_order(position)).filter_map(|(place, legal)| {
            let (_, score) = scores.iter().find(|(mv, _)| *mv == legal)?;
            Some(Scored { place, depth, value: score.0 as i16 })
        });
        Self { effort: effort_of(nodes), depth, moves: best_first(scored.collect()) }
    }

    /// Rounded down, by at most a fifth.
    pub(super) fn nodes(&self) -> u64 {
        ((4 + u128::from(self.effort % 4)) << (self.effort / 4) >> 2) as u64
    }

    /// Whoever made a book that does not say how hard it looked means it to be played.
    pub(super) fn is_thorough(&self) -> bool {
        self.effort == 0 || self.nodes() >= THOROUGH
    }
}

fn effort_of(nodes: u64) -> u8 {
    let Some(exponent) = nodes.checked_ilog2() else { return 0 };
    (4 * exponent as u8 + (u128::from(nodes) << 2 >> exponent) as u8 % 4).max(1)
}

pub(super) fn best_first(mut moves: Vec<Scored>) -> Box<[Scored]> {
    moves.sort_by_key(|it| (Reverse(it.value), it.place));
    moves.into()
}

pub(super) fn with_black_to_move(position: &Position) -> Position {
    if position.turn() == Side::Black { *position } else { position.flipped() }
}

/// The legal moves, in an order that is the same whichever way round the board is.
pub(super) fn moves_in_file_order(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    let is_black = position.turn() == Side::Black;
    moves.sort_by_key(|mv| {
        let as_black = (mv.from(), mv.to(), mv.captured());
        if is_black {
            as_black
        } else {
            (as_black.0.flipped(), as_black.1.flipped(), as_black.2.flipped())
        }
    });
    moves
}
