//! `tammi moves` and `tammi perft`, and what all commands share.

use crate::Sandbox;

#[test]
fn moves_are_listed_with_their_full_paths() {
    let run = Sandbox::new().run(&["moves", "--fen", "B:W6,7,14,15:B2"]);
    assert_eq!((run.code, run.out.as_str()), (0, "2x9x18\n2x11x18\n"));
}

#[test]
fn moves_as_json_have_the_next_position_and_any_winner() {
    for (fen, line) in [
        ("B:W6:B2", r#"{"move": "2x9", "fen": "W:W:B9", "winner": "black"}"#),
        ("W:W5:B20", r#"{"move": "5-1", "fen": "B:WK1:B20", "winner": null}"#),
    ] {
        let out = Sandbox::new().run(&["moves", "--json", "--fen", fen]).out;
        assert_eq!(
            out.parse::<serde_json::Value>().unwrap(),
            line.parse::<serde_json::Value>().unwrap()
        );
    }
}

#[test]
fn perft_gives_the_same_count_on_any_number_of_threads() {
    for threads in ["1", "3"] {
        assert_eq!(Sandbox::new().run(&["perft", "10", "--threads", threads]).out, "18391564\n");
    }
}

#[test]
fn a_wrong_position_is_bad_data_and_is_explained_in_the_chosen_language() {
    let run = Sandbox::new().run(&["moves", "--fen", "B:W22,33:B7", "--lang", "fi"]);
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert_eq!(run.err, "virhe: --fen: Ruutua ”33” ei ole. Ruudut on numeroitu 1–32.\n");
}

#[test]
fn a_wrong_flag_is_a_wrong_call() {
    for call in [
        &["perft", "deep"][..],
        &["perft", "3", "--threads", "0"],
        &["moves", "--lang", "sv"],
        &["castle"],
    ] {
        assert_eq!(Sandbox::new().run(call).code, 2, "{call:?}");
    }
}
