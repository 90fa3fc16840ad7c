use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{DroppedFile, Key, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;

const FIRST: &str = "[Black \"Player C\"]\n[White \"Player A\"]\n1. 9-13   22-18 1-0\n\n";
const SECOND: &str = "[Black \"player b\"]\n[White \"Player C\"]\n1. 11-15 23-19 0-1\n\n";
const BROKEN: &str = "[Black \"Player A\"]\n[White \"Player D\"]\n1. 11-15 11-15 {odd} 1-0\n";

fn listed(window: &Window) -> Vec<String> {
    let rows = window.harness.query_all_by_label_contains(" – ");
    rows.filter_map(|row| Some(row.accesskit_node().label()?.split_once(':')?.0.to_owned()))
        .collect()
}

fn viewport_commands(window: &Window) -> &[ViewportCommand] {
    &window.harness.output().viewport_output[&ViewportId::ROOT].commands
}

#[test]
fn a_file_is_opened_edited_and_saved_with_its_other_games_untouched() {
    let (mut window, path) = Window::on_file(&[FIRST, SECOND, BROKEN].concat());
    window.click("Game 2: player b – Player C, 0-1");
    window.press(Key::End);
    window.click_squares(&[8, 11]);
    window.fill("Comment on this move", "Old Fourteenth next.");
    window.press_command(Key::S);
    window.expect("Saved as game 2 of 3");

    let saved = fs::read_to_string(path).unwrap();
    let edited = saved.strip_prefix(FIRST).unwrap().strip_suffix(BROKEN).unwrap();
    assert!(edited.contains("1. 11-15 23-19 2. 8-11 {Old Fourteenth next.}"), "{edited}");
}

#[test]
fn a_game_that_is_only_partly_legal_is_shown_and_never_overwritten() {
    let (mut window, path) = Window::on_file(BROKEN);
    window.expect("Only part of this game could be read");
    window.type_moves("9-13");
    window.press_command(Key::S);
    window.expect("Saved as game 2 of 2");
    assert!(fs::read_to_string(path).unwrap().starts_with(BROKEN));
}

#[test]
fn the_list_is_sorted_filtered_and_opened_by_keys() {
    let (mut window, _) = Window::on_file(&[FIRST, SECOND, BROKEN].concat());
    window.click("Sort by: Black");
    assert_eq!(listed(&window), ["Game 3", "Game 2", "Game 1"]);
    window.click("Sort by: Black");
    assert_eq!(listed(&window), ["Game 1", "Game 2", "Game 3"]);
    window.fill("Filter by player, event, date or result", "PLAYER c");
    assert_eq!(listed(&window), ["Game 1", "Game 2"]);
    window.press(Key::ArrowDown);
    window.press(Key::Enter);
    assert_eq!(window.moves(), "1. 11-15 23-19 0-1");
    window.press(Key::PageUp);
    assert_eq!(window.moves(), "1. 9-13 22-18 1-0");
}

#[test]
fn a_long_list_draws_only_the_rows_in_view() {
    let (window, _) = Window::on_file(&FIRST.repeat(3000));
    window.expect("3000 games");
    assert!((10..30).contains(&listed(&window).len()));
}

#[test]
fn a_new_game_is_saved_where_asked_and_found_among_the_recent_files() {
    let mut window = Window::new();
    window.type_moves("11-15");
    window.press_command(Key::S);
    window.fill("Path of the file", window.path("mine").to_str().unwrap());
    window.press(Key::Enter);
    assert!(fs::read_to_string(window.path("mine.pdn")).unwrap().contains("1. 11-15 *"));

    window.click("New game");
    window.click("Start");
    assert_eq!(window.moves(), "*");
    window.menu("File", "Open recent");
    window.click("mine.pdn");
    assert_eq!(window.moves(), "1. 11-15 *");
}

#[test]
fn saving_as_a_file_that_has_games_keeps_them() {
    let (mut window, _) = Window::on_file(SECOND);
    let other = window.path("other.pdn");
    fs::write(&other, FIRST).unwrap();
    window.menu("File", "Save as…");
    window.choose_file("other.pdn", "Save");
    window.expect("Saved as game 2 of 2 in other.pdn");
    assert!(fs::read_to_string(other).unwrap().starts_with(FIRST));
}

#[test]
fn a_dropped_file_is_opened() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut window = Window::new();
    let path = window.path("dropped.pdn");
    fs::write(&path, FIRST).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
    assert_eq!(window.moves(), "1. 9-13 22-18 1-0");
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_game_stays() {
    let (mut window, _) = Window::on_file(FIRST);
    fs::write(window.path("empty.pdn"), "").unwrap();
    fs::write(window.path("letter.pdn"), "Dear all, see you at noon.").unwrap();
    fs::write(window.path("picture.pdn"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0").unwrap();
    for name in ["missing.pdn", "empty.pdn", "letter.pdn", "picture.pdn"] {
        window.open(&window.path(name));
        window.expect("The file could not be opened");
        window.expect(name);
        window.click("Close");
        assert_eq!(window.moves(), "1. 9-13 22-18 1-0");
    }
}

fn close(window: &mut Window) {
    let viewport = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.harness.step();
}

#[test]
fn closing_asks_about_unsaved_work_and_saves_it_first() {
    let (mut window, path) = Window::on_file(FIRST);
    close(&mut window);
    assert!(!viewport_commands(&window).contains(&ViewportCommand::CancelClose));

    window.type_moves("11-15");
    close(&mut window);
    assert!(viewport_commands(&window).contains(&ViewportCommand::CancelClose));
    window.settle();
    window.harness.get_by_label("Save").click();
    window
        .until("the window to close", |it| viewport_commands(it).contains(&ViewportCommand::Close));
    assert!(fs::read_to_string(path).unwrap().contains("(1. 11-15)"));
}

#[test]
fn a_save_that_fails_keeps_the_game_on_the_board() {
    let mut window = Window::new();
    window.press(Key::S);
    window.type_moves("11-15");
    window.paste(FIRST);
    window.click("Save");
    window.choose_file("no/such/folder.pdn", "Save");
    window.expect("The game was not saved");
    assert_eq!(window.moves(), "1. 11-15 *");
}

#[test]
fn no_file_gets_what_its_name_does_not_stand_for() {
    let mut window = Window::studying(FIRST);
    for (menu, entry, name) in
        [("File", "Save as…", "x.html"), ("Export a picture", "Position as SVG…", "x.pdn")]
    {
        if menu != "File" {
            window.click("File");
        }
        window.menu(menu, entry);
        window.choose_file(name, "Save");
        window.expect(name);
        window.click("Close");
        assert!(!window.path(name).exists());
    }
}

#[test]
fn a_study_is_not_saved_as_a_casual_game() {
    let mut window = Window::with_settings(super::AGAINST_THE_ENGINE);
    window.press(Key::S);
    window.type_moves("11-15");
    window.press_command(Key::S);
    window.choose_file("study.pdn", "Save");
    let saved = fs::read_to_string(window.path("study.pdn")).unwrap();
    assert!(saved.contains("[Event \"Study\"]") && !saved.contains("Tammi"), "{saved}");
}

#[test]
fn playing_from_a_listed_game_asks_the_level_and_keeps_the_file_and_its_list() {
    let (mut window, path) = Window::on_file(&[FIRST, SECOND].concat());
    for label in ["Game 2: player b – Player C, 0-1", "1… 23-19", "Play", "Level: 2", "Start"] {
        window.click(label);
    }
    window.expect("level 2");
    window.type_moves("8-11");
    window.press_command(Key::L);
    assert_eq!(listed(&window), ["Game 1", "Game 2"]);
    assert_eq!(fs::read_to_string(path).unwrap(), [FIRST, SECOND].concat());
}
