//! Endings, played out against perfect defence.

use std::sync::LazyLock;

use fastrand::Rng;
use tammi_ai::{Engine, Limit, Score, Search};
use tammi_core::{Game, Piece, Position, Setup, Side, Square};
use tammi_endgame::{Plan, Progress, Tables, Verdict};

use crate::{engine, game, play_out};

fn built(plan: Plan) -> Tables {
    let tables = Tables::in_memory();
    tables.build(plan, &Progress::new()).unwrap();
    tables
}

pub(crate) static TABLES: LazyLock<Tables> = LazyLock::new(|| built(Plan::new(4)));

pub(crate) fn engine_with(tables: &Tables) -> Engine {
    let mut engine = engine();
    engine.set_tables(tables.clone());
    engine
}

/// The engine takes the side to move, and the tables the other.
fn against_perfect_play(engine: &mut Engine, start: Game, nodes: u64) -> Game {
    let side = start.position().turn();
    play_out(start, |game| match game.position() {
        position if position.turn() == side => engine.search(game, Limit::nodes(nodes)).best_move(),
        position => TABLES.best_move(&position, game.quiet_plies()).unwrap(),
    })
}

/// Random positions with two pieces a side and this verdict, half of them with White to move.
pub(crate) fn endings(verdict: Verdict) -> impl Iterator<Item = Position> {
    let mut luck = Rng::with_seed(1);
    let positions = std::iter::repeat_with(move || {
        let mut setup = Setup::new(Side::BOTH[luck.usize(..2)]);
        for side in Side::BOTH.repeat(2) {
            let piece = if luck.bool() { Piece::king(side) } else { Piece::man(side) };
            setup.set(Square::new(luck.u8(1..=32)).unwrap(), Some(piece));
        }
        Position::try_from(setup).ok()
    });
    positions.flatten().filter(move |position| {
        !position.has_capture() && TABLES.verdict(position) == Some(verdict)
    })
}

#[test]
fn first_position_is_won_in_the_promised_number_of_moves() {
    let start = game("W:WK23,K27:B12,K28");
    let promised =
        engine_with(&TABLES).search(&start, Limit::depth(1)).score().plies_to_end().unwrap();
    let end = against_perfect_play(&mut engine_with(&TABLES), start, 1);
    assert_eq!((end.outcome().unwrap().winner(), end.moves().len()), (Some(Side::White), promised));
}

#[test]
fn three_thousand_won_endings_are_won_without_a_wasted_move() {
    let mut engine = engine_with(&TABLES);
    for position in endings(Verdict::Win).take(3000) {
        let end = against_perfect_play(&mut engine, Game::from_position(position), 1);
        assert_eq!(end.outcome().unwrap().winner(), Some(position.turn()), "{position}");
        // A win of over 80 plies may take a longer way, to start the 40-move count afresh.
        let shortest = TABLES.probe(&position).unwrap().plies().unwrap();
        assert!(end.moves().len() == shortest || shortest > 80, "{position}");
    }
}

#[test]
fn drawn_endings_are_held() {
    let mut engine = engine_with(&TABLES);
    for position in endings(Verdict::Draw).take(100) {
        assert_eq!(
            engine.search(&Game::from_position(position), Limit::nodes(100)).score(),
            Score::DRAW
        );
        let end = against_perfect_play(&mut engine, Game::from_position(position), 100);
        assert_eq!(end.outcome().unwrap().winner(), None, "{position}");
    }
}

#[test]
fn a_drawn_ending_is_played_for_traps() {
    let mut engine = engine_with(&TABLES);
    let losing_replies = |position: Position, mv| {
        let replies = TABLES.moves(&position.play_unchecked(mv), 0).unwrap();
        replies.iter().filter(|(_, value)| value.verdict() == Verdict::Loss).count()
    };
    let (mut chosen, mut arbitrary) = (0, 0);
    for position in endings(Verdict::Draw).take(300) {
        chosen += losing_replies(
            position,
            engine.search(&Game::from_position(position), Limit::nodes(100)).best_move().unwrap(),
        );
        arbitrary += losing_replies(position, TABLES.best_move(&position, 0).unwrap().unwrap());
    }
    assert!(4 * chosen > 5 * arbitrary, "{chosen} against {arbitrary}");
}

#[test]
fn tables_without_distances_still_lead_to_the_win() {
    let mut engine = engine_with(&built(Plan::new(4).distances(3)));
    for position in endings(Verdict::Win).take(60).chain([game("W:WK23,K27:B12,K28").position()]) {
        let end = against_perfect_play(&mut engine, Game::from_position(position), 20_000);
        assert_eq!(end.outcome().unwrap().winner(), Some(position.turn()), "{position}");
    }
}

#[test]
fn the_search_trades_down_into_a_table_win() {
    let three_kings_against_two = game("B:WK1,K32:BK14,K15,K18");
    let mut engine = engine_with(&TABLES);
    assert!(engine.search(&three_kings_against_two, Limit::nodes(3_000_000)).score().is_win());
}

#[test]
fn every_move_of_a_small_ending_has_its_table_value() {
    let start = game("W:WK23,K27:B12,K28");
    let analysis =
        engine_with(&TABLES).search_with(&start, &Search::new(Limit::none()).lines(99), |_| {});
    let shown: Vec<_> = analysis
        .lines()
        .iter()
        .map(|line| (line.moves()[0], line.score().plies_to_end()))
        .collect();
    let known: Vec<_> = TABLES
        .moves(&start.position(), 0)
        .unwrap()
        .into_iter()
        .map(|(mv, value)| (mv, value.plies()))
        .collect();
    assert_eq!(shown, known);
}
