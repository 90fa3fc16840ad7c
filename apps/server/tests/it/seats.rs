//! Who is let in.

use serde_json::json;

use crate::{Server, send, until};

#[test]
fn an_invite_works_once_and_a_private_game_needs_it() {
    let server = Server::start(&[]);
    let [id, token, invite] = server.open(json!({}));
    let join = |body| server.join(&id, body).0;
    assert_eq!(server.play(&id, &token, 1, "11-15").1["code"], "not_started");
    assert_eq!(
        [json!({}), json!({ "invite": "" }), json!({ "invite": token })].map(join),
        [403; 3]
    );
    assert_eq!(join(json!({ "invite": invite, "name": "x".repeat(41) })), 422);
    assert_eq!([0, 1].map(|_| join(json!({ "invite": invite }))), [200, 403]);
}

#[test]
fn a_request_for_a_seat_is_repeated_with_its_token_and_by_nobody_else() {
    let mut server = Server::start(&[]);
    let wanted = json!({ "token": "a".repeat(32) });
    let opened = std::thread::scope(|scope| {
        [0; 4].map(|_| scope.spawn(|| server.open(wanted.clone()))).map(|it| it.join().unwrap())
    });
    let [id, _, invite] = &opened[0];
    let ask = |token: &str| json!({ "invite": invite, "token": token.repeat(32) });
    let (status, seat) = server.join(id, ask("b"));
    assert!(status == 200 && seat["side"] == "white" && opened.iter().all(|it| *it == opened[0]));
    server.kill();
    server.resume();
    assert_eq!(server.join(id, ask("b")), (200, seat));
    assert_eq!(["c", "", "?"].map(|token| server.join(id, ask(token)).0), [403, 422, 422]);
    assert_eq!((&server.open(wanted)[0], &server.state(id)["event"]), (id, &json!(1)));
}

#[test]
fn the_lobby_lists_only_public_games_and_seats_the_first_comer() {
    let server = Server::start(&[]);
    let ([id, ..], _private) = (server.open(json!({ "lobby": true })), server.open(json!({})));
    let listed = |kind: &str| -> Vec<_> {
        let lobby = send(server.get("/lobby")).1;
        lobby[kind].as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
    };
    assert_eq!(listed("open"), [id.as_str()]);
    assert_eq!([0, 1].map(|_| server.join(&id, json!({})).0), [200, 409]);
    assert_eq!((listed("open").len(), listed("playing").len()), (0, 1));
}

#[test]
fn a_spectator_can_do_nothing() {
    let server = Server::start(&[]);
    let (table, other) = (server.table(json!({})), server.table(json!({})));
    let body = json!({ "move": "11-15", "ply": 1, "action": "offer" });
    for route in ["moves", "draw", "resign", "rematch"] {
        assert_eq!(send(server.post(&format!("/games/{}/{route}", table.id), body.clone())).0, 401);
        assert_eq!(server.act(&table.id, &other.black, route, body.clone()).0, 403);
    }
    assert_eq!(server.state(&table.id)["event"], 1);
}

#[test]
fn no_secret_is_stored_logged_or_shown() {
    let server = Server::start(&[]);
    let [id, token, invite] = server.open(json!({}));
    send(server.get(&format!("/games/{id}?token={token}")));
    send(server.get(&format!("/{invite}")));
    server.act(&id, &token, "resign", json!({}));
    until("the log", || server.log().contains("/resign"));
    assert!(
        server.log().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );
    let files = server.folder.path().read_dir().unwrap();
    let files = files.map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default());
    let everything = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned()
        + &server.state(&id).to_string();
    assert!(
        everything.contains(&id) && !everything.contains(&token) && !everything.contains(&invite)
    );
}
