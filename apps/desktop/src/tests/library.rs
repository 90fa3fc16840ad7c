use std::fs;
use std::ops::ControlFlow;

use egui::Key;
use egui_kittest::kittest::Queryable;
use tammi_library::{GameId, Library, Query};

use super::Window;

const GAMES: &str = r#"
[Event "Club night"] [Date "1999"] [Black "Pelaaja Ä"] [White "Player B"] 11-15 23-19 {Usual.} 8-11 1-0
[Event "Open"] [Black "Player B"] [White "Player C"] 11-15 22-18 1/2-1/2
[Event "Open"] [Black "Player C"] [White "Player D"] 9-14 0-1
"#;
const FIRST: &str = "Pelaaja Ä – Player B, 1-0";

impl Window {
    fn library(&self) -> Library {
        Library::open(self.path(Library::FILE_NAME)).unwrap()
    }

    fn on_library_tab(tab: &str) -> Self {
        let mut window = Self::new();
        let mut library = window.library();
        library.import_from("games", GAMES.as_bytes(), |_| ControlFlow::Continue(())).unwrap();
        window.click(tab);
        window.wait_for("3 games");
        window
    }
}

#[test]
fn the_explorer_follows_the_board_and_plays_the_move_that_is_clicked() {
    let mut window = Window::on_library_tab("Explorer");
    window.expect("9-14, 1 game: Red won 0, White won 1, 0 drawn");
    window.click("11-15, 2 games: Red won 1, White won 0, 1 drawn");
    window.wait_for("22-18, 1 game");
    window.type_moves("22-18");
    window.wait_for("Single Corner");
    window.expect("Two-move ballot");
    window.type_moves("15x22");
    window.wait_for("No game in the library reaches this position");
    assert_eq!(window.moves(), "1. 11-15 22-18 2. 15x22 *");
}

#[test]
fn a_game_opens_from_the_explorer_at_the_position_on_the_board() {
    let mut window = Window::on_library_tab("Explorer");
    window.type_moves("11-15 23-19");
    window.wait_for("8-11, 1 game");
    let fen = window.fen();
    window.click(FIRST);
    assert_eq!((window.fen(), window.moves()), (fen, "1. 11-15 23-19 {Usual.} 2. 8-11 1-0".into()));
}

#[test]
fn a_folder_is_imported_and_its_rejects_are_listed() {
    let mut window = Window::new();
    window.click("Library");
    window.wait_for("The library is empty");
    fs::create_dir(window.path("heap")).unwrap();
    fs::write(window.path("heap/a.pdn"), format!("{GAMES} [Round \"4\"] 11-18 *")).unwrap();
    window.menu("Import games", "Import a folder to the library…");
    window.choose_file("heap", "Open");
    window.wait_for("Rejects and warnings");
    window.expect("3 added, 0 duplicates, 1 rejected.");
    window.wait_for(FIRST);
    window.click("Rejects and warnings");
    window.expect("a.pdn, game 4");
}

#[test]
fn a_search_narrows_as_it_is_typed_and_is_exported() {
    let mut window = Window::on_library_tab("Library");
    window.fill("Player", "player b");
    window.wait_for("2 games");
    window.click("More conditions");
    window.fill("Opening: name, ballot or moves", "sicilian");
    window.expect("No opening or ballot is called that");
    window.fill("Opening: name, ballot or moves", "single corner");
    window.wait_for("1 game");

    window.click("Export the games found");
    window.choose_file("found.pdn", "Save");
    window.wait_for("Exported 1 game.");
    let exported = fs::read_to_string(window.path("found.pdn")).unwrap();
    assert!(exported.contains("22-18") && !exported.contains("23-19"), "{exported}");
}

#[test]
fn a_long_list_fetches_the_games_that_are_scrolled_to() {
    let mut window = Window::new();
    let games: String = (0..500).map(|n| format!("[Black \"No. {n}\"] 11-15 *\n")).collect();
    window.library().import_from("games", games.as_bytes(), |_| ControlFlow::Continue(())).unwrap();
    window.click("Library");
    window.wait_for("No. 499 – ?");
    window.harness.get_by_label("No. 499 – ?, *").hover();
    window.send(egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, -50_000.0),
        source: egui::MouseWheelSource::Wheel,
        phase: egui::TouchPhase::Move,
        modifiers: Default::default(),
    });
    window.wait_for("No. 0 – ?");
    window.fill("Player", "49");
    window.wait_for("No. 499 – ?");
}

#[test]
fn details_are_edited_and_a_game_is_deleted_only_when_that_is_confirmed() {
    let mut window = Window::on_library_tab("Library");
    window.menu("Edit or delete Pelaaja Ä – Player B", "Edit details…");
    window.wait_for("Round");
    window.fill("White", "Player E");
    window.click("Save");
    window.wait_for("Pelaaja Ä – Player E");
    assert!(window.library().get(GameId::new(1)).unwrap().to_string().contains("{Usual.}"));

    for (answer, left) in [("Cancel", 3), ("Delete", 2)] {
        window.menu("Edit or delete Player C – Player D", "Delete…");
        window.click(answer);
        window.wait_for(&format!("{left} games"));
        assert_eq!(window.library().count(&Query::new()), Ok(left));
    }
}

#[test]
fn a_kept_game_counts_as_saved_and_keeping_it_again_updates_it() {
    let mut window = Window::new();
    window.press(Key::S);
    window.type_moves("11-15");
    window.menu("File", "Keep this game in the library");
    window.wait_for("The game is kept in the library.");
    assert!(!window.harness.state().model.is_changed());

    window.type_moves("24-20");
    window.menu("File", "Update this game in the library");
    window.until("the update", |window| !window.harness.state().model.is_changed());
    let games = window.library().search(&Query::new()).unwrap();
    assert_eq!(games.iter().map(|game| game.plies).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_variation_added_to_an_opened_game_goes_back_into_it() {
    let mut window = Window::on_library_tab("Library");
    window.click(FIRST);
    window.wait_for("Update this game in the library");
    window.click_squares(&[9, 13]);
    window.click("Update this game in the library");
    window.wait_for("The game is kept in the library.");
    assert!(window.library().get(GameId::new(1)).unwrap().to_string().contains("(1. 9-13)"));
}

#[test]
fn a_file_that_is_no_library_is_named_and_left_alone() {
    let mut window = Window::new();
    fs::write(window.path(Library::FILE_NAME), GAMES).unwrap();
    for tab in ["Explorer", "Library"] {
        window.click(tab);
        window.wait_for("library.sqlite: this is not a Tammi library");
    }
    assert_eq!(fs::read_to_string(window.path(Library::FILE_NAME)).unwrap(), GAMES);
}

#[test]
fn the_position_shown_and_the_game_are_exported_as_pictures() {
    let (mut window, _) = Window::on_file("11-15 {A note.} 23-19 *");
    window.press(Key::Home);
    window.press(Key::ArrowRight);
    let title = format!("<title>{}</title>", window.fen());
    for (entry, name, expected) in [
        ("Position as SVG…", "a.svg", title.as_str()),
        ("Position as PNG…", "b.png", "PNG"),
        ("Game as an animated GIF…", "c.gif", "GIF89a"),
        ("Game as a page to print or share…", "d.html", "A note."),
    ] {
        window.menu("File", "Export a picture");
        window.click(entry);
        window.choose_file(&name[..1], "Save");
        window.wait_for(&format!("Saved {name}."));
        assert!(String::from_utf8_lossy(&fs::read(window.path(name)).unwrap()).contains(expected));
    }
}

#[test]
fn undo_in_study_keeps_the_game_linked_to_the_library() {
    let mut window = Window::on_library_tab("Library");
    window.click(FIRST);
    window.wait_for("Update this game in the library");
    window.click_squares(&[9, 13]);
    window.press_command(Key::Z);
    window.expect("Update this game in the library");
}

#[test]
fn a_typed_path_does_not_replace_a_file() {
    let mut window = Window::on_library_tab("Library");
    fs::write(window.path("precious.pdn"), "kept").unwrap();
    window.click("Export the games found");
    window.choose_file("precious.pdn", "Save");
    window.expect("already a file of that name");
    assert_eq!(fs::read_to_string(window.path("precious.pdn")).unwrap(), "kept");
}

#[test]
fn a_named_players_losses_can_be_asked_for() {
    let mut window = Window::on_library_tab("Library");
    let games = r#"[Black "Zed"][White "Yan"] 9-13 0-1 [Black "Yan"][White "Zed"] 9-14 1-0
        [Black "Yan"][White "Zed"] 10-14 0-1"#;
    window.library().import_from("", games.as_bytes(), |_| ControlFlow::Continue(())).unwrap();

    window.fill("Player", "zed");
    window.click("More conditions");
    window.click("Result: Lost");
    window.wait_for("2 games");
    window.click("Result: Won");
    window.wait_for("1 game");
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_exported() {
    let mut window = Window::new();
    window.library().import_from("", GAMES.as_bytes(), |_| ControlFlow::Continue(())).unwrap();
    let (path, note) = (window.path(Library::FILE_NAME), b"{Usual.}");
    let mut bytes = fs::read(&path).unwrap();
    let at = bytes.windows(note.len()).position(|it| it == note).unwrap();
    bytes[at + 1] = b'X';
    fs::write(&path, bytes).unwrap();
    window.menu("Library", "Export the games found");
    window.choose_file("rest.pdn", "Save");
    window.expect("Exported 2 games.");
    window.expect("game 1");
}
