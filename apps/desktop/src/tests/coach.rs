use std::fs;

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn a_lesson_takes_back_a_wrong_move_and_leaves_the_game_as_it_was() {
    let mut window = Window::new();
    window.type_moves("9-13");
    window.menu("Coach", "Lessons");
    window.expect("Move the man on 11 to 15");
    window.click_squares(&[12, 16]);
    window.expect("12-16 is not the move");
    window.until("the move to go", |window| window.on(16) == "empty");
    window.settle();
    window.type_moves("11-15");
    window.expect("Your opponent has answered");
    window.press(Key::Enter);
    window.expect("Make any move you like");
    window.click("Back to the game");
    assert_eq!(window.moves(), "1. 9-13 *");
}

#[test]
fn a_puzzle_with_a_hint_costs_rating() {
    let mut window = Window::new();
    window.menu("Coach", "Puzzles");
    window.expect("Your rating: 900");
    window.click("Hint");
    assert!(window.shows("Your rating: 8"));
    window.harness.get_by_label("From my games").scroll_to_me();
    window.settle();
    window.click("From my games");
    window.expect("No puzzles were found");
}

#[test]
fn a_review_is_clicked_through_tried_again_and_added_to_the_notes() {
    let (mut window, _) = Window::on_file(
        "[FEN \"W:W21,23,27,29:B6,10,15,16\"] 1... 27-24 {Mine.} 2. 15-19 24x15 3. 10x26 1-0",
    );
    window.menu("Coach", "Review the game");
    window.until("the review", |window| window.shows("allows a two-for-one: 15-19 24x15"));
    window.click("Evaluation graph");
    assert_eq!(window.fen(), "W:W21,23,24,29:B6,10,16,19");
    window.click("Try again");
    window.type_moves("27-24");
    window.expect("27-24 allows a two-for-one");
    window.click("Back to the game");
    window.click("Add to the game");
    assert!(window.moves().contains("27-24?? {Mine. [Tammi: Blunder"), "{}", window.moves());
}

#[test]
fn a_command_that_cannot_be_used_says_why() {
    let mut window = Window::new();
    window.click("Review");
    window.expect("There are no moves to review yet");
    window.press(Key::R);
    window.expect("A rematch follows a game of yours that has ended");
    window.click("Edit");
    window.harness.get_by_label("Promote variation").hover();
    window.wait_for("This is done in Study");
}

#[test]
fn a_rematch_is_on_offer_during_a_review_and_in_study() {
    let mut window = Window::new();
    window.type_moves("11-15");
    window.click("Resign");
    window.click("Yes, resign");
    window.harness.get_by_label("Review the game").click();
    window.until("the review to start", |window| !window.shows("Play again"));
    window.expect("Rematch");
    window.press(Key::S);
    window.click("Rematch");
    assert_eq!(window.moves(), "*");
}

#[test]
fn damaged_progress_and_seats_are_named_and_kept_and_block_nothing() {
    let mut window = Window::new();
    let paths = ["progress.json", "seats.json"].map(|name| window.path(name));
    paths.iter().for_each(|path| fs::write(path, "{").unwrap());
    window.menu("Coach", "Lessons");
    window.type_moves("11-15");
    window.expect("Your opponent has answered");
    window.expect("progress.json");
    window.menu("Game", "Play online…");
    window.expect("seats.json");
    assert!(paths.iter().all(|path| fs::read(path).unwrap() == b"{"));
}
