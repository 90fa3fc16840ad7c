//! `tammi review`, `tammi puzzle` and `tammi learn`

use std::fs;

use serde_json::{Value, json};

use crate::Sandbox;

/// White's first move allows a two-for-one.
const SHOT: &str =
    "[FEN \"W:W21,23,27,29:B6,10,15,16\"]\n1... 27-24 {Mine.} 2. 15-19 24x15 3. 10x26 1-0\n\n";
const REVIEW: [&str; 4] = ["review", "games.pdn", "--nodes", "20000"];

fn with_games(pdn: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", pdn);
    sandbox
}

#[test]
fn a_review_is_a_line_of_english_json_for_each_game() {
    let run = with_games(&format!("{SHOT}1. 11-15 1-2 *"))
        .run(&[&REVIEW[..], &["--json", "--lang", "fi"]].concat());
    let lines: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = &lines[0]["moves"][0];
    assert_eq!(
        (&first["ply"], &first["move"], &first["verdict"]),
        (&json!(1), &json!("27-24"), &json!("blunder"))
    );
    assert_eq!(first["reason"], "allows a two-for-one: 15-19 24x15 10x19x26");
    assert!(
        first["better"].is_string()
            && lines[0]["moves"][2]["verdict"] == "forced"
            && lines[0]["losing_move"] == 1
    );
    assert!(run.code == 1 && lines[1]["error"].is_string(), "{run:?}");
}

#[test]
fn reviewing_one_game_in_place_keeps_the_others_and_the_users_notes() {
    let sandbox = with_games(&format!("{SHOT}{SHOT}1. 11-15 1-2 *\n"));
    let run = sandbox.run(&[&REVIEW[..], &["--game", "2", "-o", "games.pdn"]].concat());
    assert!(run.code == 0 && run.out.contains("lost it for White: 1... 27-24??"), "{run:?}");
    let saved = fs::read_to_string(sandbox.path("games.pdn")).unwrap();
    assert_eq!(
        ["Mine.", "[Reviewer ", "11-15 1-2"].map(|part| saved.matches(part).count()),
        [2, 1, 1]
    );

    let rest =
        sandbox.run(&[&REVIEW[..], &["--resume", "-o", "page.html", "--lang", "fi"]].concat());
    assert!(rest.out.contains("Peli 1") && !rest.out.contains("Peli 2"), "{rest:?}");
    assert!(fs::read_to_string(sandbox.path("page.html")).unwrap().contains("Vakava virhe"));
    assert!(sandbox.run(&[&REVIEW[..], &["--game", "9"]].concat()).err.contains("no game 9"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_review_saves_what_it_has_done_and_loses_no_game() {
    use std::{io::Read, process};
    let sandbox = with_games(&SHOT.repeat(400));
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_tammi"));
    command
        .args(REVIEW)
        .args(["--json", "-o", "games.pdn"])
        .current_dir(sandbox.path(""))
        .env("TAMMI_HOME", sandbox.path("home"));
    // It cannot finish first, since it waits when the pipe is full.
    let mut child =
        command.stdout(process::Stdio::piped()).stderr(process::Stdio::null()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
    let saved = fs::read_to_string(sandbox.path("games.pdn")).unwrap();
    assert!(
        saved.matches("Mine.").count() == 400
            && (1..400).contains(&saved.matches("[Reviewer ").count())
    );
}

#[test]
fn trying_again_explains_a_wrong_move_and_takes_the_hint() {
    let run = with_games(SHOT)
        .run_with_input(&[&REVIEW[..], &["--try", "white"]].concat(), "27-24\nhint\nnext\n");
    for words in
        ["Find something better", "27-24 allows a two-for-one", "Try 2", "no more mistakes"]
    {
        assert!(run.out.contains(words), "{words}: {run:?}");
    }
}

#[test]
fn lessons_explain_refused_moves_and_are_ticked_off() {
    let sandbox = Sandbox::new();
    let run = sandbox.run_with_input(&["learn", "4"], "1-5\n14x23\n1x28\n2x11\n");
    assert!(
        run.err.contains("compulsory")
            && run.out.contains("Three in one move!")
            && run.out.contains("== Crowning"),
        "{run:?}"
    );
    assert!(
        sandbox
            .run(&["learn", "--list", "--lang", "fi"])
            .out
            .contains("[x]  4. Syöminen on pakollista")
    );
    assert_eq!(sandbox.run(&["learn", "99"]).code, 1);
}

#[test]
fn puzzles_are_written_as_a_set_that_can_be_played() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["puzzle", "--theme", "fork", "-o", "forks.pdn"]).code, 0);
    let pdn = fs::read(sandbox.path("forks.pdn")).unwrap();
    let game = tammi_pdn::Reader::new(&pdn[..]).next().unwrap().unwrap().record().game();
    let typed: String = game.moves().iter().step_by(2).map(|mv| format!("{mv}\n")).collect();
    let run = sandbox.run_with_input(&["puzzle", "forks.pdn", "--number", "1"], typed);
    assert!(run.out.contains("Solved! Theme: Fork.") && run.out.contains("Your rating"), "{run:?}");
    assert!(sandbox.run(&["puzzle", "--own"]).err.contains("No puzzles"));
    assert_eq!(sandbox.run(&["puzzle", "forks.pdn", "-o", "forks.pdn"]).code, 1);
}

#[test]
fn a_worksheet_has_the_puzzles_asked_for_and_the_answers_after_them() {
    let sandbox = Sandbox::new();
    let flags = [
        "puzzle",
        "--theme",
        "fork",
        "--difficulty",
        "easy",
        "--max",
        "7",
        "--seed",
        "1",
        "--lang",
        "fi",
        "-o",
    ];
    for name in ["sheet.html", "sheet.pdn"] {
        assert_eq!(sandbox.run(&[&flags[..], &[name]].concat()).code, 0);
    }
    let [page, pdn] =
        ["sheet.html", "sheet.pdn"].map(|name| fs::read_to_string(sandbox.path(name)).unwrap());
    let (puzzles, answers) = page.split_once("Vastaukset").unwrap();
    assert_eq!([puzzles.matches("<figure>").count(), answers.matches("<li>").count()], [7, 7]);
    for entry in tammi_pdn::Reader::new(pdn.as_bytes()) {
        let game = entry.unwrap().record().game();
        assert!(
            puzzles.contains(&game.start().to_string())
                && answers.contains(&format!("<li>{}, ", game.moves()[0]))
        );
    }
    assert_eq!(pdn.matches("[Theme \"fork\"]").count(), 7);
}

#[test]
fn each_learner_has_their_own_lessons_and_games() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["learn", "5"], "26-30\n");
    let added =
        sandbox.run(&["learner", "--add", "Aino", "--experience", "new", "--without", "warnings"]);
    assert!(
        added.out.contains("* Aino\n    Level 1. Lessons done: 0 of")
            && !added.out.contains("warnings"),
        "{added:?}"
    );
    sandbox.run_with_input(&["play", "--seed", "1"], "11-15\n");
    assert_eq!(sandbox.run(&["games"]).out.lines().count(), 1);
    assert!(!sandbox.run(&["learn", "--list"]).out.contains("[x]"));

    assert_eq!(sandbox.run(&["learner", "Eero"]).code, 1);
    assert!(sandbox.run(&["learner", "player 1"]).out.contains("* Player 1"));
    assert!(sandbox.run(&["learn", "--list"]).out.contains("[x]  5."));
    assert_eq!(sandbox.run(&["games"]).out, "");
}

#[test]
fn the_coach_warns_hints_in_steps_and_knows_the_house_rules() {
    let flags = ["play", "--coach", "--seed", "1", "--fen", "B:W19,21,22,24-32:B1-10,12,15"];
    let run =
        Sandbox::new().run_with_input(&flags, "15-18\nundo\nhint\nhint\nhint\nhuff\n15-18\n\n");
    let mut rest = &run.out[..];
    for words in [
        "Wait! That loses a piece: 22x15.",
        "Took back",
        "Ask again",
        "Move the piece on",
        "Try ",
        "Wait!",
        "plays 22x15",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("{words}: {run:?}")).1;
    }
    assert!(run.err.contains("Huffing belongs to another kind of checkers"), "{run:?}");
    let flown = Sandbox::new().run_with_input(&["play", "--fen", "B:W32:BK4"], "4-22\n");
    assert!(flown.out.contains("Kings fly in another kind of checkers"), "{flown:?}");
    let odds = Sandbox::new().run_with_input(&["play", "--odds", "2"], "fen\n");
    assert!(odds.out.contains("W21,22,23,24,25,26,27,28,30,31:"), "{odds:?}");
}
