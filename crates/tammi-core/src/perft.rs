//! Counting the leaves of the move tree, the usual check of a move generator.

use crate::{Position, Side, SquareSet, generate::moves_of_men};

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
        if let Some(replies) = replies_of_men(&position) {
            return replies;
        }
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

/// Counts the replies to all steps, four steps at a time, which the compiler does in one vector. It is for the usual
/// case: no capture to make, no king to reply, and no reply that forks.
#[inline(always)]
fn replies_of_men(position: &Position) -> Option<u64> {
    if position.has_capture() || position.enemy.intersects(position.kings) {
        return None;
    }
    // The empty squares after each step. A place that is left over has none, and so no replies.
    let (mut empties, mut steps) = ([[SquareSet::EMPTY; 4]; 16], 0);
    position.for_each_step(
        #[inline(always)]
        |mv| {
            empties.as_flattened_mut()[steps] = position.play_unchecked(mv).empty();
            steps += 1;
        },
    );
    let (mut replies, mut forks) = ([0; 4], [SquareSet::EMPTY; 4]);
    for four in &empties[..steps.div_ceil(4)] {
        for lane in 0..4 {
            let ([left, right], fork) = moves_of_men(position.enemy, four[lane], !position.turn);
            replies[lane] += left.bits().count_ones() + right.bits().count_ones();
            forks[lane] |= fork;
        }
    }
    (forks == [SquareSet::EMPTY; 4]).then(|| replies.iter().sum::<u32>().into())
}
