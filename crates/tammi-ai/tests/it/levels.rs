use tammi_ai::{Level, Limit, Turn};
use tammi_core::{Game, Side};

use crate::{engine, game, play_out};

fn turn(level: u8, seed: u64) -> Turn {
    Turn::new(Level::new(level).unwrap()).seed(seed).limit(Limit::nodes(5000))
}

fn played(levels: [u8; 2], seed: u64) -> Game {
    let mut engine = engine();
    play_out(Game::new(), |game| {
        engine.choose(game, &turn(levels[game.position().turn().index()], seed))
    })
}

#[test]
fn a_seed_repeats_a_game_at_every_level_and_another_seed_varies_it() {
    for level in 1..=10 {
        assert_eq!(played([level; 2], 1), played([level; 2], 1), "level {level}");
        assert!(
            (2..6).any(|seed| played([level; 2], seed) != played([level; 2], 1)),
            "level {level}"
        );
    }
}

#[test]
fn a_much_higher_level_wins_most_games() {
    for levels in [[4, 1], [7, 3], [10, 5]] {
        let wins = (0..10)
            .filter(|&seed| played(levels, seed).outcome().unwrap().winner() == Some(Side::Black));
        assert!(wins.count() >= 7, "{levels:?}");
    }
}

#[test]
fn the_first_level_sometimes_leaves_a_piece_to_be_taken_and_the_sixth_does_not() {
    let game = game("B:W22,23,29,30:B1,2,14");
    let blunders = |level| {
        let moves = (0..60).map(|seed| engine().choose(&game, &turn(level, seed)).unwrap());
        moves.filter(|&mv| game.position().play_unchecked(mv).has_capture()).count()
    };
    assert!((4..40).contains(&blunders(1)));
    assert_eq!(blunders(6), 0);
}

#[test]
fn a_draw_is_taken_when_behind_and_declined_when_ahead_or_in_the_opening() {
    let lopsided = game("B:W21-28:B1-6");
    assert!(engine().accepts_draw(&lopsided, Side::Black));
    assert!(!engine().accepts_draw(&lopsided, Side::White));
    assert!(!engine().accepts_draw(&Game::new(), Side::White));
}
