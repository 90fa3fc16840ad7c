use tammi_ai::{Limit, Score, Search, Stop};
use tammi_core::{Game, Move, Position};

use crate::{engine, game, random_games};

/// The pieces that the mover is up once the captures have been played out, both sides taking the most.
fn lead_after_captures(position: &Position) -> i32 {
    let lead = position.pieces(position.turn()).len() as i32
        - position.pieces(!position.turn()).len() as i32;
    let captures = position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    captures.map(|mv| -lead_after_captures(&position.play_unchecked(mv))).max().unwrap_or(lead)
}

/// Level positions from random games where giving a piece away wins two more than it costs, found by brute force.
fn shots() -> impl Iterator<Item = Position> {
    let positions = random_games(1).flat_map(|game| game.positions().to_vec());
    positions.filter(|position| {
        let wins_two = |&mv: &Move| {
            let after = position.play_unchecked(mv);
            after.has_capture() && lead_after_captures(&after) <= -2
        };
        let is_calm = !position.has_capture() && !position.passed().has_capture();
        is_calm
            && position.crowned().is_empty()
            && lead_after_captures(position) == 0
            && position.legal_moves().iter().any(wins_two)
    })
}

#[test]
fn a_shot_that_wins_two_pieces_is_seen_at_once() {
    for position in shots().take(40) {
        let score = engine().search(&Game::from_position(position), Limit::nodes(20_000)).score();
        assert!(score.centimen() > 60, "{position}: {score}");
    }
}

#[test]
fn the_double_corner_stroke_gives_three_to_take_four() {
    let analysis = engine().search(&game("W:W19,23,28,32:B5,9,11,20"), Limit::nodes(20_000));
    assert_eq!(analysis.best_move().unwrap().to_string(), "28-24");
    assert!(analysis.score().is_win());
}

#[test]
fn a_forced_win_is_scored_by_its_length_and_ends_an_unlimited_search() {
    let analysis = engine().search(&game("B:W29:BK26"), Limit::none());
    assert_eq!(
        (analysis.best_move().unwrap().to_string().as_str(), analysis.score().plies_to_end()),
        ("26-22", Some(3))
    );
}

#[test]
fn every_line_is_legal_and_the_lines_are_in_order() {
    let mut engine = engine();
    engine.set_threads(2);
    for whole in random_games(2).take(10) {
        for &position in whole.positions().iter().step_by(7) {
            let analysis = engine.search_with(
                &Game::from_position(position),
                &Search::new(Limit::nodes(5000)).lines(3),
                |_| {},
            );
            assert_eq!(analysis.lines().len(), position.count_moves().min(3));
            assert!(
                analysis.lines().is_sorted_by(|one, next| one.score() >= next.score()),
                "{position}"
            );
            for line in analysis.lines() {
                line.moves().iter().try_fold(position, |position, &mv| position.play(mv)).unwrap();
            }
        }
    }
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let mut game = game("W:WK32,K31,K30:BK1");
    for text in ["32-28", "1-5", "28-32", "5-1", "32-28", "1-5", "28-32"] {
        game.play(text).unwrap();
    }
    let analysis = engine().search(&game, Limit::depth(8));
    assert_eq!(
        (analysis.best_move().unwrap().to_string().as_str(), analysis.score()),
        ("5-1", Score::DRAW)
    );
}

#[test]
fn the_winning_side_moves_a_man_before_the_fortieth_quiet_move() {
    let mut game = game("W:WK32:BK1,K2,K3,4");
    for text in
        ["32-28", "1-5", "28-32", "5-1"].repeat(19).into_iter().chain(["32-27", "2-6", "27-31"])
    {
        game.push(game.position().parse_move(text).unwrap()).unwrap();
    }
    let analysis = engine().search_with(&game, &Search::new(Limit::depth(6)).lines(2), |_| {});
    assert_eq!(
        (analysis.best_move().unwrap().to_string().as_str(), analysis.lines()[1].score()),
        ("4-8", Score::DRAW)
    );
}

#[test]
fn a_stop_ends_the_search_within_a_few_thousand_nodes_and_leaves_a_move() {
    let (stop, mut nodes_at_stop) = (Stop::new(), 0);
    let analysis = engine().search_with(
        &Game::new(),
        &Search::new(Limit::none()).stop(stop.clone()),
        |so_far| {
            if so_far.depth() == 12 {
                nodes_at_stop = so_far.nodes();
                stop.stop();
            }
        },
    );
    assert!((nodes_at_stop..nodes_at_stop + 2000).contains(&analysis.nodes()));
    assert!(
        engine()
            .search_with(&Game::new(), &Search::new(Limit::none()).stop(stop), |_| {})
            .best_move()
            .is_some()
    );
}

#[test]
fn a_cleared_engine_searches_as_a_new_one_does() {
    let mut engine = engine();
    let first = engine.search(&Game::new(), Limit::nodes(30_000));
    engine.clear();
    assert_eq!(engine.search(&Game::new(), Limit::nodes(30_000)).lines(), first.lines());
    assert!((30_000..30_100).contains(&first.nodes()));
}

#[test]
fn thinking_on_the_opponents_time_takes_the_next_search_deeper() {
    let (mut keen, mut game) = (engine(), Game::new());
    let guess = keen.ponder(&game, &Search::new(Limit::nodes(500_000))).unwrap();
    game.play_move(guess).unwrap();
    let [warm, cold] =
        [keen, engine()].map(|mut it| it.search(&game, Limit::nodes(50_000)).depth());
    assert!(warm > cold + 1, "{warm} and {cold}");
}

#[test]
fn several_threads_report_ever_deeper_and_end_at_the_depth_asked_for() {
    for (threads, depth) in [(2, 1), (2, 11), (5, 2), (5, 12)] {
        let (mut engine, mut reported) = (engine(), Vec::new());
        engine.set_threads(threads);
        let search = Search::new(Limit::depth(depth));
        let found = engine.search_with(&Game::new(), &search, |it| reported.push(it.depth()));
        assert_eq!((reported[0], reported.last(), found.depth()), (1, Some(&depth), depth));
        assert!(reported.is_sorted_by(|one, next| one < next), "{reported:?}");
    }
}
