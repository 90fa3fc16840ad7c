//! Plays won endings out against the tables' own defence, and counts the wins.
//!
//! `cargo run --release -p tammi-ai --example play_out -- DIR`, where `DIR` has tables of five pieces or more.

use fastrand::Rng;
use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Piece, Position, Setup, Side, Square};
use tammi_endgame::{Metric, Tables, Verdict};

const NODES: u64 = 30_000;
const CLASSICS: [(&str, &str); 2] = [
    ("First Position", "W:WK23,K27:B12,K28"),
    ("Three kings against two", "B:WK1,K32:BK14,K15,K18"),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tables = Tables::open(std::env::args_os().nth(1).ok_or("name a folder of tables")?);
    let most = tables.complete_pieces(Metric::Outcome);
    if most < 5 {
        return Err("the folder needs tables of five pieces or more".into());
    }
    let mut engine = Engine::new();
    engine.set_hash(4);
    engine.set_tables(tables.clone());

    for (name, fen) in CLASSICS {
        let plies = win(&mut engine, &tables, fen.parse()?);
        println!(
            "{name}: {}",
            plies.map_or("not won".to_owned(), |plies| format!("won in {plies} plies"))
        );
    }
    let mut luck = Rng::with_seed(1);
    for pieces in 4..=most {
        let count = if pieces <= tables.complete_pieces(Metric::Distance) { 3000 } else { 200 };
        let endings = std::iter::repeat_with(|| random_ending(pieces, &mut luck)).flatten();
        let won =
            endings.filter(|position| tables.verdict(position) == Some(Verdict::Win)).take(count);
        let failures: Vec<_> =
            won.filter(|&position| win(&mut engine, &tables, position).is_none()).collect();
        println!("{pieces} pieces: won {} of {count}", count - failures.len());
        failures.iter().for_each(|position| println!("  not won: {position}"));
    }
    Ok(())
}

/// The sides as near to level as the number of pieces allows, and no capture pending.
fn random_ending(pieces: usize, luck: &mut Rng) -> Option<Position> {
    let mut setup = Setup::new(Side::Black);
    for side in Side::BOTH.into_iter().cycle().take(pieces) {
        setup.set(
            Square::new(luck.u8(1..=32))?,
            Some(if luck.bool() { Piece::king(side) } else { Piece::man(side) }),
        );
    }
    Position::try_from(setup)
        .ok()
        .filter(|position| position.occupied().len() == pieces && !position.has_capture())
}

/// The plies in which the engine wins for the side to move, if it does. Where the tables have no distances to
/// resist by, the engine defends too.
fn win(engine: &mut Engine, tables: &Tables, start: Position) -> Option<usize> {
    let mut game = Game::from_position(start);
    while game.outcome().is_none() {
        let position = game.position();
        let mv =
            if position.turn() != start.turn() && tables.probe(&position).ok()?.plies().is_some() {
                tables.best_move(&position, game.quiet_plies()).ok()??
            } else {
                engine.search(&game, Limit::nodes(NODES)).best_move()?
            };
        game.play_move(mv).ok()?;
    }
    (game.outcome()?.winner() == Some(start.turn())).then_some(game.moves().len())
}
