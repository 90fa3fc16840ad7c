//! Plays won endings out against the tables' own defence, and counts the wins.
//!
//! `cargo run --release -p tammi-ai --example play_out -- DIR [COUNT [ENDING…]]`, where `DIR` has tables of five
//! pieces or more. An ending is a number of pieces, a class such as `2m2k-2m2k`, or the FEN of a win for the
//! side to move.

use fastrand::Rng;
use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Piece, Position, Setup, Side, Square};
use tammi_endgame::{Tables, Verdict};

/// A game is played quickly first, and only if that does not win it, with as many nodes a move as level 10 has.
const NODES: [u64; 2] = [10_000, 15_000_000];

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
        let starts = match ending.parse() {
            Ok(position) => vec![position],
            Err(_) => wins(&tables, &ending, count, &mut luck).ok_or("that is no ending")?,
        };
        let (mut won, mut longest) = ([0; 2], 0);
        for &start in &starts {
            match (0..2).find_map(|effort| Some((effort, win(&mut engine, start, NODES[effort])?)))
            {
                Some((effort, quiet_plies)) => {
                    won[effort] += 1;
                    longest = longest.max(quiet_plies);
                }
                None => println!("  not won: {start}"),
            }
        }
        let ([quick, slow], played) = (won, starts.len());
        println!(
            "{ending}: of {played}, won {quick} quickly and {slow} more at level 10; the count reached {longest}"
        );
    }
    Ok(())
}

/// Random slow wins of an ending.
fn wins(tables: &Tables, ending: &str, count: usize, luck: &mut Rng) -> Option<Vec<Position>> {
    pieces(ending, luck)?;
    let tries = (0..1000 * count).filter_map(|_| place(&pieces(ending, luck)?, luck));
    Some(tries.filter(|start| is_slow_win(tables, start)).take(count).collect())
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
fn win(engine: &mut Engine, start: Position, nodes: u64) -> Option<usize> {
    let (mut game, mut highest) = (Game::from_position(start), 0);
    while game.outcome().is_none() {
        game.play_move(engine.search(&game, Limit::nodes(nodes)).best_move()?).ok()?;
        highest = highest.max(game.quiet_plies());
    }
    (game.outcome()?.winner() == Some(start.turn())).then_some(highest)
}
