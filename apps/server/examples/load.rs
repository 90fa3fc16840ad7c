//! The load benchmark, which `cargo xtask bench server` runs: `load PATH-OF-TAMMI-SERVER`.
//!
//! Moves are sent on a fixed schedule, and each is timed from when it was due, so a stall counts against every move
//! that it delays. Afterwards the server is killed, and a new one must have every move that was acknowledged.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use reqwest::{Client, RequestBuilder, Response};
use serde_json::json;
use tammi_core::Game;
use tammi_online::wire::{API, GameState, Ticket};
use tokio::time::{Instant, sleep_until};

const GAMES: u32 = 2000;
const MOVES_A_SECOND: u32 = 1000;
const PLIES: u32 = 15;

struct Server(Child, String);

impl Server {
    fn start(program: &str, folder: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["--listen", "127.0.0.1:0", "--db"]).arg(folder.join("games.db"));
        command.stdout(Stdio::piped()).stderr(std::fs::File::create(folder.join("log"))?);
        let (mut child, mut line) = (command.spawn()?, String::new());
        BufReader::new(child.stdout.take().context("no output")?).read_line(&mut line)?;
        Ok(Self(child, format!("{}{API}/games", line.trim().trim_start_matches("listening on "))))
    }

    fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let kib: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(format!("{} MB", kib * 1024 / 1_000_000))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (program, folder) =
        (std::env::args().nth(1).context("name the server's program")?, tempfile::tempdir()?);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let http = Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .pool_idle_timeout(Duration::from_secs(10))
        .build()?;
    let server = Server::start(&program, folder.path())?;

    let (mut tables, mut streams) = (Vec::new(), Vec::new());
    for _ in 0..GAMES {
        let wanted = json!({ "side": "black", "clock": "10+5" });
        let black: Ticket = send(http.post(&server.1).json(&wanted)).await?.json().await?;
        let url = format!("{}/{}", server.1, black.id);
        let join = http.post(format!("{url}/join")).json(&json!({ "invite": black.invite }));
        let white: Ticket = send(join).await?.json().await?;
        for _ in 0..2 {
            streams.push(tokio::spawn(hear_all(send(http.get(format!("{url}/events"))).await?)));
        }
        tables.push((url, [black, white]));
    }

    let start = Instant::now() + Duration::from_secs(1);
    let offset = |index| Duration::from_secs(1) * index / MOVES_A_SECOND;
    let plays = (0..).zip(tables).map(|(index, (url, seats))| {
        tokio::spawn(play(http.clone(), url, seats, start + offset(index)))
    });
    let (mut played, mut times) = (Vec::new(), Vec::new());
    for play in plays.collect::<Vec<_>>() {
        let (id, game, own_times) = play.await??;
        played.push((id, game));
        times.extend(own_times);
    }
    let rate = times.len() as f64 / start.elapsed().as_secs_f64();
    for stream in streams {
        tokio::time::timeout(Duration::from_secs(10), stream)
            .await
            .context("a stream missed a move")???;
    }
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!("{GAMES} games, {} streams, {} moves at {rate:.0} a second", 2 * GAMES, times.len());
    let [median, high, worst] = [0.5, 0.99, 1.0].map(at);
    println!(
        "a move: median {median:.1?}, 99th percentile {high:.1?} (target: 50 ms), worst {worst:.1?}"
    );
    if let Some(peak) = server.peak_memory() {
        println!("peak memory: {peak} (target: 300 MB)");
    }

    drop(server);
    let server = Server::start(&program, folder.path())?;
    for (id, game) in played {
        let state: GameState = http.get(format!("{}/{id}", server.1)).send().await?.json().await?;
        ensure!(state.game()?.moves() == game.moves(), "game {id} has lost a move");
    }
    println!("every stream had every move, and every move was there after a kill");
    Ok(())
}

async fn send(request: RequestBuilder) -> reqwest::Result<Response> {
    request.send().await?.error_for_status()
}

async fn play(
    http: Client,
    url: String,
    seats: [Ticket; 2],
    first: Instant,
) -> Result<(String, Game, Vec<Duration>)> {
    let (mut game, mut times) = (Game::new(), Vec::new());
    for ply in 1..=PLIES {
        let due = first + Duration::from_secs(1) * GAMES * (ply - 1) / MOVES_A_SECOND;
        sleep_until(due).await;
        let mv = fastrand::choice(game.position().legal_moves().to_vec())
            .context("a game ended early")?;
        let token = &seats[game.position().turn().index()].token;
        let request = http.post(format!("{url}/moves")).bearer_auth(token);
        send(request.json(&json!({ "move": mv, "ply": ply }))).await?.bytes().await?;
        times.push(due.elapsed());
        game.play_move(mv)?;
    }
    Ok((seats[0].id.to_string(), game, times))
}

async fn hear_all(mut stream: Response) -> Result<()> {
    let mut heard = String::new();
    while heard.matches("event: move").count() < PLIES as usize {
        heard += &String::from_utf8_lossy(&stream.chunk().await?.context("a stream ended")?);
    }
    // The stream stays open to the end of the run.
    std::mem::forget(stream);
    Ok(())
}
