//! Counting the leaves of the move tree, the usual check of a move generator.

use crate::{Position, Side};

impl Position {
    /// How many different sequences of `depth` legal moves there are. Draw rules do not apply.
    ///
    /// It recurses once a ply, and its time grows about fivefold with each.
    ///
    /// ```
    /// assert_eq!(tammi_core::Position::START.perft(5), 7361);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match (depth, self.turn) {
            (0, _) => 1,
            (1, _) => self.count_moves() as u64,
            (_, Side::Black) => leaves::<true>(*self, depth),
            (_, Side::White) => leaves::<false>(*self, depth),
        }
    }
}

/// Compiled once for each side, which turns every choice of direction into a constant.
fn leaves<const BLACK: bool>(position: Position, depth: u32) -> u64 {
    let with_turn = |position, black| Position {
        turn: if black { Side::Black } else { Side::White },
        ..position
    };
    let position = with_turn(position, BLACK);
    let mut count = 0;
    if depth == 2 {
        position.for_each_move(
            #[inline(always)]
            |mv| count += with_turn(position.play_unchecked(mv), !BLACK).count_moves() as u64,
        );
    } else {
        let deeper = if BLACK { leaves::<false> } else { leaves::<true> };
        position.for_each_move(|mv| count += deeper(position.play_unchecked(mv), depth - 1));
    }
    count
}
