use std::fs;

use crate::Sandbox;

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "fish", "zsh"] {
        let run = Sandbox::new().run(&["--completions", shell]);
        assert_eq!(run.code, 0, "{run:?}");
        assert!(run.out.contains("puzzle") && run.out.contains("eleven-man"), "{shell}");
    }
    let run = Sandbox::new().run(&["--completions=dos"]);
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("zsh"), "{run:?}");
}

#[test]
fn each_command_has_a_man_page() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["--man-pages", "man/man1"]).code, 0);
    let page = |name: &str| fs::read_to_string(sandbox.path("man/man1").join(name)).unwrap();
    assert!(page("tammi.1").contains(r"tammi\-play(1)"));
    assert!(page("tammi-library-search.1").contains(r"\-\-player"));

    sandbox.write("file", "");
    let run = sandbox.run(&["--man-pages", "file"]);
    assert!(run.code == 1 && run.err.starts_with("error: file: "), "{run:?}");
}

#[test]
fn the_help_and_the_answer_to_a_wrong_call_are_in_finnish() {
    let run = |words: &str| Sandbox::new().run(&Vec::from_iter(words.split(' ')));
    let help = run("puzzle --help --lang fi");
    for words in
        ["Käyttö: tammi puzzle [VALITSIMET]", "--theme <AIHE>", "[vaihtoehdot:", "Näytä ohje"]
    {
        assert!(help.code == 0 && help.out.contains(words), "{words}: {help:?}");
    }
    for (call, words) in [
        ("--level 11", "arvo ”11” ei kelpaa kohtaan --level <1..10>: luku 11 ei ole välillä"),
        ("pley", "samantapai"),
        ("puzzle --them fork", "vinkki: samantapainen argumentti on '--theme'"),
        ("puzzle --theme x", "[vaihtoehdot: jump, "),
        ("perft", "pakolliset argumentit puuttuvat"),
        ("learn 1 --list", "eivät käy yhdessä"),
        ("match tammi,level=0 tammi", "tarvitaan kokonaisluku väliltä 1–10 eikä ”0”"),
        ("play --clock x", "anna minuutit"),
    ] {
        let run = run(&format!("{call} --lang=fi"));
        assert!(
            run.code == 2 && run.err.starts_with("virhe: ") && run.err.contains(words),
            "{run:?}"
        );
        assert!(run.err.contains("Lisätietoja: --help") && !run.err.contains("Usage"), "{run:?}");
    }
}
