use std::fs;
use std::ops::ControlFlow;

use egui::Key;
use tammi_ai::{Engine, Limit, Search};
use tammi_coach::{AnalysisSettings, Notebook};
use tammi_core::Game;
use tammi_library::Library;
use tammi_store::Home;

use super::{AGAINST_THE_ENGINE, Window};

const GAMES: &str = r#"
[Black "Aho <b>"] [White "Berg"] 9-13 24-20 11-16 20x11 7x16 0-1
[Black "Aho <b>"] [White "Cole"] 9-13 24-20 11-16 20x11 7x16 0-1
[Black "Axo"] [White "Berg"] 9-13 24-20 11-16 20x11 8x15 1/2-1/2
[Black "Berg"] [White "Aho <b>"] 11-15 23-19 8-11 1/2-1/2
"#;

fn with_library() -> Window {
    let window = Window::new();
    let mut library = Library::open(window.path(Library::FILE_NAME)).unwrap();
    library.import_from("games", GAMES.as_bytes(), |_| ControlFlow::Continue(())).unwrap();
    window
}

#[test]
fn a_chosen_ballot_begins_a_tournament_match_that_goes_on_after_a_restart() {
    let mut window = Window::with_settings(
        &AGAINST_THE_ENGINE
            .replace(r#""level": 1"#, r#""level": 1, "pairs": 1, "tournament": true"#),
    );
    window.menu("Coach", "Ballots");
    window.expect("156 ballots");
    window.fill("Number, moves or name", "skull cracker");
    window.expect("1 ballot");
    window.click("Play it…");
    window.click("Start");
    assert!(window.moves().starts_with("1. 10-15 22-17 2. 15-19"), "{}", window.moves());
    window.expect("Game 1 of 2");
    for key in [Key::A, Key::H, Key::S] {
        window.press(key);
        window.expect("A tournament game has no hints");
    }
    let model = &window.harness.state().model;
    assert!(!model.is_analysing && model.hint().is_none() && !model.session().is_studying());
    window.click("Resign");
    window.click("Yes, resign");
    window.expect("0 won, 0 drawn, 1 lost");

    let mut window = window.after_closing();
    window.expect("Game 2 of 2. Your score in the match: 0 won, 0 drawn, 1 lost");
    assert_eq!(window.moves(), "1. 10-15 22-17 2. 15-19 *");
    window.click("Resign");
    window.click("Yes, resign");
    window.menu("Coach", "Ballots");
    window.click("My worst first");
    window.expect("You as White: 0 won, 0 drawn, 1 lost");
}

#[test]
fn an_opponent_is_joined_printed_and_explored_by_colour() {
    let mut window = with_library();
    window.menu("Coach", "An opponent");
    window.fill("Player", "aho");
    window.expect("3 games: 0 won, 1 drawn, 2 lost");
    window.fill("Join another spelling", "ax");
    window.click("Join Axo (1)");
    window.expect("4 games: 0 won, 2 drawn, 2 lost");
    window.click("Save a page to print…");
    window.choose_file("aho.html", "Save");
    assert!(fs::read_to_string(window.path("aho.html")).unwrap().contains("<h1>Aho &lt;b&gt;"));
    window.click("Part Axo");
    window.click("Where they have lost");
    window.click("Study: 1. 9-13 24-20 2. 11-16");
    window.expect("20x11, 2 games");
    window.click("Side: White");
    window.expect("No game in the library reaches this position");
}

#[test]
fn a_ballot_is_filled_from_an_opponents_games_and_a_miss_in_its_drill_comes_back() {
    let mut window = with_library();
    window.menu("Coach", "An opponent");
    window.fill("Player", "aho");
    window.click("Where they have lost");
    window.click("Prepare: 34 Twilight Zone");
    window.click("Add sound answers");
    window.expect("2 answers were added");
    let lines = fs::read_to_string(window.path("repertoire-white.pdn")).unwrap();
    let answer = lines.split("7x16").nth(1).unwrap().split_whitespace().next().unwrap();

    window.click("Drill");
    window.type_moves("20x11");
    window.until("the reply", |window| window.on(16) == "Red man");
    window.click("Show me");
    window.expect(&format!("Play {answer}."));
    window.type_moves(answer);
    window.click("Next line");
    window.type_moves(answer);
    window.expect("Right: 1. Missed: 1.");
    window.click("Done");
    window.expect("New: 0.");
}

#[test]
fn a_line_is_added_from_the_board_and_its_losing_move_is_found() {
    let mut window = Window::studying("11-15 23-19 15-18 *");
    window.press(Key::End);
    window.press(Key::L);
    window.click("Add");
    window.expect("now in your repertoire for Red");
    window.menu("Coach", "Repertoire");
    window.click("Check my moves");
    window.expect("loses the piece on 18");
}

#[test]
fn analysis_from_another_day_is_shown_by_another_way_there_and_its_settings_are_kept() {
    let (mut window, mut game) = (Window::new(), Game::new());
    let home = Home::at(window.home.path());
    for mv in ["9-13", "24-20", "10-14"] {
        game.play(mv).unwrap();
    }
    let found = Engine::new().search_with(&game, &Search::new(Limit::nodes(2_100_000)), |_| {});
    Notebook::new(&home).keep(&game, &found, 1).unwrap();
    // No search of this test will come to such a depth.
    let page = fs::read_dir(window.path("analysis")).unwrap().next().unwrap().unwrap().path();
    let json: String = fs::read_to_string(&page).unwrap().split_whitespace().collect();
    fs::write(page, json.replace(&format!("\"depth\":{}", found.depth()), "\"depth\":90")).unwrap();

    window.menu("View", "Analysis settings…");
    window.click("Threads: 1");
    window.click("Save");
    assert_eq!(AnalysisSettings::load_or_stand_in(&home).0.threads, Some(1));
    window.type_moves("10-14 24-20 9-13");
    window.press(Key::A);
    window.wait_for("90, kept");
}
