use std::fs;

use serde_json::{Value, json};

use crate::Sandbox;

const TWO_KINGS: &str = "B:WK1:BK29,K30";

fn with_three_pieces() -> Sandbox {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["endgame", "build", "--pieces", "3", "--dir", "tables"]);
    assert!(run.code == 0 && run.out.starts_with("Built 48 tables"), "{run:?}");
    sandbox
}

fn probe(sandbox: &Sandbox, fen: &str, more: &[&str]) -> crate::Run {
    sandbox.run(&[&["endgame", "probe", "--dir", "tables", "--fen", fen], more].concat())
}

#[test]
fn a_probe_gives_the_outcome_the_plies_and_the_best_move() {
    let sandbox = with_three_pieces();
    for (fen, expected) in [
        ("B:W18:B14", json!(["win", 1, "14x23"])),
        ("W:W5:B1", json!(["loss", 0, null])),
        ("B:WK32:BK1", json!(["draw", null, "1-5"])),
    ] {
        let answer: Value = serde_json::from_str(&probe(&sandbox, fen, &["--json"]).out).unwrap();
        assert_eq!(json!([answer["outcome"], answer["plies"], answer["best"]]), expected);
    }
}

#[test]
fn a_probe_says_how_long_each_move_takes_and_when_the_count_runs_out() {
    let sandbox = with_three_pieces();
    let fresh = probe(&sandbox, TWO_KINGS, &[]).out;
    assert!(fresh.starts_with("Black wins in ") && !fresh.contains("40-move"), "{fresh}");
    assert_eq!(fresh.matches("  wins in ").count(), 3);
    let late = probe(&sandbox, TWO_KINGS, &["--quiet-plies", "70"]).out;
    assert!(late.contains("With 10 plies left") && late.contains("not within the 40-move rule"));
    let finnish = probe(&sandbox, TWO_KINGS, &["--quiet-plies", "79", "--lang", "fi"]).out;
    assert!(finnish.starts_with("Musta voittaa") && finnish.contains("Voittoon ei ehdi"));
}

#[test]
fn the_first_probe_makes_the_small_tables_and_a_larger_one_says_how_to_get_them() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["endgame", "probe", "--fen", "B:WK1:BK29,K30,K31"]);
    assert!(run.code == 0 && run.out.starts_with("Black wins in"), "{run:?}");
    let run = sandbox.run(&["endgame", "probe", "--fen", "B:WK1,K2:BK29,K30,K31"]);
    assert!(run.code == 1 && run.err.contains("run: tammi endgame build --pieces 5"), "{run:?}");
}

#[test]
fn a_damaged_table_is_named_by_every_command_until_a_build_mends_it() {
    let sandbox = with_three_pieces();
    let verify = || sandbox.run(&["endgame", "verify", "--dir", "tables"]);
    assert_eq!(verify().out, "48 tables are right in all 598 560 positions.\n");
    let name = "0m2k-0m1k.outcome";
    let path = sandbox.path("tables").join(name);
    fs::write(&path, &fs::read(&path).unwrap()[..50]).unwrap();
    let stats = sandbox.run(&["endgame", "stats", "--dir", "tables"]);
    for run in [verify(), stats, probe(&sandbox, TWO_KINGS, &["--json"])] {
        assert!(run.code == 1 && run.err.contains(&format!("{name} is damaged: it is cut off")));
    }
    let build = sandbox.run(&["endgame", "build", "--pieces", "3", "--dir", "tables"]);
    assert!(build.out.starts_with("Built 1 table in") && build.err.contains(name), "{build:?}");
    assert_eq!(verify().code, 0);
}

#[test]
fn stats_count_each_ending() {
    let sandbox = with_three_pieces();
    let out = sandbox.run(&["endgame", "stats", "--dir", "tables"]).out;
    let row = out.lines().find(|line| line.starts_with("0m1k-0m1k")).unwrap();
    assert!(row.split_whitespace().skip(1).take(5).eq(["992", "230", "108", "654", "11"]), "{row}");
    assert_eq!(
        sandbox.run(&["endgame", "stats", "--dir", "tables", "--json"]).out.lines().count(),
        48
    );
}

#[test]
fn nothing_to_verify_is_a_failed_check_and_too_many_pieces_a_wrong_call() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["endgame", "verify"]).code, 1);
    assert_eq!(sandbox.run(&["endgame", "build", "--pieces", "9"]).code, 2);
}

#[test]
fn a_build_says_what_it_takes_and_what_cannot_fit_is_refused_with_what_would() {
    let sandbox = Sandbox::new();
    let build = |more: &[&str]| sandbox.run(&[&["endgame", "build", "--dir", "t"], more].concat());
    let run = build(&["--pieces", "8", "--per-side", "4", "--memory", "0,5"]);
    assert!(run.code == 1 && run.err.contains("may use only 512.0 MiB"), "{run:?}");
    assert!(run.err.contains("(--pieces ") && !sandbox.path("t").exists(), "{run:?}");
    assert_eq!(build(&["--pieces", "4", "--memory", "0"]).code, 2);
    let run = build(&["--pieces", "4", "--per-side", "2", "--sliced", "--memory", "0.06"]);
    assert!(run.code == 0 && run.err.contains("MiB of memory and about"), "{run:?}");
    let verify = || sandbox.run(&["endgame", "verify", "--dir", "t"]);
    assert_eq!(verify().code, 0);
    fs::remove_file(sandbox.path("t/slices/1m1k-1m1k.0-0.slice")).unwrap();
    assert!(verify().err.contains("build --pieces 4 --dir t --sliced"));
}

#[test]
fn the_listed_slices_can_be_built_by_one_program_each() {
    let sandbox = Sandbox::new();
    let list = || sandbox.run(&["endgame", "build", "--pieces", "2", "--list"]).out;
    assert_eq!(list(), "1 0m1k-0m1k.0-0\n2 1m0k-0m1k.0-0\n3 1m0k-1m0k.0-0\n");
    for line in list().lines() {
        let run = sandbox.run(&["endgame", "build", "--slice", &line[2..]]);
        assert!(run.out.starts_with(&format!("Built {} in", &line[2..])), "{run:?}");
    }
    assert_eq!(list(), "");
}
