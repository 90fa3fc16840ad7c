use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;

const GAME: &str = "1. 11-15 23-19 2. 8-11 22-17 *";

#[test]
fn a_variation_is_added_promoted_deleted_and_brought_back() {
    let mut window = Window::studying(GAME);
    window.click("1. 11-15");
    window.click_squares(&[22, 18]);
    assert_eq!(window.moves(), "1. 11-15 23-19 (1... 22-18) 2. 8-11 22-17 *");
    window.click("Promote variation");
    let promoted = "1. 11-15 22-18 (1... 23-19 2. 8-11 22-17) *";
    assert_eq!(window.moves(), promoted);
    window.click("Delete from this move");
    assert_eq!(window.moves(), GAME);
    window.press_command(Key::Z);
    assert_eq!(window.moves(), promoted);
}

#[test]
fn a_move_takes_a_comment_and_one_mark() {
    let mut window = Window::studying(GAME);
    window.press(Key::ArrowRight);
    window.click("Mistake");
    window.click("Good move");
    window.fill("Comment on this move", "As ");
    window.send(Event::Text("11-15 should.".into()));
    assert!(window.moves().starts_with("1. 11-15! {As 11-15 should.}"), "{}", window.moves());
}

#[test]
fn keys_and_the_wheel_step_through_moves_and_variations() {
    let mut window = Window::studying("1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11 *");
    for (key, words) in [
        (Key::End, "Red played 8-11"),
        (Key::ArrowLeft, "White played 23-19"),
        (Key::ArrowDown, "White played 22-18"),
        (Key::ArrowRight, "Red played 15x22"),
        (Key::ArrowUp, "White played 23-19"),
        (Key::Home, "Red to move"),
    ] {
        window.press(key);
        window.expect(words);
    }
    window.square(15).hover();
    window.settle();
    window.send(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, -2.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    window.expect("White played 23-19");
}

#[test]
fn the_tag_editor_keeps_the_tag_in_which_a_record_names_its_player() {
    let mut window = Window::studying("[Red \"Player A\"]\n[Note \"x\"]\n1. 11-15 *");
    window.click("Details");
    window.fill("Red", "Player B");
    window.click("1-0");
    window.click("Remove Note");
    let tags = window.harness.state().model.session().record().tags();
    assert_eq!([tags.get("Red"), tags.get("Result")], [Some("Player B"), Some("1-0")]);
    assert_eq!([tags.get("Black"), tags.get("Note")], [None, None]);
}

#[test]
fn the_position_editor_explains_an_impossible_position_until_it_is_mended() {
    let mut window = Window::new();
    window.press_command(Key::E);
    window.click_squares(&[15]);
    window.expect("Red has 13 pieces");
    window.click("Clear");
    window.expect("There are no pieces");
    window.click_squares(&[30]);
    window.expect("Red's man on 30 is on the king row");
    window.click("Study from here");
    window.expect("Piece to place");

    window.click("Red king");
    window.click_squares(&[30]);
    window.click("White man");
    window.click_squares(&[20]);
    window.click("Side to move: White");
    window.click("Level: 5");
    window.click("Play from here");
    assert_eq!(window.fen(), "W:W20:BK30");
    window.expect("level 5");
}

#[test]
fn analysis_finds_a_shot_and_its_line_can_be_added() {
    let mut window = Window::studying("B:W18:B10,11");
    window.click("Analysis");
    window.until("a win", |window| window.shows("Evaluation: Red wins"));
    window.harness.get_all_by_label_contains("Red wins, ").next().unwrap().click();
    window.harness.key_press(Key::A);
    window.settle();
    assert!(window.harness.state().model.session().record().main_line().count() > 1);
    assert!(!window.shows("Evaluation"));
}

#[test]
fn a_position_and_a_game_are_copied() {
    let mut window = Window::studying(GAME);
    window.harness.event(Event::Copy);
    window.harness.step();
    assert!(window.copied().unwrap().contains(GAME));
    window.click("Edit");
    window.harness.get_by_label("Copy position (FEN)").click();
    window.harness.step();
    assert_eq!(window.copied(), Some(&*tammi_core::Position::START.to_string()));
}

#[test]
fn the_position_is_copied_by_its_shortcut() {
    let mut window = Window::new();
    let (key, modifiers) = (Key::C, Modifiers::COMMAND | Modifiers::SHIFT);
    window.harness.event(Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    window.harness.step();
    assert_eq!(window.copied(), Some(&*window.fen()));
}

#[test]
fn what_cannot_be_pasted_is_explained_and_the_game_stays() {
    for (text, words) in [
        ("Dear all, see you at noon.", "neither a game"),
        ("B:W40:B1", "There is no square \"40\""),
        ("B:W21:B30", "is on the king row"),
    ] {
        let mut window = Window::studying(GAME);
        window.paste(text);
        window.expect(words);
        assert_eq!(window.moves(), GAME);
    }
}

#[test]
fn a_pasted_game_that_breaks_off_says_so_even_after_a_question_about_unsaved_work() {
    let mut window = Window::new();
    window.press(Key::S);
    window.type_moves("9-13");
    window.paste("1. 11-15 23-19 2. 11-15 *");
    window.click("Don't save");
    window.expect("Only part of this game could be read");
    assert_eq!(window.moves(), "1. 11-15 23-19 *");
}

#[test]
fn the_comment_box_follows_a_change_that_was_made_elsewhere() {
    let (mut window, _) = Window::on_file("{Old.} 11-15 *");
    window.harness.state_mut().model.edit(tammi_play::Edit::Comment("New.".into()));
    window.settle();
    let field = window.harness.get_by_role(egui::Role::MultilineTextInput);
    assert_eq!(field.value().as_deref(), Some("New."));
}

#[test]
fn a_misprint_is_mended_with_one_click_and_the_file_keeps_the_original() {
    let misprinted = "1. 9-13 23-19 2. 5-9 27-23 3. 14-17 {Later.} *\n";
    let (mut window, path) = Window::on_file(misprinted);
    assert_eq!(window.moves(), "1. 9-13 23-19 2. 5-9 27-23 *");
    window.harness.get_by_label_contains("10-14 in place of 14-17").click();
    window.settle();
    assert!(["3. 10-14", "Later.", "Mended"].iter().all(|it| window.moves().contains(it)));
    window.press_command(Key::S);
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.starts_with(misprinted) && saved.contains("3. 10-14"), "{saved}");
}

#[test]
fn one_move_is_replaced_and_those_after_it_stay() {
    let mut window = Window::studying("1. 9-13 22-18 2. 5-9 *");
    window.press(Key::ArrowRight);
    window.menu("Edit", "Replace this move");
    window.click_squares(&[9, 14]);
    assert_eq!((&*window.moves(), &*window.on(14)), ("1. 9-14 22-18 2. 5-9 *", "Red man"));
    window.press_command(Key::Z);
    assert_eq!(window.moves(), "1. 9-13 22-18 2. 5-9 *");
}
