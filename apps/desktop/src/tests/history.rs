use std::fs;

use egui::Key;

use super::Window;

const FINISHED: &str =
    "[Date \"2020.01.02\"] [Black \"Human\"] [White \"Old foe\"] 9-14 22-18 0-1\n";
const FROM_THE_TERMINAL: &str = r#"[Black "Human"] [White "Tammi level 2"] [BlackType "human"]
    [WhiteType "program"] [WhiteLevel "2"] 11-15 23-19 *"#;

#[test]
fn a_game_is_kept_as_it_is_played_and_comes_back_after_quitting_or_a_crash() {
    let mut window = Window::new();
    window.type_moves("11-15");
    window.press_command(Key::Q);
    assert!(!window.shows("Save your changes"));
    let mut window = window.after_closing();
    window.type_moves("23-19");
    assert_eq!(Window::at(window.home.clone()).moves(), "*", "a second window leaves it alone");

    let mut window = window.after_a_crash();
    window.expect("Your unfinished game is back");
    window.type_moves("8-11");
    assert!(matches!(&window.history()[..], [only] if only.contains("1. 11-15 23-19 2. 8-11 *")));
}

#[test]
fn any_game_in_the_list_is_resumed_reviewed_or_mined_and_damage_is_named() {
    let mut window = Window::new();
    fs::create_dir(window.path("games")).unwrap();
    fs::write(window.path("games/2021-01-01.pdn"), FROM_THE_TERMINAL).unwrap();
    fs::write(window.path("games/2022-01-01.pdn"), "1. 11-18 *").unwrap();
    fs::write(window.path("played.pdn"), FINISHED).unwrap();
    window.press_command(Key::G);
    window.expect("2022-01-01.pdn");
    window.click("Resume: game 1");
    window.expect("level 2");
    window.type_moves("8-11");
    assert!(matches!(&window.history()[..], [resumed, _] if resumed.contains("2. 8-11")));

    for (button, words) in
        [("Review: game 2", "No errors were found"), ("Puzzles: game 2", "No puzzles")]
    {
        window.press_command(Key::G);
        window.click(button);
        window.expect(words);
    }
    assert_eq!(window.moves(), "1. 9-14 22-18 0-1");
    assert_eq!(fs::read_to_string(window.path("played.pdn")).unwrap(), FINISHED);
}

#[test]
fn a_study_of_ones_own_game_changes_it_only_if_that_is_asked_for() {
    for (answer, is_kept) in [("Don't save", false), ("Save", true)] {
        let mut window = Window::new();
        window.type_moves("11-15");
        window.press(Key::S);
        window.fill("Comment on this move", "Bold.");
        window.click("New game");
        window.click("Start");
        window.click(answer);
        assert_eq!(window.moves(), "*");
        assert!(matches!(&window.history()[..], [only] if only.contains("Bold.") == is_kept));
    }
}

#[test]
fn a_game_that_cannot_be_kept_says_so_and_is_not_left_unasked() {
    let mut window = Window::new();
    fs::write(window.path("games"), "in the way").unwrap();
    window.type_moves("11-15");
    window.expect("This game is not being kept");
    window.press_command(Key::Q);
    window.expect("Save your changes?");
}

#[test]
fn a_game_that_the_first_release_adjourned_joins_the_history() {
    let window = Window::new();
    let draft =
        r#"{"version": 1, "game": "1. 9-13 *", "studying": false, "cursor": [], "origin": null}"#;
    fs::write(window.path("unsaved-1.json"), draft).unwrap();
    let window = window.after_a_crash().after_closing();
    assert_eq!((&*window.moves(), window.history().len()), ("1. 9-13 *", 1));
    assert!(!window.path("unsaved-1.json").exists());
}
