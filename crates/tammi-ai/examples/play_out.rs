//! Plays won endings out against the tables' own defence, and counts the wins.
//!
//! `cargo run --release -p tammi-ai --example play_out -- DIR [COUNT [ENDING…]]`, where `DIR` has tables of five
//! pieces or more. An ending is a number of pieces, or a class such as `2m2k-2m2k`.

use fastrand::Rng;
use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Piece, Position, Setup, Side, Square};
use tammi_endgame::{Tables, Verdict};

const NODES: u64 = 10_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut args = std::env::args().skip(1);
    let tables = Tables::open(args.next().ok_or("name a folder of tables")?);
    let count = args.next().map_or(Ok(200), |count| count.parse())?;
    let mut endings = Vec::from_iter(args);
    if endings.is_empty() {
        endings.extend((4..=tables.pieces()).map(|pieces| pieces.to_string()));
    }
    let mut engine = Engine::new();
    engine.set_hash(4);
    engine.set_tables(tables.clone());

    let mut luck = Rng::with_seed(1);
    for ending in endings {
        let (mut played, mut won, mut longest) = (0, 0, 0);
        for _ in 0..1000 * count {
            let start = place(&pieces(&ending, &mut luck).ok_or("that is no ending")?, &mut luck);
            if let Some(start) = start.filter(|start| played < count && is_slow_win(&tables, start))
            {
                played += 1;
                match win(&mut engine, start) {
                    Some(quiet_plies) => (won, longest) = (won + 1, longest.max(quiet_plies)),
                    None => println!("  not won: {start}"),
                }
            }
        }
        println!("{ending}: won {won} of {played}; the count reached at most {longest} plies");
    }
    Ok(())
}

/// Those of a class, or that many with the sides as near to level as can be.
fn pieces(ending: &str, luck: &mut Rng) -> Option<Vec<Piece>> {
    let piece = |side, is_king| if is_king { Piece::king(side) } else { Piece::man(side) };
    if let Ok(count @ 2..=8) = ending.parse() {
        return Some(
            Side::BOTH.iter().cycle().take(count).map(|&it| piece(it, luck.bool())).collect(),
        );
    }
    let sizes = Vec::from_iter(ending.chars().filter_map(|digit| digit.to_digit(10)));
    let group = |n: usize| vec![piece(Side::BOTH[n / 2], n % 2 == 1); sizes[n] as usize];
    (sizes.len() == 4).then(|| (0..4).flat_map(group).collect())
}

fn place(pieces: &[Piece], luck: &mut Rng) -> Option<Position> {
    let mut setup = Setup::new(Side::Black);
    for &piece in pieces {
        setup.set(Square::new(luck.u8(1..=32))?, Some(piece));
    }
    Position::try_from(setup).ok().filter(|position| position.occupied().len() == pieces.len())
}

/// A win in which no capture is pending or threatened.
fn is_slow_win(tables: &Tables, position: &Position) -> bool {
    let is_calm = !position.has_capture() && !position.passed().has_capture();
    is_calm && tables.verdict(position) == Some(Verdict::Win)
}

/// The highest that the 40-move count gets, if the engine wins for the side to move. The engine defends too: by
/// the distances where there are any, and otherwise by putting off each capture or man's move for longest.
fn win(engine: &mut Engine, start: Position) -> Option<usize> {
    let (mut game, mut highest) = (Game::from_position(start), 0);
    while game.outcome().is_none() {
        game.play_move(engine.search(&game, Limit::nodes(NODES)).best_move()?).ok()?;
        highest = highest.max(game.quiet_plies());
    }
    (game.outcome()?.winner() == Some(start.turn())).then_some(highest)
}
