//! Times probes of the endgame tables, and searches that use them.
//!
//! `cargo run --release -p tammi-ai --example table_speed -- DIR`. With no folder it lists 200 of the ten-piece endings
//! that it searches, as openings for a match.

use std::{hint::black_box, time::Instant};

use fastrand::Rng;
use tammi_ai::{Engine, Limit};
use tammi_core::{Game, Position, Side, Square, SquareSet};
use tammi_endgame::Tables;

const SEARCHES: usize = 8;

/// As many as level 10 searches for a move.
const NODES: u64 = 15_000_000;

fn main() {
    let Some(folder) = std::env::args().nth(1) else {
        return endings().take(200).for_each(|position| println!("{position}"));
    };
    let most = Tables::open(&folder).pieces();
    for (pieces, count) in (6..=most).flat_map(|pieces| [(pieces, 1000), (pieces, 20_000)]) {
        let tables = Tables::open(&folder);
        let positions = Vec::from_iter(scattered(pieces).take(count));
        let probe = |times: usize| {
            let started = Instant::now();
            for position in positions.iter().cycle().take(times) {
                black_box(tables.verdict(position)).expect("the set is whole");
            }
            started.elapsed().as_nanos() / times as u128
        };
        let (first, warm) = (probe(count), probe(1_000_000));
        println!("{count} positions of {pieces} pieces: {first} ns at first, then {warm} ns");
    }
    let (tables, mut without, mut with) = (Tables::open(&folder), 0.0, 0.0);
    for position in endings().take(SEARCHES) {
        without += seconds_a_node(position, None);
        with += seconds_a_node(position, Some(tables.clone()));
    }
    let [slow, fast] = [with, without].map(|seconds| SEARCHES as f64 / seconds / 1e6);
    let share = 100.0 * slow / fast;
    println!("{slow:.2} million nodes a second with the tables, {fast:.2} without: {share:.0}%");
}

fn seconds_a_node(position: Position, tables: Option<Tables>) -> f64 {
    let mut engine = Engine::new();
    engine.set_tables(tables);
    let analysis = engine.search(&Game::from_position(position), Limit::nodes(NODES));
    analysis.time().as_secs_f64() / analysis.nodes() as f64
}

/// Any positions with the sides as near to level as can be, those with a capture pending included.
fn scattered(pieces: usize) -> impl Iterator<Item = Position> {
    let (mut luck, mut squares) = (Rng::with_seed(1), Vec::from_iter(Square::all()));
    let random = move || {
        luck.shuffle(&mut squares);
        let side = |first| squares[first..pieces].iter().copied().step_by(2).collect();
        let (turn, kings) = (Side::BOTH[luck.usize(..2)], SquareSet::from_bits(luck.u32(..)));
        Position::from_sets(turn, side(0), side(1), kings).ok()
    };
    std::iter::repeat_with(random).flatten()
}

/// Calm positions of five against five from quick games, in which one side has an edge of less than a man.
fn endings() -> impl Iterator<Item = Position> {
    let (mut luck, mut engine) = (Rng::with_seed(1), Engine::new());
    engine.set_book(None);
    let play = move || {
        let mut game = Game::new();
        for _ in 0..6 {
            game.play_move(luck.choice(game.position().legal_moves().to_vec())?).ok()?;
        }
        loop {
            let (at, found) = (game.position(), engine.search(&game, Limit::nodes(2000)));
            if at.occupied().len() <= 10 && !at.has_capture() && !at.passed().has_capture() {
                let is_level = Side::BOTH.iter().all(|&side| at.pieces(side).len() == 5);
                let has_edge = (20..90).contains(&found.score().centimen().abs());
                return (is_level && has_edge).then_some(at);
            }
            game.play_move(found.best_move()?).ok()?;
        }
    };
    std::iter::repeat_with(play).flatten()
}
