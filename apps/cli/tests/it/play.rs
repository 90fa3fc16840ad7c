//! `tammi play`, with its input piped.

use std::fs;

use tammi_pdn::{Reader, Record};

use crate::{Run, Sandbox};

const PEOPLE: &[&str] = &["play", "--white", "human", "--save", "game.pdn"];
const TWO_GAMES: &str = "[Event \"First\"]\n[Result \"1-0\"]\n1. 11-15 {Old Faithful} 23-19 2. 8-11 1-0\n\n[Event \"Broken\"]\n1. 9-13 9-13 *\n";

fn games(sandbox: &Sandbox, name: &str) -> Vec<Record> {
    Reader::new(fs::File::open(sandbox.path(name)).unwrap())
        .map(|entry| entry.unwrap().into_record())
        .collect()
}

/// The main line and result of the last game in a file.
fn last_game(sandbox: &Sandbox, name: &str) -> String {
    let record = games(sandbox, name).pop().unwrap();
    record.game().moves().iter().map(|mv| format!("{mv} ")).collect::<String>()
        + record.tags().result().as_str()
}

fn between_people(more: &[&str], input: &str) -> (Run, String) {
    let sandbox = Sandbox::new();
    let run = sandbox.run_with_input(&[PEOPLE, more].concat(), input);
    assert_eq!(run.code, 0, "{run:?}");
    (run, last_game(&sandbox, "game.pdn"))
}

#[test]
fn with_no_command_a_human_has_black_against_the_engine() {
    let run = Sandbox::new().run_with_input(&[], "11-15\n");
    assert!(run.out.contains("Black plays 11-15.\nWhite plays "), "{run:?}");
}

#[test]
fn a_refused_line_is_reported_and_the_game_goes_on() {
    let (run, game) = between_people(&[], "11 15\r\n22-18\n9-13\ncastle\n15-22\n");
    assert_eq!(game, "11-15 22-18 15x22 *");
    assert!(run.err.starts_with("A capture is compulsory: 15x22.\n\"castle\" is not"), "{run:?}");
}

#[test]
fn the_saved_game_follows_undo_and_redo() {
    assert_eq!(between_people(&[], "11-15\n23-19\n8-11\nundo\nundo\nredo\n").1, "11-15 23-19 *");
}

#[test]
fn a_game_ends_by_resignation_agreement_or_capture() {
    assert_eq!(between_people(&[], "11-15\nresign\n23-19\n").1, "11-15 1-0");
    assert_eq!(between_people(&[], "draw\naccept\n").1, "1/2-1/2");
    let (run, game) = between_people(&["--fen", "B:W26:B23"], "23x30\n");
    assert_eq!(game, "23x30 1-0");
    assert!(
        run.out.contains("White crowns Black's man on 30") && run.out.contains("Black wins"),
        "{run:?}"
    );
}

#[test]
fn the_engine_declines_a_draw_when_it_is_winning() {
    let run = Sandbox::new().run_with_input(&["play", "--fen", "B:W21-28:B1,2"], "draw\n");
    assert!(run.out.contains("White declines the draw."), "{run:?}");
}

#[test]
fn a_seed_repeats_the_ballot_and_the_whole_game() {
    let game = |seed| {
        let sandbox = Sandbox::new();
        sandbox.run(&[
            "play",
            "--black",
            "engine",
            "--level",
            "3",
            "--start",
            "eleven-man",
            "--seed",
            seed,
            "--save",
            "a.pdn",
        ]);
        last_game(&sandbox, "a.pdn")
    };
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
    assert!(!game("1").ends_with('*'));
}

#[test]
fn playing_on_from_the_middle_of_a_finished_game_adds_to_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", TWO_GAMES);
    let run = sandbox.run_with_input(
        &["play", "--white", "human", "--load", "game.pdn"],
        "goto 1\n22-18\nsave game.pdn\n15x22\nsave ./game.pdn\n",
    );
    assert!(run.out.contains("After 1. 11-15.\nOld Faithful"), "{run:?}");
    assert!(fs::read_to_string(sandbox.path("game.pdn")).unwrap().starts_with(TWO_GAMES));
    assert_eq!(
        (games(&sandbox, "game.pdn").len(), last_game(&sandbox, "game.pdn").as_str()),
        (3, "11-15 22-18 15x22 *")
    );
}

#[test]
fn an_unfinished_game_is_continued_in_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", TWO_GAMES);
    sandbox.run_with_input(PEOPLE, "9-14\n");
    sandbox.run_with_input(
        &["play", "--load", "game.pdn", "--game", "3", "--save", "game.pdn"],
        "22-18\n",
    );
    assert_eq!(
        (games(&sandbox, "game.pdn").len(), last_game(&sandbox, "game.pdn").as_str()),
        (3, "9-14 22-18 *")
    );
}

#[test]
fn a_piped_game_is_not_offered_but_resumes_with_its_players_and_clock_after_a_later_one_has_ended()
{
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["play", "--white", "human", "--clock", "90+0"], "9-14\n");
    assert_eq!(sandbox.run_with_input(&[], "11-15\nresign\n").err, "");
    let run = sandbox.run_with_input(&["--resume"], "22-18\nsave a.pdn\nresign\n");
    assert!(run.out.contains("1:30:00"), "{run:?}");
    assert_eq!(last_game(&sandbox, "a.pdn"), "9-14 22-18 *");
    assert_eq!(sandbox.run(&["--resume"]).code, 1);
    assert!(sandbox.run(&["--resume", "2"]).out.contains("11-15"));
}

#[test]
fn a_game_saved_by_the_first_release_is_offered_and_taken_up_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/games")).unwrap();
    sandbox.write(
        "home/games/2026-12-25-120000-000000.pdn",
        include_str!("../fixtures/autosave-1.pdn"),
    );
    assert!(sandbox.run(&["--level", "1"]).err.contains("unfinished game"));
    let run = sandbox.run_with_input(&["play", "--resume"], "undo\nundo\n");
    for shown in ["You play White.", "Tammi, level 7", "White       5:03", "Took back 2 moves."] {
        assert!(run.out.contains(shown), "{shown} in {run:?}");
    }
    assert_eq!(run.err, "There is no move to take back.\n");
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", TWO_GAMES);
    let calls = [
        (&["--load", "gone.pdn"][..], "gone.pdn"),
        (&["--load", "game.pdn", "--game", "9"], "game.pdn"),
        (&["--load", "game.pdn", "--game", "2"], "9-13"),
        (&["--save", "gone/game.pdn"], "game.pdn"),
    ];
    for (flags, named) in calls {
        let run = sandbox.run(&[&["play"], flags].concat());
        assert!(run.code == 1 && run.err.contains(named), "{run:?}");
    }
}

#[test]
fn a_records_text_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("game.pdn", "[Black \"A\u{1b}[2J\"]\n1. 11-15 {B\u{1b}[2J} 1-0");
    let run = sandbox.run_with_input(&["play", "--load", "game.pdn"], "games\n");
    assert!(run.out.contains("A\u{fffd}[2J") && run.out.contains("B\u{fffd}[2J"), "{run:?}");
}

#[test]
fn saving_to_a_dash_prints_the_record() {
    assert!(between_people(&[], "11-15\nsave -\n").0.out.ends_with("\n1. 11-15 *\n"));
    assert_eq!(Sandbox::new().run(&["play", "--save", "-"]).code, 2);
}

#[test]
fn the_game_can_be_played_in_finnish() {
    let (run, game) = between_people(&["--lang", "fi"], "11-15\n23-19\nperu\nluovuta\n");
    assert_eq!(game, "11-15 1-0");
    assert!(run.out.contains("Valkea luovuttaa. Musta voittaa."), "{run:?}");
}

#[test]
fn a_comment_is_saved_and_keeping_or_saving_says_what_it_cannot_do() {
    let sandbox = Sandbox::new();
    let lines = "11-15\nkeep\ncomment Old Faithful\nkeep\nsave page.html\nrules\n";
    let run = sandbox.run_with_input(&["play", "--white", "human", "--save", "a.pdn"], lines);
    let saved = std::fs::read_to_string(sandbox.path("a.pdn")).unwrap();
    assert!(saved.contains("11-15 {Old Faithful}"), "{saved}");
    assert!(
        run.out.contains("tammi library edit 1 --from") && run.out.contains("tammi learn"),
        "{run:?}"
    );
    assert!(run.err.contains("--to html") && !sandbox.path("page.html").exists(), "{run:?}");
}
