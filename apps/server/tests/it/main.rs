//! The real server, and the real client beside it, on loopback.

mod clients;
mod durability;
mod limits;
mod playing;
mod seats;
mod site;
mod streams;

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use reqwest::blocking::{Client, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Long enough for a machine that is busy with much else.
const PATIENCE: Duration = Duration::from_secs(60);

static HTTP: LazyLock<Client> = LazyLock::new(|| {
    Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .pool_max_idle_per_host(0)
        .timeout(PATIENCE)
        .build()
        .unwrap()
});

/// A program that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Server {
    process: Option<Process>,
    address: String,
    flags: Vec<String>,
    folder: TempDir,
}

/// A game with both seats taken.
struct Table {
    id: String,
    black: String,
    white: String,
}

impl Server {
    fn start(flags: &[&str]) -> Self {
        let mut server = Self::stopped(flags);
        server.resume();
        server
    }

    fn stopped(flags: &[&str]) -> Self {
        let flags = flags.iter().map(|&flag| flag.to_owned()).collect();
        Self { process: None, address: String::new(), flags, folder: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tammi-server"));
        command
            .args(["--listen", "127.0.0.1:0", "--db"])
            .arg(self.path("games.db"))
            .args(&self.flags);
        command
    }

    /// Starts it on the same file, and on a new port.
    fn resume(&mut self) {
        self.resume_with(self.command());
    }

    fn resume_with(&mut self, mut command: Command) {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        self.process = Some(Process(child));
        let line = line.unwrap_or_else(|| panic!("{}", self.log())).unwrap();
        line.strip_prefix("listening on http://").unwrap().clone_into(&mut self.address);
    }

    /// What it says when it does not start.
    fn refusal(&self) -> String {
        String::from_utf8(self.command().output().unwrap().stderr).unwrap()
    }

    /// As `kill -9` does.
    fn kill(&mut self) {
        self.process = None;
    }

    fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    fn get(&self, route: &str) -> RequestBuilder {
        HTTP.get(format!("http://{}/api/v1{route}", self.address))
    }

    fn post(&self, route: &str, body: Value) -> RequestBuilder {
        HTTP.post(format!("http://{}/api/v1{route}", self.address)).json(&body)
    }

    /// Opens a game as Black, and gives its id, token and invite.
    fn open(&self, mut wanted: Value) -> [String; 3] {
        wanted["side"] = json!("black");
        let (status, ticket) = send(self.post("/games", wanted));
        assert_eq!(status, 201, "{ticket}");
        ["id", "token", "invite"].map(|field| ticket[field].as_str().unwrap_or_default().to_owned())
    }

    fn join(&self, id: &str, body: Value) -> (u16, Value) {
        send(self.post(&format!("/games/{id}/join"), body))
    }

    fn listen(&self, id: &str, last: &str) -> RequestBuilder {
        self.get(&format!("/games/{id}/events")).header("last-event-id", last)
    }

    fn table(&self, wanted: Value) -> Table {
        let [id, black, invite] = self.open(wanted);
        let (_, ticket) = self.join(&id, json!({ "invite": invite, "name": "Ben" }));
        Table { id, black, white: text(&ticket["token"]) }
    }

    fn state(&self, id: &str) -> Value {
        send(self.get(&format!("/games/{id}"))).1
    }

    fn act(&self, id: &str, token: &str, route: &str, body: Value) -> (u16, Value) {
        send(self.post(&format!("/games/{id}/{route}"), body).bearer_auth(token))
    }

    fn play(&self, id: &str, token: &str, ply: usize, mv: &str) -> (u16, Value) {
        self.act(id, token, "moves", json!({ "move": mv, "ply": ply }))
    }

    /// Plays moves from the start of a game.
    fn play_all(&self, table: &Table, moves: &str) {
        for ((ply, mv), token) in
            (1..).zip(moves.split(' ')).zip([&table.black, &table.white].iter().cycle())
        {
            assert_eq!(self.play(&table.id, token, ply, mv).0, 200, "{mv}");
        }
    }
}

/// The status and the JSON. Every refusal has to be a problem document.
fn send(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().unwrap();
    let status = response.status().as_u16();
    assert_eq!(
        response.headers()["content-type"],
        if status < 400 { "application/json" } else { "application/problem+json" }
    );
    (status, response.json().unwrap())
}

/// Fails unless the JSON has these values at these pointers.
#[track_caller]
fn assert_has(whole: &Value, parts: Value) {
    for (pointer, value) in parts.as_object().unwrap() {
        assert_eq!(whole.pointer(&format!("/{pointer}")), Some(value), "{pointer} of {whole}");
    }
}

/// The text of a JSON string.
#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

#[track_caller]
fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
