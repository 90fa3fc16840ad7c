use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::Sandbox;

const GAMES: &str = r#"
[Event "Club night"] [Date "1999.05.01"] [Black "Pelaaja Ä"] [White "Player B"]
11-15 23-19 {Usual.} (22-18) 8-11 22-17 1-0
[Event "Open"] [Black "Player B"] [White "Player C"] 11-15 22-17 8-11 23-19 4-8 1/2-1/2
[Event "Slip"] 11-15 22-18 9-13 *
[Event "Open"] [Black "Player B"] [White "Player C"] 11-15 22-17 8-11 23-19 4-8 1/2-1/2
"#;

fn filled() -> Sandbox {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run_with_input(&["library", "import", "-"], GAMES).code, 0);
    sandbox
}

/// The lines of JSON that a command prints.
fn ask(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    let run = sandbox.run(&[&["library"], arguments, &["--json"]].concat());
    assert_eq!(run.code, 0, "{run:?}");
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ids(sandbox: &Sandbox, conditions: &[&str]) -> Vec<u64> {
    let games = ask(sandbox, &[&["search"], conditions].concat());
    games.iter().map(|game| game["id"].as_u64().unwrap()).collect()
}

#[test]
fn an_import_counts_on_standard_output_and_lists_rejects_on_standard_error() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    let run = sandbox.run(&["library", "import", "games.pdn", "--db", "new/my.db", "--json"]);
    let counts: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(["added", "duplicates", "rejected"].map(|name| &counts[name]), [2, 1, 1]);
    assert!(run.err.starts_with("games.pdn, game 3: ") && run.err.contains("15x22"), "{run:?}");
    assert_eq!((run.code, ids(&sandbox, &["--db", "new/my.db"])), (0, vec![1, 2]));
}

#[test]
fn an_import_fails_if_a_file_is_unreadable_or_no_game_is_usable() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    let run = sandbox.run(&["library", "import", "missing.pdn", "games.pdn"]);
    assert!(run.code == 1 && run.err.contains("missing.pdn") && run.out.contains("2 added"));
    assert_eq!(sandbox.run_with_input(&["library", "import", "-"], "22-18 *").code, 1);
}

#[test]
fn a_search_prints_one_line_a_game_for_every_kind_of_condition() {
    let sandbox = filled();
    let both = "B:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15";
    let cases: [(&[&str], &[u64]); 10] = [
        (&["--player", "PELAAJA ä"], &[1]),
        (&["--black", "player b"], &[2]),
        (&["--white", "player b"], &[1]),
        (&["--event", "club"], &[1]),
        (&["--year", "-2000"], &[1]),
        (&["--result", "draw"], &[2]),
        (&["--opening", "old fourteenth"], &[2]),
        (&["--material", "3v3"], &[]),
        (&["--fen", both], &[1, 2]),
        (&["--sort", "recent", "--limit", "1"], &[2]),
    ];
    for (conditions, expected) in cases {
        assert_eq!(ids(&sandbox, conditions), expected, "{conditions:?}");
    }
    let expected = json!({
        "id": 1, "black": "Pelaaja Ä", "white": "Player B", "event": "Club night", "date": "1999.05.01",
        "year": 1999, "result": "1-0", "opening": "Old Faithful", "plies": 4, "ply": 4,
    });
    assert_eq!(ask(&sandbox, &["search", "--fen", both])[0], expected);
    assert_eq!(sandbox.run(&["library", "search"]).out.lines().count(), 2);
    assert_eq!(sandbox.run(&["library", "search", "--count"]).out, "2\n");
}

#[test]
fn the_explorer_gives_moves_results_opening_and_ballot() {
    let sandbox = filled();
    let expected = json!([{
        "move": "11-15", "games": 2, "black_wins": 1, "draws": 1, "white_wins": 0, "opening": "Old Faithful",
    }]);
    assert_eq!(ask(&sandbox, &["explore"])[0]["moves"], expected);
    let later = &ask(&sandbox, &["explore", "11-15", "22-17 8-11 23-19", "4-8"])[0];
    assert_eq!(later["opening"], "Old Fourteenth");
    assert_eq!(later["ballot"]["moves"], json!(["11-15", "22-17", "8-11"]));
    let finnish = sandbox.run(&["library", "explore", "11-15", "--lang", "fi"]).out;
    assert!(finnish.starts_with("Avaus: Old Faithful\n2 peliä\n"), "{finnish}");
}

#[test]
fn an_export_holds_the_games_whole_and_never_replaces_the_library() {
    let sandbox = filled();
    sandbox.run(&["library", "export", "--event", "club", "-o", "club.pdn"]);
    let exported = fs::read_to_string(sandbox.path("club.pdn")).unwrap();
    assert!(exported.contains("{Usual.} (1... 22-18)"), "{exported}");
    assert_eq!(sandbox.run(&["library", "show", "1"]).out, exported);

    assert_eq!(sandbox.run(&["library", "export", "-o", "home/./library.sqlite"]).code, 1);
    assert_eq!(ask(&sandbox, &["import", "club.pdn"])[0]["duplicates"], 1);
}

#[test]
fn games_can_be_edited_replaced_and_deleted() {
    let sandbox = filled();
    let code = |arguments: &[&str]| sandbox.run(&[&["library"], arguments].concat()).code;
    assert_eq!(code(&["edit", "1", "--tag", "black=A=B", "--remove-tag", "Event"]), 0);
    let edited = &ask(&sandbox, &["search"])[0];
    assert_eq!((&edited["black"], &edited["event"]), (&json!("A=B"), &Value::Null));

    sandbox.write("one.pdn", "9-14 0-1");
    sandbox.write("two.pdn", "9-14 0-1 9-13 *");
    assert_eq!(code(&["edit", "2", "--from", "two.pdn"]), 1);
    assert_eq!(code(&["edit", "2", "--tag", "FEN=B:W22:B9"]), 1);
    assert_eq!([code(&["edit", "2"]), code(&["edit", "2", "--tag", "Result=won"])], [2, 2]);
    assert_eq!(code(&["edit", "2", "--from", "one.pdn"]), 0);
    assert_eq!([code(&["delete", "1", "7"]), code(&["delete", "1"])], [1, 0]);
    assert_eq!(ids(&sandbox, &["--result", "white"]), ids(&sandbox, &[]));
}

#[test]
fn a_name_cannot_steer_the_terminal_or_break_its_line() {
    let sandbox = filled();
    sandbox.run(&["library", "edit", "1", "--tag", "Black=a\u{1b}[2J\nb"]);
    let listing = sandbox.run(&["library", "search"]).out;
    assert!(!listing.contains('\u{1b}') && listing.lines().count() == 2, "{listing}");
}

#[test]
fn a_missing_or_foreign_library_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    let missing = sandbox.run(&["library", "search", "--db", "typo.db"]);
    assert_eq!((missing.code, &*missing.err), (1, "error: typo.db: there is no library here\n"));
    assert!(!sandbox.path("typo.db").exists());

    let foreign = sandbox.run(&["library", "import", "games.pdn", "--db", "games.pdn"]);
    assert_eq!(foreign.err, "error: games.pdn: this is not a Tammi library\n");
    assert_eq!(fs::read_to_string(sandbox.path("games.pdn")).unwrap(), GAMES);
}

#[test]
fn a_killed_import_leaves_a_sound_library_and_the_next_adds_the_rest() {
    const COUNT: u64 = 300;
    let (sandbox, note) = (Sandbox::new(), "note ".repeat(2000));
    let game = |round| format!("[Round \"{round}\"] 11-15 {{{note}}} 1-0\n");
    let games: String = (0..COUNT).map(game).collect();
    let mut import = Command::new(env!("CARGO_BIN_EXE_tammi"));
    import.args(["library", "import", "-"]).env("TAMMI_HOME", sandbox.path("home"));
    let mut import = import.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();

    // The reject shows that it has read past the games. Its input stays open, so it cannot finish.
    let mut input = import.stdin.take().unwrap();
    write!(input, "{games}[Round \"?\"] 22-18 *\n{}", game(0).repeat(50)).unwrap();
    BufReader::new(import.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    import.kill().unwrap();
    import.wait().unwrap();

    assert_eq!(sandbox.run(&["library", "verify"]).code, 0);
    let kept = ids(&sandbox, &[]).len() as u64;
    assert!((1..COUNT).contains(&kept), "{kept}");
    sandbox.write("games.pdn", games);
    let again = &ask(&sandbox, &["import", "games.pdn"])[0];
    assert_eq!([&again["added"], &again["duplicates"]], [COUNT - kept, kept]);
}
