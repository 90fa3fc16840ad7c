//! The engine, through its public interface. Searches are limited by nodes, so no test depends on the machine's speed.

mod book;
mod endings;
mod levels;
mod search;
mod solve;

use tammi_ai::Engine;
use tammi_core::{Game, Move};

fn game(fen: &str) -> Game {
    Game::from_position(fen.parse().unwrap())
}

/// An engine that is quick to make and clear.
fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash(2);
    engine
}

fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Move>) -> Game {
    while game.outcome().is_none() {
        game.play_move(choose(&game).unwrap()).unwrap();
    }
    game
}

/// The positions of seeded random games.
fn random_games(seed: u64) -> impl Iterator<Item = Game> {
    let mut luck = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        play_out(Game::new(), |game| luck.choice(game.position().legal_moves()))
    })
}
