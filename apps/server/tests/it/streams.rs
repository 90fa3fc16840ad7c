//! Server-sent events.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{Server, assert_has, send};

fn listen(server: &Server, id: &str, last: &str) -> impl Iterator<Item = Value> + use<> {
    let response = server.listen(id, last).send().unwrap();
    assert_eq!(response.headers()["content-type"], "text/event-stream");
    BufReader::new(response)
        .lines()
        .filter_map(|line| serde_json::from_str(line.unwrap().strip_prefix("data: ")?).ok())
}

#[test]
fn a_stream_gives_the_past_and_then_the_present_and_can_be_resumed() {
    let server = Server::start(&[]);
    let table = server.table(json!({}));
    server.play_all(&table, "11-15");
    let (whole, mut resumed) = (listen(&server, &table.id, ""), listen(&server, &table.id, "2"));
    let _unread = listen(&server, &table.id, "");
    server.play(&table.id, &table.white, 2, "23-19");
    let kinds: Vec<_> = whole.take(3).map(|event| event["type"].clone()).collect();
    assert_eq!(kinds, ["joined", "move", "move"]);
    assert_has(&resumed.next().unwrap(), json!({ "number": 3, "move": "23-19" }));
    assert_eq!(["4", "soon"].map(|last| send(server.listen(&table.id, last)).0), [409, 400]);
}

#[test]
fn a_browser_names_its_place_in_the_address_and_gets_plain_messages() {
    let server = Server::start(&[]);
    let table = server.table(json!({}));
    server.play_all(&table, "11-15 23-19");
    let ask = |query| server.get(&format!("/games/{}/events?{query}", table.id));
    for (header, id) in [("", "id: 2"), ("2", "id: 3")] {
        let stream = ask("after=1&named=false").header("last-event-id", header).send().unwrap();
        let lines: Vec<_> = BufReader::new(stream).lines().take(4).map(Result::unwrap).collect();
        assert!(
            lines[..3] == ["data: null", "", id] && lines[3].starts_with("data: {"),
            "{lines:?}"
        );
    }
    assert_eq!(["after=x", "named=0"].map(|query| send(ask(query)).0), [400, 400]);
}

#[test]
fn the_stream_of_a_closed_game_ends_and_is_not_to_be_asked_for_again() {
    let server = Server::start(&[]);
    let [id, token, _] = server.open(json!({}));
    let stream = listen(&server, &id, "");
    server.act(&id, &token, "resign", json!({}));
    assert_eq!((stream.count(), listen(&server, &id, "").count()), (1, 1));
    assert_eq!(server.listen(&id, "1").send().unwrap().status(), 204);
}

#[cfg(unix)]
#[test]
fn a_graceful_stop_ends_the_streams_and_leaves_one_file() {
    let mut server = Server::start(&[]);
    let table = server.table(json!({}));
    let stream = listen(&server, &table.id, "");
    let process = &mut server.process.as_mut().unwrap().0;
    let kill = format!("kill {}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(stream.count() <= 1 && process.wait().unwrap().success());
    assert!(server.log().contains("stopped") && !server.path("games.db-wal").exists());
}
