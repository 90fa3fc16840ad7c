//! What is refused, and how.

use serde_json::json;

use crate::{Server, send, text, until};

#[test]
fn bad_requests_get_a_problem_that_names_the_cause() {
    let server = Server::start(&[]);
    let fields = [
        ("name", json!("a\u{1b}[2J")),
        ("name", json!("ä".repeat(41))),
        ("level", json!(11)),
        ("clock", json!("soon")),
        ("clock", json!("31d")),
        ("ballot", json!("four-move")),
        ("fen", json!("B:W33:B1")),
        ("fen", json!("B:W1:B")),
    ];
    for (field, value) in fields {
        let (status, problem) = send(server.post("/games", json!({ field: value })));
        assert!(status == 422 && problem["detail"].as_str().unwrap().contains(field), "{problem}");
    }
    let bodies = ["{", "[]", "{\"side\":\"red\"}", &" ".repeat(5000), "\u{feff}{}", ""];
    assert_eq!(
        bodies.map(|body| send(server.post("/games", json!(0)).body(body.to_owned())).0),
        [400, 400, 422, 413, 201, 201]
    );
    assert_eq!(
        ["/games/nosuchgame", "/games/%FF", "/nothing", "/games"]
            .map(|route| send(server.get(route)).0),
        [404, 404, 404, 405]
    );
}

#[test]
fn games_streams_and_engine_games_are_limited_and_given_back() {
    let server =
        Server::start(&["--max-games", "2", "--max-streams", "1", "--max-engine-games", "1"]);
    let open = |body| send(server.post("/games", body));
    server.open(json!({ "level": 1 }));
    assert!(text(&open(json!({ "level": 1 })).1["detail"]).contains("1 games against the engine"));
    let [id, token, _] = server.open(json!({}));
    assert_eq!(open(json!({})).0, 503);

    let listen = || server.listen(&id, "").send().unwrap();
    let stream = listen();
    assert_eq!((stream.status().as_u16(), listen().status().as_u16()), (200, 503));
    drop(stream);
    until("the stream's place", || listen().status() == 200);
    server.act(&id, &token, "resign", json!({}));
    until("the game's place", || open(json!({})).0 == 201);
}

#[test]
fn one_address_cannot_use_up_what_is_anothers() {
    let server = Server::start(&["--behind-proxy", "--rate", "1"]);
    let ask = |from: &str| server.get("/health").header("x-forwarded-for", from).send().unwrap();
    let mut replies = (0..200).map(|n| ask(&format!("10.0.0.{n}, 2001:db8::{n}")));
    assert_eq!(replies.find(|it| it.status() == 429).unwrap().headers()["retry-after"], "1");
    assert_eq!(ask("192.0.2.1").status(), 200);

    let server = Server::start(&["--behind-proxy"]);
    let wanted = json!({ "level": 1, "side": "black" });
    let open = |from| send(server.post("/games", wanted.clone()).header("x-forwarded-for", from)).0;
    assert_eq!((0..11).map(|_| open("192.0.2.1")).collect::<Vec<_>>()[9..], [201, 429]);
    assert_eq!(open("192.0.2.2"), 201);
}

#[test]
fn an_abandoned_game_expires_and_can_still_be_read() {
    let server = Server::start(&["--abandon-after", "0.000002"]);
    let [id, _, invite] = server.open(json!({}));
    until("it to expire", || server.state(&id)["status"] == "abandoned");
    assert_eq!(server.join(&id, json!({ "invite": invite })).1["code"], "over");
}
