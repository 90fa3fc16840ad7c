//! Positions, moves and results as the numbers that `schema.sql` describes. They are part of the format.

use tammi_core::{Move, Position, Side, SquareSet};
use tammi_pdn::GameResult;

/// The `next` of a game that ends in the position.
pub(crate) const NO_MOVE: i64 = 0;

/// Positions with this many pieces are tallied. After two exchanges games have spread out, and
/// counting a position's visits is quick enough.
const TALLIED_PIECES: u32 = 21;

/// A whole position, in the order that the tables keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub(crate) pieces: i64,
    pub(crate) kings: i64,
}

impl Key {
    pub(crate) fn of(position: &Position) -> Self {
        Self {
            pieces: bits(position.pieces(Side::Black)) << 32 | bits(position.pieces(Side::White)),
            kings: bits(position.crowned()) << 1 | i64::from(position.turn() == Side::White),
        }
    }

    pub(crate) fn is_tallied(self) -> bool {
        self.pieces.count_ones() >= TALLIED_PIECES
    }
}

pub(crate) fn move_code(mv: Move) -> i64 {
    let [from, to] = [mv.from(), mv.to()].map(|square| i64::from(square.number() - 1));
    bits(mv.captured()) << 10 | from << 5 | to
}

const RESULTS: [GameResult; 5] = [
    GameResult::Unknown,
    GameResult::BlackWins,
    GameResult::Draw,
    GameResult::WhiteWins,
    GameResult::DoubleForfeit,
];

pub(crate) fn result_code(result: GameResult) -> u8 {
    (0..).zip(RESULTS).find(|&(_, known)| known == result).map_or(0, |(code, _)| code)
}

pub(crate) fn result_of(code: u8) -> GameResult {
    RESULTS.get(usize::from(code)).copied().unwrap_or_default()
}

fn bits(squares: SquareSet) -> i64 {
    squares.bits().into()
}
