use std::iter;
use std::time::Duration;

use egui::{Event, Key, vec2};
use egui_kittest::kittest::Queryable;
use tammi_core::{Game, Move, Square};

use super::{AGAINST_THE_ENGINE, Window};

const TWO_ROUTES: &str = "B:W6,7,14,15:B2";

/// A short game that Black wins on the board: the shortest of many played at random from a seed.
fn whole_game() -> Vec<Move> {
    let mut luck = fastrand::Rng::with_seed(1);
    let play = || {
        let mut game = Game::new();
        while game.outcome().is_none() {
            game.push(luck.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
        game
    };
    let games = iter::repeat_with(play).take(3000);
    let won =
        games.filter(|game| game.outcome().unwrap().winner() == Some(tammi_core::Side::Black));
    won.min_by_key(|game| game.moves().len()).unwrap().moves().to_vec()
}

fn expect_won(window: &Window, moves: &[Move]) {
    assert_eq!(window.harness.state().model.session().game().moves(), moves);
    window.harness.get_by_label("Red wins");
    assert!(window.moves().ends_with("1-0"));
}

#[test]
fn a_whole_game_is_played_by_clicks_and_filed_away_for_the_rematch() {
    let (mut window, moves) = (Window::new(), whole_game());
    for mv in &moves {
        window.click_squares(&mv.path().iter().map(|it| it.number()).collect::<Vec<_>>());
    }
    expect_won(&window, &moves);

    window.click("Play again");
    assert_eq!(window.moves(), "*");
    window.menu("File", "My games");
    window.click("Study: game 1");
    assert_eq!(window.harness.state().model.session().record().game().moves(), moves);
}

#[test]
fn a_whole_game_is_played_by_typing() {
    let (mut window, moves) = (Window::new(), whole_game());
    moves.iter().for_each(|mv| window.type_moves(&mv.to_string()));
    expect_won(&window, &moves);
}

#[test]
fn a_whole_game_is_played_with_the_arrow_keys_and_enter() {
    let (mut window, moves) = (Window::new(), whole_game());
    window.press(Key::B);
    let mut at = Square::all().find(|it| window.square(it.number()).is_focused()).unwrap();
    for to in moves.iter().flat_map(|mv| mv.path().to_vec()) {
        // Black sits at the bottom, so numbers rise upwards and to the left.
        let rows = i16::from(to.row()) - i16::from(at.row());
        let places = (to.index() % 4) as i16 - (at.index() % 4) as i16;
        for (steps, more, less) in
            [(rows, Key::ArrowUp, Key::ArrowDown), (places, Key::ArrowLeft, Key::ArrowRight)]
        {
            (0..steps.abs())
                .for_each(|_| window.harness.key_press(if steps > 0 { more } else { less }));
        }
        window.press(Key::Enter);
        at = to;
    }
    expect_won(&window, &moves);
}

#[test]
fn a_piece_is_dragged_to_its_square_and_not_to_a_light_one() {
    let mut window = Window::new();
    let [from, to] = [11, 15].map(|number| window.square(number).rect());
    let beside = to.center() + vec2(to.width(), 0.0);
    for (end, words) in
        [(beside, "Pieces stay on the dark squares"), (to.center(), "Red played 11-15")]
    {
        window.harness.hover_at(from.center());
        window.harness.drag_at(from.center());
        window.harness.hover_at(end);
        window.harness.drop_at(end);
        window.settle();
        window.expect(words);
    }
}

#[test]
fn movable_pieces_and_their_targets_are_marked() {
    let mut window = Window::new();
    assert_eq!([window.on(11), window.on(7)], ["Red man, can move", "Red man"]);
    window.click_squares(&[11]);
    assert_eq!(window.on(11), "Red man, selected");
    assert_eq!([window.on(15), window.on(14)], ["empty, can land here", "empty"]);
}

#[test]
fn the_two_route_jump_is_asked_about_and_then_entered_hop_by_hop() {
    for (middle, after) in [(9, "W:W7,15:B18"), (11, "W:W6,14:B18")] {
        let mut window = Window::studying(TWO_ROUTES);
        window.click_squares(&[2, 18]);
        window.expect("2x9x18 or 2x11x18");
        assert_eq!(window.fen(), TWO_ROUTES);

        window.click_squares(&[middle]);
        window.expect("Keep jumping");
        window.click_squares(&[18]);
        assert_eq!(window.fen(), after);
    }
}

#[test]
fn a_man_is_crowned_with_a_piece_from_the_pile() {
    let mut window = Window::studying("B:W9,10:B27");
    window.expect("White's pile of captured pieces: 11");
    window.click_squares(&[27, 32]);
    assert_eq!(window.on(32), "Red king");
    window.expect("White crowns Red's man on 32");
    window.expect("White's pile of captured pieces: 10");
}

#[test]
fn an_illegal_try_is_explained_and_changes_nothing() {
    let mut window = Window::new();
    window.type_moves("11-15 22-18");
    for (squares, words) in [
        (&[9][..], "A capture is compulsory: 15x22."),
        (&[9, 13], "A capture is compulsory: 15x22."),
        (&[18], "The piece on 18 is not yours"),
        (&[15, 11], "Men do not go backwards"),
    ] {
        window.press(Key::Escape);
        window.click_squares(squares);
        window.expect(words);
    }
    window.type_moves("15-99");
    window.expect("There is no square \"99\"");
    assert_eq!(window.moves(), "1. 11-15 22-18 *");
}

#[test]
fn the_engine_replies_a_hint_is_legal_and_undo_takes_back_both_moves() {
    let mut window = Window::with_settings(AGAINST_THE_ENGINE);
    window.click("Hint");
    let hint = window.harness.get_by_label_contains("Try ").value().unwrap();
    window.type_moves(hint.trim_start_matches("Try ").trim_end_matches('.'));
    assert_eq!(window.harness.state().model.session().game().moves().len(), 2);
    window.expect("Your move");
    window.click("Undo");
    assert_eq!(window.moves(), "*");
}

#[test]
fn the_engine_declines_an_early_draw_and_a_rematch_swaps_colours() {
    let mut window = Window::with_settings(AGAINST_THE_ENGINE);
    window.click("Offer a draw");
    window.expect("White declines the draw.");
    window.click("Resign");
    window.click("Yes, resign");
    window.expect("Tammi wins");
    window.click("Play again");
    window.expect("Red played");
    assert!(window.square(32).rect().top() > window.square(1).rect().top());
    window.press_command(Key::Q);
    assert!(!window.shows("Save your changes") && window.history().len() == 1);
}

#[test]
fn a_draw_is_accepted_by_its_button_and_not_by_the_enter_that_ends_a_move() {
    let mut window = Window::new();
    window.send(Event::Text("11-15".into()));
    window.click("Offer a draw");
    window.press(Key::Enter);
    assert_eq!(window.moves(), "1. 11-15 *");
    window.type_moves("23-19");
    window.click("Offer a draw");
    window.click("Accept");
    window.expect("Draw by agreement.");
}

#[test]
fn the_new_game_dialog_sets_the_sides_level_clock_and_start() {
    let mut window = Window::new();
    for label in ["New game", "Red: Computer", "Level: 2", "5+3", "Three-move ballot", "Start"] {
        window.click(label);
    }
    window.expect("Beginner, level 2");
    window.expect("White's clock: 5:00");
    window.expect("Three-move ballot");
    assert_eq!(window.harness.state().model.session().game().moves().len(), 3);
}

#[test]
fn a_wrong_clock_is_explained_and_a_clock_that_runs_out_ends_the_game() {
    let mut window = Window::new();
    window.click("New game");
    window.fill("Other", "soon");
    window.expect("Give minutes");
    window.fill("Other", "0.02");
    window.click("Start");
    window.harness.event(Event::Text("11-15".into()));
    window.harness.key_press(Key::Enter);
    window.until("the flag to fall", |window| window.shows("Red wins on time."));
}

#[test]
fn looking_back_in_a_live_game_takes_nothing_back() {
    let mut window = Window::new();
    window.type_moves("11-15 23-19");
    window.press(Key::ArrowLeft);
    assert_eq!(window.on(19), "empty");
    window.click_squares(&[22]);
    assert_eq!((&*window.on(19), &*window.moves()), ("White man", "1. 11-15 23-19 *"));
}

#[test]
fn an_idle_window_asks_for_no_more_frames() {
    let mut window = Window::with_settings(AGAINST_THE_ENGINE);
    window.type_moves("11-15");
    window.until("the window to sleep", |window| {
        window.harness.output().viewport_output.values().all(|it| it.repaint_delay == Duration::MAX)
    });
}

#[test]
fn a_crowning_stays_told_through_the_engines_reply() {
    let mut window = Window::with_settings(AGAINST_THE_ENGINE);
    window.paste("B:W26,K9:B23");
    window.click("Play");
    window.click("Start");
    window.type_moves("23x30");
    assert_eq!(window.harness.state().model.session().game().moves().len(), 2);
    window.expect("White crowns Red's man on 30");
}

#[test]
fn a_failure_that_comes_while_a_move_is_typed_waits_for_the_move() {
    let mut window = Window::new();
    window.send(Event::Text("11-15".into()));
    window.open(&window.path("missing.pdn"));
    window.press(Key::Enter);
    assert_eq!(window.moves(), "1. 11-15 *");
    window.expect("The file could not be opened");
}
