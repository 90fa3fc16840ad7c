//! One test for each numbered rule, and one for each fault that players have met in other programs.

use std::collections::HashMap;

use tammi_core::{Direction, Ending, Game, MoveError, Outcome, Piece, Position, Side, Square};

use crate::{START, moves, played, position};

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

#[test]
fn rule_1_play_is_on_the_32_dark_squares() {
    let dark: Vec<_> = (0..64).filter_map(|cell| Square::at(cell / 8, cell % 8)).collect();
    assert_eq!(dark, Square::all().collect::<Vec<_>>());
    assert!(Square::all().all(|square| Square::at(square.row(), square.column()) == Some(square)));
    assert_eq!(Square::at(0, 1), Square::new(1));
    assert_eq!(
        Direction::ALL.map(|way| square(18).neighbour(way).unwrap().number()),
        [14, 15, 22, 23]
    );
}

#[test]
fn rule_2_each_side_starts_with_twelve_men_on_its_nearest_rows() {
    assert_eq!(Position::START, position(START));
    assert!(Position::START.men(Side::Black).iter().all(|square| square.row() < 3));
    assert!(Position::START.men(Side::White).iter().all(|square| square.row() > 4));
}

#[test]
fn rule_3_a_man_steps_diagonally_forward_to_an_empty_square() {
    assert_eq!(moves("B:W32:B15"), ["15-18", "15-19"]);
    assert_eq!(moves("W:W15:B1"), ["15-10", "15-11"]);
    assert_eq!(moves("B:W23:B9,14"), ["14-17", "14-18", "9-13"]);
}

#[test]
fn rule_4_a_man_jumps_forward_onto_an_empty_square() {
    assert_eq!(played("B:W18,32:B15", "15x22").position(), position("W:W32:B22"));
    assert_eq!(moves("B:W18,22:B15"), ["15-19"]);
    assert_eq!(moves("W:W15:B18,19"), ["15-10", "15-11"]);
}

#[test]
fn rule_5_jumping_is_compulsory_and_goes_on() {
    assert_eq!(moves("W:W22,28,30:B3,18"), ["22x15"]);
    assert_eq!(moves("B:W6,15,24:B1"), ["1x10x19x28"]);
}

#[test]
fn rule_6_a_man_on_the_king_row_is_crowned_from_the_pile() {
    let before = position("B:W21:B27");
    let after = played("B:W21:B27", "27-32").position();
    assert_eq!(after.piece_at(square(32)), Some(Piece::king(Side::Black)));
    assert_eq!((before.pile(Side::Black), after.pile(Side::Black)), (11, 10));
}

#[test]
fn rule_7_a_king_steps_and_jumps_in_any_direction_and_a_man_can_take_it() {
    assert_eq!(moves("B:W32:BK18"), ["18-14", "18-15", "18-22", "18-23"]);
    assert_eq!(moves("B:W18:BK4"), ["4-8"]);
    assert_eq!(moves("B:W18,19:BK14"), ["14x23x16"]);
    assert_eq!(played("B:WK18,32:B15", "15x22").position(), position("W:W32:B22"));
}

#[test]
fn rule_8_a_man_crowned_by_a_jump_stops() {
    assert_eq!(moves("W:W11:B6,7,20"), ["11x2"]);
    assert_eq!(played("W:W11:B6,7,20", "11x2 20-24 2x9").position(), position("B:WK9:B24"));
}

#[test]
fn rule_9_capturing_every_piece_wins() {
    assert_eq!(
        played("B:W18:B15", "15x22").outcome(),
        Some(Outcome::win(Side::Black, Ending::NoPieces))
    );
    assert_eq!(position("B:W:B15").outcome(), Some(Outcome::win(Side::Black, Ending::NoPieces)));
}

#[test]
fn rule_10_a_player_with_no_move_loses() {
    assert_eq!(position("B:W32:B28").outcome(), Some(Outcome::win(Side::White, Ending::NoMoves)));
    assert_eq!(position("W:W32:B28").outcome(), None);
}

#[test]
fn rule_11_black_moves_first() {
    assert!(matches!(
        Game::new().play("22-18"),
        Err(MoveError::NotYourPiece { turn: Side::Black, .. })
    ));
}

#[test]
fn rule_12_the_longest_capture_is_not_required() {
    assert_eq!(moves("B:W14,16,24:B9,11"), ["11x20x27", "9x18"]);
}

#[test]
fn rule_13_a_king_goes_round_a_ring_once_and_either_way_is_one_move() {
    let ring = "B:W6,7,14,15:BK2";
    assert_eq!(moves(ring), ["2x9x18x11x2"]);
    for route in ["2x9x18x11x2", "2x11x18x9x2", "2x2"] {
        assert_eq!(played(ring, route).position(), position("W:W:BK2"));
    }
}

#[test]
fn rule_13_a_king_may_cross_the_square_it_left() {
    assert_eq!(moves("B:W6,7,14,15,22:BK18"), ["18x25", "18x9x2x11x18x25"]);
}

#[test]
fn rule_14_the_third_repetition_draws() {
    let mut game = played("B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_eq!(game.outcome(), None);
    game.play("28-32").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Repetition)));
    assert!(matches!(game.play("1-5"), Err(MoveError::GameOver { .. })));
}

/// Kings that wander, each time to the position seen least, without ever offering a capture.
fn wandering_kings(plies: usize) -> Game {
    let mut game = Game::from_position(position("B:WK32,K31,29:BK1,K2,4"));
    let mut seen = HashMap::<Position, u32>::new();
    for _ in 0..plies {
        let now = game.position();
        let safe = now.legal_moves().into_iter().filter(|&mv| {
            let next = now.play_unchecked(mv);
            now.is_quiet(mv) && !next.has_capture() && !next.passed().has_capture()
        });
        game.play_move(safe.min_by_key(|&mv| seen.get(&now.play_unchecked(mv)).copied()).unwrap())
            .unwrap();
        *seen.entry(game.position()).or_default() += 1;
    }
    game
}

#[test]
fn rule_14_forty_quiet_moves_each_draw() {
    assert_eq!(wandering_kings(79).outcome(), None);
    assert_eq!(wandering_kings(80).outcome(), Some(Outcome::draw(Ending::FortyMoves)));
}

#[test]
fn rule_14_a_move_of_a_man_starts_the_count_again() {
    let mut game = wandering_kings(79);
    game.play("29-25").unwrap();
    assert_eq!((game.quiet_plies(), game.outcome()), (0, None));
    game.undo();
    assert_eq!(game.quiet_plies(), 79);
}

#[test]
fn rule_14_a_record_may_go_on_past_a_draw() {
    let mut game = wandering_kings(80);
    let mv = game.position().parse_move("4-8").unwrap();
    assert!(matches!(game.play_move(mv), Err(MoveError::GameOver { .. })));
    game.push(mv).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn rule_15_a_man_is_crowned_when_the_pile_is_empty() {
    let after = played("B:W21:B1-11,27", "27-32").position();
    assert_eq!(after.piece_at(square(32)), Some(Piece::king(Side::Black)));
    assert_eq!(after.pile(Side::Black), 0);
}

#[test]
fn two_routes_with_the_same_ends_print_differently() {
    assert_eq!(moves("W:W31:B1,18,19,26,27"), ["31x22x15", "31x24x15"]);
}

#[test]
fn taking_back_a_crowning_capture_restores_everything() {
    let mut game = played("B:W26,K12:B23", "23x30");
    assert_eq!(game.position().to_string(), "W:WK12:BK30");
    assert_eq!(game.undo().unwrap().to_string(), "23x30");
    assert_eq!(game.position().to_string(), "B:WK12,26:B23");
    assert_eq!(game.undo(), None);
}

#[test]
fn a_move_may_be_typed_as_its_digits_alone() {
    let path = |text: &str| text.parse::<tammi_core::Path>().ok().map(|path| path.to_string());
    let typed = ["2319", "23 19", "0914", "914", "117", "59", "021118"];
    let meant = ["23-19", "23-19", "9-14", "9-14", "11-7", "5-9", "2-11-18"];
    assert_eq!(typed.map(path), meant.map(|text| Some(text.to_owned())));
    assert!(["15", "99", "2399", "23191", "999"].iter().all(|text| path(text).is_none()));
}
