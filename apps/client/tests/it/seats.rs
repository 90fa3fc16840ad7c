//! The user's own games, when the server or the file of seats lets them down.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{
    mock::{reply, serve, state},
    run,
};

/// A home with two games, on a server that has so many requests for `path` refused with this wait.
fn home_where(path: &'static str, mut refusals: u32, wait: u32) -> TempDir {
    let server = serve(move |asked, _| match asked {
        _ if asked.contains(path) && refusals > 0 => {
            refusals -= 1;
            reply(429, "").replacen("\r\n", &format!("\r\nretry-after: {wait}\r\n"), 1)
        }
        _ if asked.ends_with("pdn") => reply(200, "1. 11-15 *"),
        _ => reply(200, &state("Ann", &["11-15"])),
    });
    let seats =
        ["g1", "g2"].map(|id| json!({ "server": server, "id": id, "side": "black", "token": "t" }));
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("seats.json"), json!({ "version": 1, "seats": seats }).to_string())
        .unwrap();
    home
}

#[test]
fn a_server_that_asks_for_a_short_wait_gets_it() {
    let (code, pdn, _) = run(&home_where("g2", 1, 1), &["export"]);
    assert_eq!((code, pdn.matches("11-15").count()), (0, 2));
}

#[test]
fn an_export_that_fails_says_why_and_replaces_no_file() {
    for path in ["games", "g2", "g1/pdn"] {
        let home = home_where(path, 9, 60);
        fs::write(home.path().join("all.pdn"), "1. 9-13 *").unwrap();
        for command in [&["export"][..], &["export", "-o", "all.pdn"]] {
            let (code, _, told) = run(&home, command);
            assert!(code == 1 && told.contains("429") && !told.contains("no online"), "{told}");
        }
        assert_eq!(fs::read_to_string(home.path().join("all.pdn")).unwrap(), "1. 9-13 *");
    }
}

#[test]
fn a_damaged_file_of_seats_is_named_and_kept_and_stops_nothing() {
    // It reads as a game and as a ticket.
    let both = state("Ann", &[]).replacen('{', r#"{"side":"black","token":"t","#, 1);
    let (home, server) = (TempDir::new().unwrap(), serve(move |_, _| reply(200, &both)));
    fs::write(home.path().join("seats.json"), "{").unwrap();
    let commands = [&["watch", "g1"][..], &["games"], &["new", "--no-play"]];
    for (command, expected) in commands.into_iter().zip([0, 1, 0]) {
        let (code, _, told) = run(&home, &[command, &["--server", &server]].concat());
        assert!(code == expected && told.contains("seats.json"), "{told}");
    }
    assert!(run(&home, &["games"]).1.contains("Ann"));
    assert_eq!(fs::read(home.path().join("seats.json")).unwrap(), b"{");
}

#[test]
fn a_seat_that_cannot_be_saved_is_not_taken_for_later() {
    let home = home_where("", 0, 0);
    fs::create_dir(home.path().join("seats.json.lock")).unwrap();
    for command in [&["new", "--no-play"][..], &["join", "g3", "--no-play"]] {
        let (code, link, told) = run(&home, command);
        assert!(code == 1 && link.is_empty() && told.contains("seats.json"), "{told}");
    }
}
