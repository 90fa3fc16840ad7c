//! Windows on the real server, which `cargo test --workspace` builds.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use egui::Key;

use super::Window;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn serve(window: &Window) -> (Server, String) {
    let name = format!("../tammi-server{}", std::env::consts::EXE_SUFFIX);
    let mut command = Command::new(std::env::current_exe().unwrap().with_file_name(name));
    command
        .args(["--listen", "127.0.0.1:0", "--log", "error", "--db"])
        .arg(window.path("server.db"));
    let mut server = Server(command.stdout(Stdio::piped()).spawn().expect("the server is built"));
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, line.replace("listening on ", ""))
}

#[test]
fn two_windows_play_agree_a_draw_and_begin_a_rematch() {
    let (mut ann, mut ben) = (Window::new(), Window::new());
    let (_server, address) = serve(&ann);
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
    assert!(ben.history()[0].contains("1/2-1/2"));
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
