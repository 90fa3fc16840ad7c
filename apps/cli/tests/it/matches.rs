//! `tammi match` and `tammi engine`

use serde_json::{Value, json};

use crate::Sandbox;

const QUICK: [&str; 7] = ["match", "tammi", "level=1,name=Weak", "--nodes", "200", "--games", "8"];

fn result(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    let run = sandbox.run(&[arguments, &["--json"]].concat());
    assert_eq!(run.code, 0, "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn a_match_reports_in_words_and_its_games_pass_the_check() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&[&QUICK[..], &["-o", "match.pdn", "--sprt", "-5,5"]].concat());
    for part in ["Tammi against Weak", "Games: 8", "Elo: +", "undecided", "Weak: ", "ms a move"] {
        assert!(run.out.contains(part), "{part}: {run:?}");
    }
    assert_eq!(sandbox.run(&["check", "match.pdn"]).code, 0);
    let again = sandbox.run(&[&QUICK[..], &["-o", "match.pdn", "--lang", "fi"]].concat());
    assert!(again.err.contains("Jatketaan 8") && again.out.contains("Pelejä: 8"), "{again:?}");
}

#[test]
fn shards_merge_into_the_whole_match() {
    let sandbox = Sandbox::new();
    for (shard, file) in [("1/2", "1.pdn"), ("2/2", "2.pdn")] {
        let part = result(&sandbox, &[&QUICK[..], &["--shard", shard, "-o", file]].concat());
        assert_eq!(part["games"], 4);
    }
    let merged = result(&sandbox, &["match", "--merge", "1.pdn", "2.pdn"]);
    let whole = result(&sandbox, &QUICK);
    assert_eq!(merged["pentanomial"], whole["pentanomial"]);
    assert_eq!(merged["players"][0]["nodes"], whole["players"][0]["nodes"]);
}

#[test]
fn another_build_of_the_same_engine_is_exactly_as_strong() {
    let other = format!("tammi={}", env!("CARGO_BIN_EXE_tammi").replace(',', ",,"));
    let report = result(&Sandbox::new(), &["match", "tammi", &other, "--depth=3", "--games=4"]);
    assert_eq!((&report["pentanomial"], &report["elo"]), (&json!([0, 0, 2, 0, 0]), &json!(0.0)));
}

#[test]
fn a_file_that_is_no_library_is_named_and_a_wrong_call_is_told_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("engine.dll", "not a library");
    let run = sandbox.run(&["match", "tammi,hash=1", "library=engine.dll"]);
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert!(run.err.contains("library=engine.dll could not be started: "), "{run:?}");
    for call in [&["match", "tammi"][..], &["match", "tammi", "cake"], &["match", "--merge"]] {
        assert_eq!(sandbox.run(call).code, 2, "{call:?}");
    }
}

#[test]
fn the_engine_writes_nothing_but_the_protocol() {
    let run = Sandbox::new().run_with_input(&["engine"], "what\nping\nlevel depth=1\ngo think\n");
    let commands: Vec<_> = run.out.lines().flat_map(|line| line.split(' ').next()).collect();
    assert_eq!((&commands[..2], commands.last()), (&["error", "pong"][..], Some(&"done")));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}
