use std::fs;

use egui::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{AGAINST_THE_ENGINE, Window};

fn newcomer() -> Window {
    let mut window = Window::with_settings(AGAINST_THE_ENGINE);
    window.click("I am new to it");
    window
}

#[test]
fn a_newcomer_is_asked_once_and_gets_the_first_lesson_and_a_simple_screen() {
    let mut window = newcomer();
    window.expect("Move the man on 11 to 15");
    window = window.after_closing();
    window.expect("Next up: The board");
    assert!(!window.shows("How well do you know") && !window.shows("Analys"));
}

#[test]
fn the_coach_stops_a_move_that_loses_a_piece_and_a_short_review_recalls_it() {
    let mut window = newcomer();
    window.paste("B:W19,21,22,24-32:B1-10,12,15");
    window.click("Play");
    window.click("Start");
    window.type_moves("15-18");
    window.wait_for("Wait! That loses a piece: 22x15.");
    window.click("Take it back");
    assert_eq!(window.moves(), "*");
    window.click("Hint");
    window.wait_for("Ask again for more");
    window.type_moves("15-18");
    window.click("Play it anyway");
    window.until("the jump", |window| window.moves().contains("22x15"));
    window.menu("Coach", "Review the game");
    window.wait_for("That let the other side win a piece");
    window.click("Puzzles to practise: Best jump");
    window.expect("There are several jumps");
}

#[test]
fn another_learner_has_their_own_game_and_the_first_gets_theirs_back() {
    let mut window = Window::new();
    window.type_moves("9-13");
    window.menu("Coach", "Players and coach…");
    window.fill("Another player's name", "Aino");
    window.click("Add");
    assert_eq!(window.moves(), "*");
    window.click("Player 1");
    assert_eq!(window.moves(), "1. 9-13 *");
}

#[test]
fn a_worksheet_is_saved() {
    let mut window = Window::new();
    window.menu("Coach", "Worksheet…");
    window.click("Fork");
    window.click("Save the worksheet");
    window.choose_file("forks.html", "Save");
    let page = fs::read_to_string(window.path("forks.html")).unwrap();
    assert_eq!(page.matches("(Fork)</li>").count(), 12);
}

impl Window {
    fn offers(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).any(|it| !it.accesskit_node().is_disabled())
    }

    /// Clicks the last square that a screen reader describes so, and tells whether there was one.
    fn click_square_that(&mut self, words: &str) -> bool {
        let found = self.harness.query_all_by_label_contains(words).last().map(|it| it.click());
        self.settle();
        found.is_some()
    }

    fn hinted_move(&self) -> Option<String> {
        let mut labels = self.harness.query_all_by_role(Role::Label).filter_map(|it| it.value());
        labels.find_map(|it| Some(it.strip_prefix("Try ")?.strip_suffix('.')?.to_owned()))
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_beginner_who_tries_any_move_first_and_then_asks_gets_through_the_course() {
    let (mut window, mut has_guessed) = (newcomer(), false);
    while !window.shows("That was the last lesson") {
        if let Some(way) = ["Next", "Try again"].into_iter().find(|it| window.offers(it)) {
            window.click(way);
            has_guessed = way != "Next";
        } else if !std::mem::replace(&mut has_guessed, true) {
            assert!(window.click_square_that("can move"));
            while window.click_square_that("can land here") {}
            window.until("a turn", |it| {
                it.shows("can move") || it.offers("Next") || it.offers("Try again")
            });
        } else if let Some(mv) = window.hinted_move() {
            window.type_moves(&mv);
        } else {
            window.click("Hint");
        }
    }
    let count = tammi_coach::Lesson::all().len();
    window.expect(&format!("{count} of {count} lessons done"));
}
