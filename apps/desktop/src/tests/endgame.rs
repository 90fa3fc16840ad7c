use std::fs;

use egui_kittest::kittest::Queryable;

use super::Window;

#[test]
fn a_small_ending_shows_the_value_of_each_move_with_no_set_up() {
    let mut window = Window::studying("B:W23:B15");
    window.click("Endgame");
    window.until("the tables", |window| window.shows("15-18 loses in 1"));
    window.expect("White wins in 1.");
    window.click("15-19 loses in 1");
    assert_eq!(window.fen(), "W:W23:B19");
}

#[test]
fn a_damaged_table_is_named_and_left_alone() {
    let mut window = Window::studying("B:WK1:BK32");
    let path = window.path("endgame/0m1k-0m1k.outcome");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "TAMMIEND").unwrap();
    window.click("Endgame");
    window.until("the fault", |window| window.shows("0m1k-0m1k.outcome is damaged: it is cut off"));
    window.until("the answer", |window| window.shows("32-27 draws"));
    assert_eq!(fs::read(path).unwrap(), b"TAMMIEND");
}

#[test]
fn a_larger_build_is_started_watched_and_stopped() {
    let mut window = Window::new();
    window.click("Endgame");
    window.wait_for("There are 24 pieces on the board");
    window.expect("Build 8-piece tables");
    window.expect("of memory");
    window.harness.get_by_label("Build 6-piece tables").click();
    let table = window.path("endgame/0m2k-0m1k.distance");
    window.until("a table", |window| table.exists() && window.shows("Stop building"));
    window.harness.get_by_label("Stop building").click();
    window.until("the end", |window| window.shows("The finished tables are kept"));
    window.wait_for("Build 6-piece tables");
    assert!(table.exists());
}
