use std::fs;

use crate::Sandbox;

fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    let games =
        r#"[FEN "B:W22:B9"] 9-13 {A <note>.} 22-18 * [Event "Slip"] 22-18 * [FEN "W:W30:B1"] *"#;
    sandbox.write("games.pdn", games);
    sandbox
}

#[test]
fn the_name_of_the_output_chooses_the_format() {
    let sandbox = with_games();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        for source in ["games.pdn", "--fen=B:W22:B9"] {
            assert_eq!(sandbox.run(&["diagram", source, "--size", "100", "-o", name]).code, 0);
            assert!(fs::read(sandbox.path(name)).unwrap().starts_with(magic), "{name}");
        }
    }
}

#[test]
fn a_file_gives_the_chosen_position_of_the_chosen_game() {
    let sandbox = with_games();
    let draws = |choice: &[&str], fen: &str| {
        let run =
            sandbox.run(&[&["diagram", "games.pdn", "--to", "svg", "-o", "-"], choice].concat());
        assert!(run.out.contains(&format!("<title>{fen}</title>")), "{choice:?}");
        run.err
    };
    assert!(draws(&[], "B:W18:B13").contains("--game"));
    draws(&["--ply", "1"], "W:W22:B13");
    assert_eq!(draws(&["--game", "3"], "W:W30:B1"), "");
}

#[test]
fn each_option_of_the_look_changes_the_picture() {
    let sandbox = Sandbox::new();
    let svg =
        |option: &[&str]| sandbox.run(&[&["diagram", "--to=svg", "-o-"], option].concat()).out;
    let plain = svg(&[]);
    for option in ["--flip", "--no-numbers", "--set=home", "--arrow=11-15", "--highlight=14,18"] {
        let changed = svg(&[option]);
        assert!(changed.starts_with("<svg") && changed != plain, "{option}");
    }
}

#[test]
fn a_wrong_call_or_bad_data_writes_nothing() {
    let sandbox = with_games();
    sandbox.write("a.gif", "kept");
    for (arguments, code) in [
        (&["--fen", "B:W40:B1"][..], 1),
        (&["games.pdn", "--game", "2"], 1),
        (&["games.pdn", "--game", "4"], 1),
        (&["games.pdn", "--ply", "3"], 1),
        (&["missing.pdn"], 1),
        (&["games.pdn", "--fen", "B:W22:B9"], 2),
        (&["--arrow", "11-15"], 2),
        (&["--size", "5000"], 2),
        (&["--pace", "NaN"], 2),
    ] {
        let run = sandbox.run(&[&["diagram", "-o", "a.gif"], arguments].concat());
        assert_eq!(run.code, code, "{arguments:?}: {run:?}");
    }
    assert_eq!(fs::read(sandbox.path("a.gif")).unwrap(), b"kept");
    assert_eq!(sandbox.run(&["diagram", "-o", "games.pdn"]).code, 2);
}

#[test]
fn a_page_has_the_sound_games_and_the_others_are_named() {
    let run = with_games().run(&["convert", "games.pdn", "--to", "html", "--lang", "fi"]);
    assert_eq!((run.code, run.out.matches("<article ").count()), (1, 2));
    assert!(run.out.contains("A &lt;note&gt;.") && run.out.contains("Loppuasema"));
    assert!(run.err.contains("22-18"), "{}", run.err);
}
