//! What every command does with files and pipes, and the list of one's own games.

use std::{
    fs,
    io::{self, Read, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::Sandbox;

const GAME: &str = "[Event \"?\"]\n1. 11-15 22-18 2. 15x22 25x18 1-0\n\n";

impl Sandbox {
    fn call(&self, line: &str) -> crate::Run {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tammi"));
        command
            .args(line.split(' '))
            .current_dir(self.path(""))
            .env("TAMMI_HOME", self.path("home"));
        command.stdin(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }
}

#[test]
fn no_command_puts_a_picture_a_page_or_nothing_in_the_place_of_games() {
    let sandbox = Sandbox::new();
    sandbox.write("g", GAME);
    for call in [
        "diagram g --to svg -o g",
        "diagram --to png -o g",
        "convert g --to html -o ./g",
        "library export -o g",
        "puzzle g -o g",
        "games -o g",
    ] {
        assert_eq!((sandbox.call(call).code, &*sandbox.read("g")), (1, GAME), "{call}");
    }
    assert!(sandbox.call("puzzle --theme fork -o g").err.contains("g.1.bak"));
    assert_eq!(sandbox.read("g.1.bak"), GAME);
}

#[test]
fn a_format_that_is_asked_for_outranks_the_name() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["convert", "-", "--to", "json", "-o", "a.pdn"], GAME);
    assert!(sandbox.read("a.pdn").contains(r#""version""#));
}

#[test]
fn games_are_never_written_as_pdn_under_the_name_of_a_page() {
    let sandbox = Sandbox::new();
    for call in
        ["library export -o", "play --save", "convert - --to pdn -o", "match tammi tammi -o"]
    {
        let run = sandbox.call(&format!("{call} a.html"));
        assert!(run.code == 1 && run.err.contains("--to html"), "{run:?}");
        assert!(!sandbox.path("a.html").exists());
    }
}

#[test]
fn a_review_in_place_keeps_an_old_encoding_and_what_is_saved_meanwhile() {
    let sandbox = Sandbox::new();
    let name = b"[Black \"\xc8\xe2\xe0\xed\xee\xe2 \xcf\xb8\xf2\xf0\"]";
    sandbox.write("g.pdn", [GAME.repeat(119).as_bytes(), name, GAME.as_bytes()].concat());
    let mut review = sandbox.command("review g.pdn --nodes 500 --json -o g.pdn");
    // It cannot finish first, since it waits when the pipe is full.
    let mut review = review.stdout(Stdio::piped()).spawn().unwrap();
    review.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    sandbox.run_with_input(&["play", "--white", "human", "--save", "g.pdn"], "12-16\n");
    assert!(review.wait_with_output().unwrap().status.success());
    let (text, bytes) = (sandbox.read("g.pdn"), fs::read(sandbox.path("g.pdn")).unwrap());
    assert_eq!(["[Reviewer ", "1. 12-16 *"].map(|it| text.matches(it).count()), [120, 1]);
    assert_eq!(bytes.windows(name.len()).filter(|it| it == name).count(), 1);
}

#[test]
fn a_game_that_is_resumed_goes_on_in_its_place_in_the_save_file() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["play", "--white", "human", "--save", "g.pdn"], "9-14\n");
    sandbox.run_with_input(&["play", "--resume", "--save", "g.pdn"], "22-18\n");
    assert_eq!(["9-14", "22-18"].map(|it| sandbox.read("g.pdn").matches(it).count()), [1, 1]);
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let sandbox = Sandbox::new();
    let closed = || io::pipe().map(|(_, writer)| writer).unwrap();
    sandbox.write("good.pdn", GAME.repeat(300));
    sandbox.write("bad.pdn", GAME.repeat(300) + "9-14 9-14 *");
    for call in ["check --json", "convert --to json", "review --nodes 500", "library import"] {
        for (file, code) in
            [("good.pdn", 0), ("bad.pdn", i32::from(call != "library import")), ("gone.pdn", 1)]
        {
            let status = sandbox.command(&format!("{call} {file}")).stdout(closed()).status();
            assert_eq!(status.unwrap().code(), Some(code), "{call} {file}");
        }
    }
}

#[test]
fn my_games_are_listed_reviewed_and_mined_past_a_damaged_one() {
    let sandbox = Sandbox::new();
    assert!(sandbox.call("review --last").err.contains("no games yet"));
    sandbox.run_with_input(&["play", "--white", "human"], "9-14\n");
    sandbox.write("home/played.pdn", "W:WK2,5,18,29,31:B1,11,15,22,24 2-7 11-16 18x11 0-1");
    sandbox.write("home/games/9999.pdn", "rubbish");
    let list = sandbox.call("games --json");
    let finished = list
        .out
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["finished"] == true);
    assert!(finished.eq([false, true]) && list.err.contains("9999.pdn"), "{list:?}");
    assert!(sandbox.call("review --last --nodes 500 --json").out.contains("9-14"));
    assert_eq!(sandbox.call("review --own --game 2 --nodes 500 --in-place").code, 0);
    assert!(sandbox.call("games 2").out.contains("[Tammi:"));
    assert!(sandbox.call("puzzle --own -o -").out.contains("[Difficulty"));
}

#[test]
fn damaged_progress_is_named_and_kept_and_lessons_go_on() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("home")).unwrap();
    sandbox.write("home/progress.json", "{");
    let run = sandbox.run_with_input(&["learn", "4"], "14x23\n1x28\n2x11\n");
    assert!(run.code == 0 && run.err.contains("progress.json"), "{run:?}");
    assert!(sandbox.call("learn --list").out.contains("[x]  4."));
    assert_eq!(sandbox.read("home/progress.json"), "{");
}

#[test]
fn check_and_convert_read_the_games_in_an_archive() {
    let sandbox = Sandbox::new();
    for (archive, files) in [
        ("a.zip", &[("1.pdn", GAME), ("a.png", ""), ("b/2.pdn", "9-14 9-14 *")][..]),
        ("none.zip", &[]),
    ] {
        let mut zip = zip::ZipWriter::new(fs::File::create(sandbox.path(archive)).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }
    let run = sandbox.call("check a.zip");
    assert_eq!(
        (run.code, &*run.out),
        (1, "a.zip/1.pdn: 1 game, 1 ok\na.zip/b/2.pdn: 1 game, 1 illegal\n")
    );
    assert!(sandbox.call("convert a.zip --to pdn").out.contains("15x22"));
    assert!(sandbox.call("check none.zip").err.contains("no games"));
}

#[test]
fn files_and_folders_may_be_named_in_any_script() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("Väinö象")).unwrap();
    sandbox.write("Väinö象/ä.pdn", GAME);
    for call in [
        "convert Väinö象/ä.pdn --to json -o Väinö象/象.json",
        "library import Väinö象/象.json --db Väinö象/象.sqlite",
        "endgame build --pieces 2 --dir Väinö象",
    ] {
        let run = sandbox.call(call);
        assert_eq!(run.code, 0, "{call}: {run:?}");
    }
    assert!(sandbox.call("library show 1 --db Väinö象/象.sqlite").out.contains("15x22"));
    assert_eq!(sandbox.call("endgame verify --dir Väinö象").code, 0);
}
