//! `tammi-client` on the server. `cargo test --workspace` builds both.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    path::Path,
    process::{Command, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use serde_json::{Value, json};
use tammi_pdn::Reader;
use tempfile::TempDir;

use crate::{Process, Server, until};

/// Somebody with a home folder of their own.
struct Person(TempDir, String);

impl Person {
    fn on(address: &str) -> Self {
        Self(TempDir::new().unwrap(), address.to_owned())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let program = format!("tammi-client{}", std::env::consts::EXE_SUFFIX);
        let mut command =
            Command::new(Path::new(env!("CARGO_BIN_EXE_tammi-server")).with_file_name(program));
        command
            .args(["--lang", "en"])
            .args(arguments)
            .env("TAMMI_HOME", self.0.path())
            .env("TAMMI_SERVER", &self.1);
        command
    }

    fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().expect("`cargo test --workspace` builds it");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Starts a command, with these lines typed so far.
    fn start(&self, arguments: &[&str], typed: &str) -> Process {
        let screen = File::create(self.0.path().join("screen")).unwrap();
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(screen.try_clone().unwrap()).stderr(screen);
        let mut process = Process(command.spawn().unwrap());
        process.type_in(typed);
        process
    }

    fn screen(&self) -> String {
        fs::read_to_string(self.0.path().join("screen")).unwrap()
    }

    #[track_caller]
    fn sees(&self, words: &str) {
        until(words, || self.screen().contains(words));
    }
}

impl Process {
    fn type_in(&mut self, lines: &str) {
        self.0.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    fn finish(mut self) {
        drop(self.0.stdin.take());
        until("it to end", || self.0.try_wait().unwrap().is_some());
        assert!(self.0.wait().unwrap().success());
    }
}

/// A network between the clients and the server, which can fail.
#[derive(Default)]
struct Wire {
    server: Mutex<String>,
    connections: Mutex<Vec<TcpStream>>,
    /// How many answers are still to be cut off, after the server has had their requests.
    to_lose: AtomicUsize,
}

impl Wire {
    fn to(server: &Server) -> (Arc<Self>, String) {
        let (listener, wire) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Self::default()));
        let (address, shared) = (listener.local_addr().unwrap().to_string(), wire.clone());
        wire.lead_to(server);
        thread::spawn(move || {
            listener.incoming().for_each(|client| _ = client.and_then(|it| shared.carry(it)))
        });
        (wire, address)
    }

    fn lead_to(&self, server: &Server) {
        self.server.lock().unwrap().clone_from(&server.address);
    }

    fn carry(self: &Arc<Self>, mut client: TcpStream) -> io::Result<()> {
        let mut server = TcpStream::connect(self.server.lock().unwrap().as_str())?;
        self.connections.lock().unwrap().push(client.try_clone()?);
        let (mut to_client, mut from_server, wire) =
            (client.try_clone()?, server.try_clone()?, self.clone());
        thread::spawn(move || io::copy(&mut client, &mut server));
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = from_server.read(&mut buffer) {
                let is_answer =
                    String::from_utf8_lossy(&buffer[..count]).contains("application/json");
                let count_down = |left: usize| left.checked_sub(1);
                if is_answer && wire.to_lose.try_update(Relaxed, Relaxed, count_down).is_ok()
                    || to_client.write_all(&buffer[..count]).is_err()
                {
                    break;
                }
            }
            to_client.shutdown(Shutdown::Both)
        });
        Ok(())
    }

    fn cut(&self) {
        self.connections.lock().unwrap().drain(..).for_each(|it| _ = it.shutdown(Shutdown::Both));
    }
}

fn id_in(link: &str) -> &str {
    link.split('#').next().unwrap().rsplit('/').next().unwrap()
}

#[test]
fn two_friends_play_a_game_and_a_rematch_with_a_spectator() {
    let server = Server::start(&[]);
    // The invite is all that the second needs.
    let [ann, ben, eve] = [server.address.as_str(), "127.0.0.1:1", "127.0.0.1:1"].map(Person::on);
    let mut first = ann.start(
        &["new", "--name", "Ann", "--side", "black", "--fen", "B:W23,24:B6,10,15,16"],
        "15-19\n10-14\n10x26\n",
    );
    ann.sees("Waiting for an opponent");
    let invite = ann.screen().lines().find(|line| line.starts_with("http")).unwrap().to_owned();
    let watcher = eve.start(&["watch", &invite], "");
    eve.sees("Waiting for an opponent");
    let second = ben.start(&["join", &invite, "--name", "Ben"], "24x15\n");
    for person in [&ann, &ben, &eve] {
        person.sees("Black plays 10x19x26 and takes 2 pieces");
    }
    ann.sees("A capture is compulsory");
    ann.sees("Ben has joined");
    watcher.finish();
    second.finish();

    first.type_in("rematch\n");
    let second = ben.start(&["play", id_in(&invite)], "rematch\n");
    ann.sees("You play White");
    ben.sees("You play Black");
    [first, second].into_iter().for_each(Process::finish);
    let games = ben.run(&["games"]);
    assert!(
        games.lines().count() == 2 && games.contains("Ben – Ann") && games.contains("Your move"),
        "{games}"
    );
    let record =
        Reader::new(ben.run(&["export"]).as_bytes()).next().unwrap().unwrap().into_record();
    assert_eq!((record.main_line().count(), record.tags().get("Result")), (3, Some("1-0")));
    let history = |it: Person| it.0.path().join("games").read_dir().map_or(0, Iterator::count);
    assert_eq!([ann, ben, eve].map(history), [1, 1, 0]);
}

#[test]
fn play_goes_on_through_a_lost_answer_a_dropped_connection_and_a_killed_server() {
    let mut server = Server::start(&[]);
    let (wire, address) = Wire::to(&server);
    let [ann, ben] = [Person::on(&address), Person::on(&address)];
    let invite = ann.run(&["new", "--side", "black", "--no-play"]);
    let (mut black, mut white) = (ann.start(&["play"], ""), ben.start(&["join", &invite], ""));
    ann.sees("Your move");
    ben.sees("You play White");

    wire.to_lose.store(1, Relaxed);
    black.type_in("11-15\n");
    ben.sees("Black plays 11-15");
    wire.cut();
    white.type_in("23-19\n");
    ann.sees("White plays 23-19");
    assert_eq!(wire.to_lose.load(Relaxed), 0);

    server.kill();
    black.type_in("8-11\n");
    ben.sees("The connection is down");
    server.resume();
    wire.lead_to(&server);
    ben.sees("Black plays 8-11");
    [black, white].into_iter().for_each(Process::finish);
    assert_eq!(server.state(id_in(&invite))["moves"], json!(["11-15", "23-19", "8-11"]));
    assert_eq!(ben.screen().matches("Black plays").count(), 2);
}

#[test]
fn a_seat_whose_answer_is_lost_is_had_by_asking_again_even_in_a_later_run() {
    let server = Server::start(&[]);
    let (wire, address) = Wire::to(&server);
    let [ann, ben] = [Person::on(&address), Person::on(&address)];
    wire.to_lose.store(1, Relaxed);
    let invite = ann.run(&["new", "--lobby", "--no-play"]);
    assert_eq!(ann.run(&["lobby"]).matches("(free)").count(), 1);
    wire.to_lose.store(usize::MAX, Relaxed);
    assert!(!ben.command(&["join", &invite, "--no-play"]).output().unwrap().status.success());
    wire.to_lose.store(0, Relaxed);
    assert_eq!(server.state(id_in(&invite))["status"], "playing");
    ben.start(&["join", &invite], "resign\n").finish();
    assert_eq!(server.state(id_in(&invite))["ending"], "resignation");
}

#[test]
fn two_bots_meet_in_the_lobby_and_play_a_whole_game() {
    let server = Server::start(&[]);
    let [host, guest] = [Person::on(&server.address), Person::on(&server.address)];
    let waiting = host.start(&["bot", "--level", "5", "--seed", "1", "--side", "white"], "");
    host.sees("http");
    assert!(guest.run(&["lobby"]).contains("(free) – Tammi bot, level 5"));
    let lobby: Value = serde_json::from_str(&guest.run(&["lobby", "--json"])).unwrap();
    let id = lobby["open"][0]["id"].as_str().unwrap();
    let result = guest.run(&["bot", id, "--level", "1", "--seed", "1"]);
    waiting.finish();
    assert!(server.state(id)["status"] == "finished" && server.state(id)["result"] == result);
}

#[test]
fn a_token_stays_private_and_goes_only_to_its_own_server() {
    let (server, stranger) = (Server::start(&[]), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut ann = Person::on(&server.address);
    let link = ann.run(&["new", "--level", "1", "--no-play"]);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&ann.0.path().join("seats.json").metadata().unwrap())
            & 0o77,
        0
    );

    ann.1 = stranger.local_addr().unwrap().to_string();
    let elsewhere =
        ann.command(&["play", &link.replace(&server.address, &ann.1)]).output().unwrap();
    assert!(String::from_utf8(elsewhere.stderr).unwrap().contains("no seat"));
    ann.start(&["play", id_in(&link)], "resign\n").finish();
    assert_eq!(server.state(id_in(&link))["ending"], "resignation");
    stranger.set_nonblocking(true).unwrap();
    assert_eq!(stranger.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
}
