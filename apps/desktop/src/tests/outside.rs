//! The outside engine here is this test program, run again.

use std::{env, io, process};

use egui::Key;
use tammi_core::Side;

use super::Window;

#[test]
#[ignore = "the other tests run this as an engine"]
fn engine() {
    let has = |word: &str| env::args().any(|argument| argument == word);
    println!();
    if has("as-engine") {
        let orders = b"set-param name=tables value=false\nset-param name=hash value=1\n";
        tammi_arena::hub::serve(io::Read::chain(&orders[..], io::stdin().lock()), io::stdout())
            .unwrap();
        process::exit(0);
    } else if has("as-cheat") {
        println!("id name=Cheat\nwait\nready");
        for _ in io::stdin().lines().map(Result::unwrap).filter(|line| line.starts_with("go")) {
            println!("done move=1-32");
        }
    }
}

fn choose(mode: &str, ticks: &[&str]) -> Window {
    let mut window = Window::with_settings(super::AGAINST_THE_ENGINE);
    window.menu("Game", "Outside engine");
    window.fill("File", env::current_exe().unwrap().to_str().unwrap());
    window
        .fill("Arguments", &format!("--ignored --exact tests::outside::engine --nocapture {mode}"));
    ticks.iter().for_each(|label| window.click(label));
    window.click("Done");
    window.until("the engine to start", |window| !window.shows("Starting"));
    window.settle();
    window
}

fn plies(window: &Window) -> usize {
    window.harness.state().model.session().game().moves().len()
}

#[test]
fn an_outside_opponent_replies_and_is_named_in_the_record() {
    let mut window = choose("as-engine", &[]);
    window.type_moves("11-15");
    window.until("the reply", |window| plies(window) == 2);
    let name = concat!("Tammi ", env!("CARGO_PKG_VERSION"));
    window.expect(name);
    assert_eq!(window.harness.state().model.session().guest_name(Side::White), Some(name));
}

#[test]
fn when_the_opponent_fails_the_reason_is_shown_and_tammi_plays_on() {
    let mut window = choose("as-cheat", &[]);
    window.type_moves("11-15");
    window.until("Tammi's reply", |window| plies(window) == 2);
    window.expect("Cheat played an illegal move: 1-32 is not legal");
}

#[test]
fn an_outside_analyst_gives_a_line_that_can_be_added_to_the_game() {
    let mut window = choose("as-engine", &["Plays the computer's side", "Gives the analysis"]);
    window.paste("B:W6,15:B1");
    window.press(Key::A);
    window.until("a verdict", |window| window.shows("Red wins\n1x10x19"));
    window.click("Add this line to the game");
    assert!(window.moves().starts_with("1. 1x"), "{}", window.moves());
}

#[test]
fn a_program_that_is_no_engine_is_not_taken() {
    let window = choose("--list", &[]);
    window.expect("The engine could not be started");
    assert!(!window.harness.state().model.settings.outside.plays);
}

#[test]
fn a_choice_in_the_first_settings_format_is_read() {
    let window =
        Window::with_settings(include_str!("../../tests/fixtures/desktop-outside-v1.json"));
    window.expect("Engine A");
    let choice = &window.harness.state().model.settings.outside;
    assert_eq!((choice.analyses, choice.seconds), (true, 5));
    assert!(choice.program.start().unwrap_err().detail().starts_with("no-such-engine"));
}
