//! Windows on the real server.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use egui::Key;

use super::Window;

#[test]
fn two_windows_play_agree_a_draw_and_begin_a_rematch() {
    let (mut ann, mut ben) = (Window::new(), Window::new());
    let options = tammi_host::Options::for_the_room(ann.path("server.db")).listen("127.0.0.1:0");
    let server = tammi_host::Host::start(options).unwrap();
    let address = server.url();
    ann.menu("Game", "Play online…");
    ann.fill("Your name", "Ann");
    ann.fill("Server", &address);
    ann.click("Red");
    ann.click("Start");
    ann.wait_for("Waiting for an opponent");
    ann.type_moves("9-13");
    let invite = ann.harness.state().model.online().unwrap().seat().unwrap().invite().unwrap();

    ben.menu("Game", "Play online…");
    ben.fill("Server", &address);
    ben.click("Join or watch");
    ben.fill("Invite", &invite.to_string());
    ben.click("Join");
    ben.wait_for("Online game");
    ann.wait_for("Anonymous has joined");
    ann.type_moves("11-15");
    let mut ben = ben.after_closing();
    ben.expect("An online game is waiting");
    ben.click("Go to the game");
    ben.until("the move", |window| window.moves() == "1. 11-15 *");
    assert!(!ben.shows("is waiting"));

    // The engine helps nobody during the game.
    ben.press(Key::A);
    ben.press_command(Key::Z);
    assert!(!ben.shows("depth") && ben.moves() == "1. 11-15 *");
    ben.click("Explorer");
    ben.expect("cannot be done in an online game");
    ben.menu("Game", "Offer a draw");
    ann.wait_for("Accept");
    ann.click("Accept");
    for window in [&mut ann, &mut ben] {
        window.until("the draw", |window| window.moves() == "1. 11-15 1/2-1/2");
        window.press(Key::R);
    }
    ben.wait_for("Your move");
    ben.menu("Game", "Play online…");
    ben.click("My games");
    ben.click("Open: Ann – Anonymous");
    assert_eq!(ben.moves(), "1. 11-15 1/2-1/2");
    assert!(matches!(&ben.history()[..], [only] if only.contains("1/2-1/2")));
}

#[test]
fn a_playstrategy_game_is_fetched_into_the_library() {
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/abcd1234", site.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = site.accept().unwrap();
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        let game = r#"{"id":"abcd1234","variant":"english","createdAt":0,"status":"draw","players":{"p1":{},"p2":{}},"moves":"22-18"}"#;
        write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{game}", game.len())
    });
    let mut window = Window::new();
    window.menu("File", "Fetch from PlayStrategy…");
    window.fill("User's name or game's address", &address);
    window.click("Fetch");
    window.wait_for("1 added");
}

#[test]
fn a_game_is_hosted_in_one_step_and_joined_by_its_link() {
    let mut window = Window::new();
    window.menu("Game", "Host a game for the room");
    window.expect("QR code");
    let invite = |it: &Window| it.harness.state().model.online().unwrap().seat().unwrap().invite();
    let link = invite(&window).unwrap();
    link.join(Some("Ben")).unwrap();
    window.wait_for("Ben has joined");
    assert!(!window.shows("QR code"));

    window.menu("Game", "Host a game for the room");
    assert_eq!(window.harness.state().model.online().unwrap().link().game(), link.game());
}
