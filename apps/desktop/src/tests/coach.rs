use egui::Key;

use super::Window;

#[test]
fn a_lesson_takes_back_a_wrong_move_and_leaves_the_game_as_it_was() {
    let mut window = Window::new();
    window.type_moves("9-13");
    window.menu("Coach", "Lessons");
    window.expect("Move the man on 11 to 15");
    window.click_squares(&[12, 16]);
    window.expect("12-16 is not the move");
    assert_eq!(window.on(16), "empty");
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
    window.click("From my games");
    window.expect("No puzzles were found");
}

#[test]
fn a_review_is_clicked_through_tried_again_and_added_to_the_notes() {
    let (mut window, _) = Window::on_file(
        "[FEN \"W:W21,23,27,29:B6,10,15,16\"] 1... 27-24 {Mine.} 2. 15-19 24x15 3. 10x26 1-0",
    );
    window.menu("Coach", "Review the game");
    window.until("the review", |window| window.shows("allows a two-for-one, starting 15-19"));
    window.click("Evaluation graph");
    assert_eq!(window.fen(), "W:W21,23,24,29:B6,10,16,19");
    window.click("Try again");
    window.type_moves("27-24");
    window.expect("27-24 allows a two-for-one");
    window.click("Back to the game");
    window.click("Add to the game");
    assert!(window.moves().contains("27-24?? {Mine. [Tammi: Blunder"), "{}", window.moves());
}
