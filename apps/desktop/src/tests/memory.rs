use std::fs;

use egui::Key;
use tammi_store::Home;

use super::Window;
use crate::settings::Settings;

fn wait_for_draft(window: &mut Window, words: &str) {
    let path = window.path("unsaved-1.json");
    window.until("the draft", |_| fs::read_to_string(&path).is_ok_and(|it| it.contains(words)));
}

#[test]
fn settings_take_effect_at_once_and_are_there_next_time() {
    let mut window = Window::new();
    window.harness.set_size([900.0, 700.0].into());
    window.settle();
    for label in ["Settings", "Home", "Light", "Suomi", "Valmis"] {
        window.click(label);
    }
    window.expect("Ruutu 1, Musta sotilas");
    window.harness.state_mut().close();
    assert_eq!(Settings::load(&Home::at(window.home.path())).unwrap().window.size, [900.0, 700.0]);

    let window = window.after_closing();
    window.expect("Ruutu 32, Punainen sotilas");
    assert_eq!(window.harness.state().model.settings.theme, crate::settings::Theme::Light);
}

#[test]
fn every_view_opens_in_both_languages_with_every_control_named() {
    // The harness itself fails on a control with no name, a missing glyph or a missing message.
    for (language, menus) in
        [("en", ["File", "Edit", "Game", "View"]), ("fi", ["Tiedosto", "Muokkaa", "Peli", "Näytä"])]
    {
        let mut window =
            Window::with_settings(&format!(r#"{{"version": 1, "language": "{language}"}}"#));
        for menu in menus {
            window.click(menu);
            assert!(window.harness.ctx.any_popup_open());
            window.press(Key::Escape);
        }
        for key in [Key::N, Key::Comma] {
            window.press_command(key);
            assert!(window.harness.ctx.memory(|it| it.top_modal_layer().is_some()));
            window.press(Key::Escape);
        }
        for key in [Key::F1, Key::Escape, Key::S] {
            window.press(key);
        }
        window.press_command(Key::G);
        window.press(Key::Escape);
        window.press_command(Key::E);
        window.expect("FEN");
    }
}

#[test]
fn the_first_version_of_the_settings_opens() {
    let home = tempfile::tempdir().unwrap();
    let fixture = include_str!("../../tests/fixtures/desktop-v1.json");
    fs::write(home.path().join("desktop.json"), fixture).unwrap();
    let settings = Settings::load(&Home::at(home.path())).unwrap();
    assert_eq!(settings.text(None).side(tammi_core::Side::White), "Punainen");
    assert_eq!((settings.game.level, settings.analysis_lines), (6, 2));
    assert_eq!(settings.game.options().time_control, "15+10".parse().ok());
    assert_eq!((settings.window.size, settings.recent.len()), ([1024.0, 768.0], 1));
}

#[test]
fn newer_or_damaged_settings_are_named_and_left_alone() {
    for json in [r#"{"version": 2}"#, "{\"version\": 1, \"theme\""] {
        let mut window = Window::with_settings(json);
        window.expect("desktop.json");
        window.press(Key::Escape);
        window.press(Key::N);
        window.harness.state_mut().close();
        assert_eq!(fs::read_to_string(window.path("desktop.json")).unwrap(), json);
    }
}

#[test]
fn recovered_edits_are_saved_in_place_and_then_forgotten() {
    let (mut window, path) = Window::on_file("1. 11-15 1-0\n");
    window.type_moves("9-13");
    wait_for_draft(&mut window, "9-13");
    let mut window = window.after_a_crash();
    window.press_command(Key::S);
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains("(1. 9-13)") && saved.matches("11-15").count() == 1, "{saved}");
    assert_eq!(window.after_closing().moves(), "*");
}

#[test]
fn work_that_was_given_up_does_not_come_back() {
    let mut window = Window::new();
    window.press(Key::S);
    window.type_moves("11-15");
    wait_for_draft(&mut window, "11-15");
    window.press_command(Key::Q);
    window.click("Don't save");
    assert_eq!(window.after_closing().moves(), "*");
}

#[test]
fn a_second_window_leaves_the_first_one_its_work() {
    let mut window = Window::new();
    window.press(Key::S);
    window.type_moves("11-15");
    wait_for_draft(&mut window, "11-15");
    let mut second = Window::at(window.home.clone());
    second.harness.state_mut().close();
    assert_eq!(second.moves(), "*");
    assert_eq!(window.after_a_crash().moves(), "1. 11-15 *");
}

#[test]
fn the_first_version_of_a_draft_opens_and_a_newer_one_is_left_alone() {
    let window = Window::new();
    let newer = window.path("unsaved-1.json");
    fs::write(&newer, r#"{"version": 2}"#).unwrap();
    let fixture = include_str!("../../tests/fixtures/unsaved-v1.json");
    fs::write(window.path("unsaved-2.json"), fixture).unwrap();

    let mut window = window.after_a_crash();
    window.expect("unsaved-1.json");
    assert_eq!(window.moves(), "1. 11-15 23-19 (1... 22-18 {Single Corner}) *");
    assert_eq!(window.on(18), "White man");
    window.harness.state_mut().close();
    assert_eq!(fs::read_to_string(newer).unwrap(), r#"{"version": 2}"#);
}
