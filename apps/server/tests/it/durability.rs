//! The file of games.

use std::{fs, thread, time::Duration};

use serde_json::json;

use crate::{Server, send};

#[test]
fn after_a_kill_every_game_goes_on_and_the_downtime_is_free() {
    let mut server = Server::start(&[]);
    let (table, [waiting, _, invite]) =
        (server.table(json!({ "clock": "60+0" })), server.open(json!({})));
    server.play_all(&table, "11-15 23-19");
    let left = |server: &Server| server.state(&table.id)["clocks"]["black_ms"].as_u64().unwrap();
    let before = left(&server);
    server.kill();
    thread::sleep(Duration::from_millis(500));
    let restarted = std::time::Instant::now();
    server.resume();
    assert!(left(&server) + restarted.elapsed().as_millis() as u64 + 2 >= before);
    assert_eq!(
        server.play(&table.id, &table.black, 3, "8-11").1["moves"],
        json!(["11-15", "23-19", "8-11"])
    );
    assert_eq!(
        send(server.post(&format!("/games/{waiting}/join"), json!({ "invite": invite }))).0,
        200
    );
}

#[test]
fn a_running_server_is_backed_up_and_keeps_others_off_its_file() {
    let (server, mut copy) = (Server::start(&[]), Server::stopped(&[]));
    let table = server.table(json!({}));
    server.play_all(&table, "11-15");
    let back_up = || {
        server
            .command()
            .arg("--backup")
            .arg(copy.path("games.db"))
            .output()
            .unwrap()
            .status
            .success()
    };
    assert_eq!([back_up(), back_up()], [true, false]);
    assert!(
        String::from_utf8(server.command().output().unwrap().stderr)
            .unwrap()
            .contains("another server")
    );
    copy.resume();
    assert_eq!(copy.play(&table.id, &table.white, 2, "23-19").0, 200);
}

const VERSION_1: &[u8] = include_bytes!("../fixtures/server-v1.db");

#[test]
fn a_file_of_version_1_opens_whole() {
    let mut server = Server::stopped(&[]);
    fs::write(server.path("games.db"), VERSION_1).unwrap();
    server.resume();
    let state = server.state("gecdvcmfs1fy");
    assert_eq!(
        (&state["moves"], &state["draw_offer"]),
        (&json!(["11-15", "23-19"]), &json!("white"))
    );
    assert_eq!(
        (&state["black"]["name"], &state["clocks"]["control"]),
        (&json!("Ann"), &json!("3d"))
    );
    assert_eq!(server.play("gecdvcmfs1fy", "egg642s2fyj2dxxk4kn4hmv5hfhxw7cf", 3, "8-11").0, 200);
}

#[test]
fn a_newer_damaged_or_foreign_file_is_refused_by_name_and_left_alone() {
    let mut newer = VERSION_1.to_vec();
    newer[63] = 2;
    let files = [
        (&newer[..], "newer"),
        (&VERSION_1[..VERSION_1.len() - 4096], "malformed"),
        (b"[Event \"\"]", "not a database"),
        (b"x", "not a Tammi"),
    ];
    for (bytes, cause) in files {
        let server = Server::stopped(&[]);
        fs::write(server.path("games.db"), bytes).unwrap();
        let error = String::from_utf8(server.command().output().unwrap().stderr).unwrap();
        assert!(error.contains("games.db") && error.contains(cause), "{error}");
        assert_eq!(fs::read(server.path("games.db")).unwrap(), bytes);
    }
}
