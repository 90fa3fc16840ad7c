//! Whether moves make sense: a shallow search, enough to see a man given away or a shot missed.

use std::collections::BTreeMap;

use tammi_core::{Move, Position, Side, SquareSet};

const DEPTH: u8 = 4;
const WON: i32 = 10_000;
/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: SquareSet = SquareSet::from_bits(0x0066_6600);

#[derive(Default)]
pub(super) struct Judge {
    /// The lines that are compared share most of their moves.
    known: BTreeMap<(Position, Move), usize>,
}

impl Judge {
    /// How unlikely it is that people played this line, on the scale of the search for mends.
    pub(super) fn cost(&mut self, mut position: Position, line: &[Move]) -> usize {
        let cost = |&mv: &Move| {
            let before = position;
            position = before.play_unchecked(mv);
            *self.known.entry((before, mv)).or_insert_with(|| regret(before, mv))
        };
        line.iter().map(cost).sum()
    }
}

/// What a move loses against the best. It is capped, since a sacrifice may lie deeper than the search.
fn regret(position: Position, mv: Move) -> usize {
    let played = -value(position.play_unchecked(mv), DEPTH, -WON, WON);
    let best = value(position, DEPTH + 1, played, played + 100);
    ((best - played) * 2 / 5).unsigned_abs() as usize
}

/// The value for the side to move, held between the bounds. Jumps are followed to their end.
fn value(position: Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 && !position.has_capture() {
        let turn = position.turn();
        return (worth(position, turn) - worth(position, !turn)).clamp(alpha, beta);
    }
    for mv in position.legal_moves() {
        alpha = -value(position.play_unchecked(mv), depth.saturating_sub(1), -beta, -alpha);
        if alpha == beta {
            break;
        }
    }
    alpha
}

fn worth(position: Position, side: Side) -> i32 {
    let men = position.men(side);
    let (guards, central) = (men & (!side).king_row(), position.pieces(side) & CENTRE);
    (100 * men.len() + 130 * position.kings(side).len() + 6 * guards.len() + 3 * central.len())
        as i32
}
