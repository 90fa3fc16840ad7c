//! Which opening each pair has.
//!
//! It follows from the pair's number alone, so shards and resumed runs agree without talking to each other.

use tammi_core::{Game, Move};

use super::Match;

pub(super) struct Schedule<'a> {
    shuffled: Vec<&'a Game>,
    random_plies: u8,
    seed: u64,
}

impl<'a> Schedule<'a> {
    /// The openings are shuffled so that a match which ends early has still seen all kinds.
    pub(super) fn new(contest: &'a Match) -> Self {
        let mut games: Vec<_> = (0..).zip(contest.openings.games()).collect();
        games.sort_by_key(|&(index, _)| lot(contest.seed, index));
        let shuffled = games.into_iter().map(|(_, game)| game).collect();
        Self { shuffled, random_plies: contest.random_plies, seed: contest.seed }
    }

    /// The luck of one pair.
    pub(super) fn seed(&self, pair: u64) -> u64 {
        lot(!self.seed, pair)
    }

    pub(super) fn opening(&self, pair: u64) -> Game {
        let mut game = self.shuffled[(pair % self.shuffled.len() as u64) as usize].clone();
        for ply in 0..self.random_plies {
            let position = game.position();
            let mut moves = position.legal_moves().to_vec();
            // A move that offers a piece mostly loses it, and decides the pair before it has begun.
            let is_offer = |mv: Move| position.play_unchecked(mv).has_capture();
            let luck = |mv: Move| {
                let name = u64::from(mv.captured().bits()) << 24 | u64::from(ply) << 16;
                lot(self.seed(pair), name | (mv.from().index() << 8 | mv.to().index()) as u64)
            };
            moves.sort_by_key(|&mv| (is_offer(mv), luck(mv)));
            if game.play_move(moves[0]).is_err() || game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        game
    }
}

/// SplitMix64. Stored matches depend on these numbers, so no library's generator, which may change, is used.
fn lot(seed: u64, index: u64) -> u64 {
    let mix = |mut x: u64| {
        x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    };
    mix(mix(seed).wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}
