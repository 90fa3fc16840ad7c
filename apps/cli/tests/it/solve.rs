//! `tammi solve`

use serde_json::{Value, json};

use crate::Sandbox;

/// With a folder of no tables, so that none is built.
fn solve(arguments: &[&str]) -> String {
    let run = Sandbox::new().run(&[&["solve", "--endgame", "."], arguments].concat());
    assert_eq!(run.code, 0, "{run:?}");
    run.out
}

fn solved(arguments: &[&str]) -> Value {
    serde_json::from_str(&solve(&[&["--json"], arguments].concat())).unwrap()
}

#[test]
fn a_proof_comes_with_its_line_and_its_only_moves() {
    let call = ["--fen", "W:W22,26:B14", "--nodes", "300000"];
    assert!(solve(&call).starts_with("Proved: White wins. The key is "));
    let report = solved(&["--fen", "B:W23:B15", "--nodes", "300000"]);
    assert_eq!(
        (&report["outcome"], report["moves"].as_array().unwrap().len()),
        (&json!("loss"), 2)
    );
    let report = solved(&["--fen", "W:W27:B15", "--nodes", "300000"]);
    assert_eq!((&report["outcome"], &report["best"]), (&json!("win"), &json!("27-23")));
    assert_eq!(
        (&report["steps"][0]["only"], &report["second_solutions"]),
        (&json!(true), &json!([]))
    );
}

#[test]
fn what_is_not_proved_has_a_move_and_no_outcome() {
    let report = solved(&["--nodes", "50000"]);
    assert!(report["outcome"].is_null() && report["best"] == report["moves"][0], "{report}");
    assert!(solve(&["--nodes", "50000"]).starts_with("Not proved. The best move found is "));
}

#[test]
fn a_game_that_is_over_has_an_outcome_and_no_move() {
    let report = solved(&["--fen", "B:W32:B28"]);
    assert_eq!((&report["outcome"], &report["best"]), (&json!("loss"), &Value::Null));
}
