use std::fs;

use egui::Key;
use tammi_ai::{Book, Score};
use tammi_core::Position;

use super::Window;

#[test]
fn a_problem_is_solved_and_its_line_is_added() {
    let mut window = Window::studying("W:W27:B15");
    window.press(Key::V);
    window.expect("Proved: White wins.");
    window.expect("The key is 27-23. There is no second solution.");
    window.click("Add the line");
    assert_eq!(window.fen(), "B:W23:B15");
}

#[test]
fn a_book_that_is_loaded_is_remembered_and_any_other_file_is_named() {
    let (mut window, mut book) = (Window::new(), Book::new());
    book.insert(&Position::START, &[(Position::START.legal_moves()[0], Score::DRAW)]);
    fs::write(window.path("mine.bin"), book.to_bytes()).unwrap();
    window.menu("Game", "Opening book…");
    window.click("Load another…");
    window.choose_file("mine.bin", "Open");
    window.expect("mine.bin, with 1 position");

    fs::write(window.path("mine.bin"), "a shopping list").unwrap();
    window.after_closing().expect("mine.bin: it is not one of Tammi's opening books");
}
