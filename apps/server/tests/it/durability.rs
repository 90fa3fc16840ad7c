//! The file of games.

use std::{fs, thread, time::Duration};

use serde_json::json;

use crate::{Server, assert_has};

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
    let (_, state) = server.play(&table.id, &table.black, 3, "8-11");
    assert_eq!(state["moves"], json!(["11-15", "23-19", "8-11"]));
    assert_eq!(server.join(&waiting, json!({ "invite": invite })).0, 200);
}

#[cfg(target_os = "linux")]
#[test]
fn while_the_disk_is_full_health_says_so_and_no_flag_falls() {
    let mut server = Server::stopped(&[]);
    let (plain, mut shell) = (server.command(), std::process::Command::new("sh"));
    // A write past the limit on a file's size then fails, as one to a full disk does.
    shell
        .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#])
        .arg(plain.get_program())
        .args(plain.get_args());
    server.resume_with(shell);
    let (id, size) = (server.process.as_ref().unwrap().0.id() as i32, rlimit::Resource::FSIZE);
    let allow = |bytes| rlimit::prlimit(id, size, Some((bytes, rlimit::INFINITY)), None).unwrap();
    let table = server.table(json!({ "clock": "0.1+0" }));
    server.play_all(&table, "11-15 23-19");

    // This leaves room for the uptime, and not for a move.
    allow(server.path("games.db-wal").metadata().unwrap().len() + 5000);
    assert_eq!(server.play(&table.id, &table.black, 3, "8-11").0, 500);
    thread::sleep(Duration::from_secs(7));
    assert_eq!(crate::send(server.get("/health")).0, 503);
    allow(rlimit::INFINITY);
    assert_eq!(server.play(&table.id, &table.black, 3, "8-11").0, 200);
    assert_eq!(crate::send(server.get("/health")).0, 200);
}

#[test]
fn a_running_server_is_backed_up_and_keeps_others_off_its_file() {
    let (server, mut copy) = (Server::start(&[]), Server::stopped(&[]));
    let table = server.table(json!({}));
    server.play_all(&table, "11-15");
    let back_up = || server.command().arg("--backup").arg(copy.path("games.db")).output().unwrap();
    assert_eq!([back_up(), back_up()].map(|it| it.status.success()), [true, false]);
    assert!(server.refusal().contains("another server"));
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
    assert_has(&state, json!({ "moves": ["11-15", "23-19"], "draw_offer": "white" }));
    assert_has(&state, json!({ "black/name": "Ann", "clocks/control": "3d" }));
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
        (b"x", "another kind"),
    ];
    for (bytes, cause) in files {
        let server = Server::stopped(&[]);
        fs::write(server.path("games.db"), bytes).unwrap();
        let error = server.refusal();
        assert!(error.contains("games.db") && error.contains(cause), "{error}");
        assert_eq!(fs::read(server.path("games.db")).unwrap(), bytes);
    }
}
