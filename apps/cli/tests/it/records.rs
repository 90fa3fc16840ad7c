//! `tammi check` and `tammi convert`

use std::fs;

use serde_json::{Value, json};

use crate::Sandbox;

const GOOD: &str = "[Event \"Good\"]\n1. 11-15 {A note} 23-19 (22-18) 1-0\n\n";
const BAD: &str = "[Event \"Bad\"]\n1. 11-15 22-18 2. 9-13 24-19 0-1\n\n";

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn contents(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
fn check_prints_one_line_of_json_for_each_game() {
    let run = Sandbox::new().run_with_input(
        &["check", "-", "--json", "--lang", "fi"],
        [BAD, GOOD, "[GameType \"20\"]"].concat(),
    );
    let mut games = lines(&run.out);
    let mends = games[0]["error"].as_object_mut().unwrap().remove("mends").unwrap();
    assert!(mends[0]["ply"].is_u64() && mends[0]["move"].is_string(), "{mends}");
    assert_eq!(
        games[0],
        json!({
            "file": "-", "game": 1, "status": "illegal", "plies": 2, "result": "0-1", "warnings": [],
            "final_fen": "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15",
            "error": {
                "ply": 3, "move": "9-13", "line": 2, "column": 19, "legal_moves": ["15x22"],
                "message": "a capture is compulsory: 15x22",
            },
        })
    );
    assert_eq!((&games[1]["status"], &games[1]["error"]), (&json!("ok"), &Value::Null));
    assert_eq!((&games[2]["status"], &games[2]["final_fen"]), (&json!("unsupported"), &json!("")));
    assert_eq!((run.code, run.err.as_str()), (1, ""));
}

#[test]
fn check_points_at_the_place_and_lists_the_legal_moves() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdn", [GOOD, BAD].concat());
    let run = sandbox.run(&["check", "a.pdn"]);
    assert_eq!((run.code, run.out.as_str()), (1, "a.pdn: 2 games, 1 ok, 1 illegal\n"));
    for part in [
        "a.pdn:5:19: error: game 2, ply 3 (9-13)",
        "5 | 1. 11-15 22-18 2. 9-13",
        "  |                   ^^^^\n",
        "legal moves: 15x22",
    ] {
        assert!(run.err.contains(part), "{part} in {}", run.err);
    }
    assert!(
        sandbox.run(&["check", "a.pdn", "--lang", "fi"]).err.contains("sallitut siirrot: 15x22")
    );
}

#[test]
fn a_warning_does_not_fail_the_check_and_cannot_steer_the_terminal() {
    let long_line = format!("{{{}}} 11-15 \u{1b}c\u{9b}word 23-19 {{{0}}}", "ä".repeat(999));
    let run = Sandbox::new().run_with_input(&["check", "-"], long_line);
    assert_eq!((run.code, run.out.as_str()), (0, "-: 1 game, 1 ok, 1 warning\n"));
    assert!(run.err.contains("-:1:1009") && run.err.len() < 500, "{}", run.err);
    assert!(!run.err.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn a_file_that_cannot_be_checked_is_named_and_the_rest_are_checked() {
    let sandbox = Sandbox::new();
    sandbox.write("good.pdn", GOOD);
    sandbox.write("empty.pdn", "");
    for (name, reason) in [("missing.pdn", "no such file"), ("empty.pdn", "no games"), (".", "")] {
        let run = sandbox.run(&["check", name, "good.pdn"]);
        assert_eq!((run.code, run.out.as_str()), (1, "good.pdn: 1 game, 1 ok\n"));
        assert!(run.err.contains(&format!("{name}: ")) && run.err.contains(reason), "{run:?}");
    }
    assert_eq!(sandbox.run(&["check"]).code, 2);
}

#[test]
fn convert_goes_there_and_back() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdn", GOOD);
    let run = sandbox.run(&["convert", "a.pdn", "a.pdn", "--to", "json", "-o", "a.json"]);
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, "", ""));
    let game =
        "[Event \"Good\"]\n[Result \"1-0\"]\n\n1. 11-15 {A note} 1... 23-19 (1... 22-18) *\n";
    assert_eq!(sandbox.run(&["convert", "a.json", "--to", "pdn"]).out, [game, game].join("\n"));

    assert_eq!(sandbox.run(&["convert", "a.pdn", "--to", "pdn", "-o", "a.pdn"]).code, 0);
    assert_eq!(contents(&sandbox, "a.pdn"), game);
}

#[test]
fn convert_carries_a_bad_game_through_and_says_so() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .run_with_input(&["convert", "-", "--to", "json", "-o", "a.json"], [BAD, GOOD].concat());
    assert!(run.code == 1 && run.err.contains("game 1 was copied as it stands"), "{run:?}");
    assert!(sandbox.run(&["convert", "a.json", "--to", "pdn"]).out.starts_with(BAD));
}

#[test]
fn a_failed_conversion_leaves_the_output_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("good.pdn", GOOD);
    sandbox.write("bad.pdn", BAD);
    sandbox.write("notes.txt", "no games here");
    sandbox.write("out", "precious");
    for inputs in
        [&["good.pdn", "missing.pdn"][..], &["good.pdn", "notes.txt"], &["bad.pdn"], &["out"]]
    {
        let run = sandbox.run(&[&["convert", "--to", "json", "-o", "out"], inputs].concat());
        assert_eq!((run.code, contents(&sandbox, "out").as_str()), (1, "precious"), "{inputs:?}");
    }
    let run = sandbox.run(&["convert", "good.pdn", "notes.txt", "--to", "pdn", "-o", "new"]);
    assert!(run.code == 1 && run.err.contains("notes.txt: game 1 was left out"), "{run:?}");
    assert!(contents(&sandbox, "new").contains("Good"));
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 5, "no temporary file is left");
}

#[test]
fn a_reviewed_game_printed_as_a_book_reads_back_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdn", GOOD);
    let review = |to| sandbox.run(&["review", "a.pdn", "--nodes", "500", "--to", to]).out;
    let book = review("text");
    assert!(book.contains("A) "), "{book}");
    assert_eq!(sandbox.run_with_input(&["convert", "-", "--to", "pdn"], book).out, review("pdn"));
    assert_eq!(sandbox.run(&["convert", "a.pdn", "--to", "text", "-o", "a.pdn"]).code, 1);
}

#[test]
fn checkerboard_gets_variations_as_text_and_the_original_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdn", GOOD);
    let to = |to| {
        sandbox
            .run(&["convert", "a.pdn", "--to", to, "--dialect", "checkerboard", "-o", "a.pdn"])
            .code
    };
    assert_eq!((to("json"), to("pdn"), &*contents(&sandbox, "a.pdn.1.bak")), (2, 0, GOOD));
    let json = sandbox.run(&["convert", "a.pdn", "--to", "json"]).out;
    assert!(json.contains("22-18") && !json.contains("variations"), "{json}");
}

#[test]
fn json_offers_mends_and_holds_no_control_for_the_terminal() {
    let (sandbox, name) = (Sandbox::new(), "a\u{9b}2J.pdn");
    sandbox.write(name, "[Black \"A\u{9b}2J\"] 9-14 * 11-15 22-18 15x22 25x81 *");
    let checked = sandbox.run(&["check", "--json", name]).out;
    let mend = &lines(&checked)[1]["error"]["mends"][0];
    assert_eq!((&mend["ply"], &mend["move"]), (&json!(4), &json!("25x18")));

    sandbox.run(&["library", "import", name]);
    let found = sandbox.run(&["library", "search", "--json"]).out;
    assert_eq!(lines(&found)[0]["black"], "A\u{9b}2J");
    assert!(!checked.contains('\u{9b}') && !found.contains('\u{9b}'));
}
