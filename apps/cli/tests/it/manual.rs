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
