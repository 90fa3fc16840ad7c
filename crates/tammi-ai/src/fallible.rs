//! The weak levels' look ahead. It errs as people do, by failing to see things, and not by choosing a move that it
//! can see is bad.

use fastrand::Rng;
use tammi_core::{Game, Move, Position, Side};

use crate::{
    Network, Score,
    level::Fallible,
    network::Evaluator,
    score::{INFINITE, WIN},
    search::key_of,
};

/// What each legal move seems to be worth.
pub(crate) fn judge(
    game: &Game,
    player: Fallible,
    network: &Network,
    seed: u64,
) -> Vec<(Move, Score)> {
    let mut look = Look { player, evaluator: Evaluator::new(network), seed };
    let position = game.position();
    let recent = &game.positions()[game.moves().len() - game.quiet_plies()..];
    let judge = |mv| {
        let after = position.play_unchecked(mv);
        let value =
            if recent.contains(&after) { 0 } else { -look.value(&after, 1, -INFINITE, INFINITE) };
        (mv, Score(value))
    };
    position.legal_moves().into_iter().map(judge).collect()
}

struct Look<'a> {
    player: Fallible,
    evaluator: Evaluator<'a>,
    seed: u64,
}

impl Look<'_> {
    fn value(&mut self, position: &Position, ply: u32, mut alpha: i32, beta: i32) -> i32 {
        let moves = position.legal_moves();
        if moves.is_empty() {
            return ply as i32 - WIN;
        }
        if ply >= self.player.depth && !position.has_capture() {
            return self.impression(position);
        }
        let mut best = None;
        for mv in moves {
            if alpha < beta && !self.overlooks(position, mv, ply) {
                let value = -self.value(&position.play_unchecked(mv), ply + 1, -beta, -alpha);
                (best, alpha) = (best.max(Some(value)), alpha.max(value));
            }
        }
        best.unwrap_or_else(|| self.impression(position))
    }

    /// The same move is missed in every line of one turn, as a person's blind spot would have it.
    fn overlooks(&self, position: &Position, mv: Move, ply: u32) -> bool {
        let chance = if mv.is_capture() {
            let goes_back = (mv.to().row() < mv.from().row()) == (position.turn() == Side::Black);
            let difficulty = mv.captured().len() as u32 + u32::from(goes_back) + (ply - 1) / 2;
            1.0 - (1.0 - self.player.misses_capture).powi(difficulty as i32)
        } else if position.play_unchecked(mv).has_capture() {
            self.player.misses_sacrifice
        } else {
            return false;
        };
        let name = u64::from(mv.captured().bits()) << 16
            | (mv.from().index() << 8 | mv.to().index()) as u64;
        Rng::with_seed(self.seed ^ name.wrapping_mul(0x9E37_79B9_7F4A_7C15)).f32() < chance
    }

    fn impression(&mut self, position: &Position) -> i32 {
        const MAN: i32 = 400;
        const CROWN: i32 = 130;
        /// Even a beginner knows to head for the king row.
        const ROW: i32 = 10;
        let worth = |side: Side| {
            let rows = position
                .men(side)
                .iter()
                .map(|man| if side == Side::Black { man } else { man.flipped() }.row());
            let advance: i32 = rows.map(i32::from).sum();
            MAN * position.pieces(side).len() as i32
                + CROWN * position.kings(side).len() as i32
                + ROW * advance
        };
        let counted = (worth(position.turn()) - worth(!position.turn())).clamp(-3000, 3000) as f32;
        (counted + self.player.insight * (self.evaluator.evaluate(position) as f32 - counted))
            as i32
    }
}

/// Random numbers that depend on the seed and on where the game stands, and on nothing else.
pub(crate) fn luck(seed: u64, game: &Game) -> Rng {
    Rng::with_seed(
        Rng::with_seed(seed).u64(..) ^ key_of(&game.position()) ^ game.moves().len() as u64,
    )
}
