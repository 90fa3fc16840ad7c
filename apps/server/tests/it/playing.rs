//! The server as referee.

use std::{sync::Barrier, thread};

use serde_json::{Value, json};
use tammi_pdn::Reader;

use crate::{Server, assert_has, send, text, until};

#[test]
fn a_game_is_played_to_its_end_and_recorded() {
    let server = Server::start(&[]);
    let table = server.table(
        json!({ "fen": "B:W23,24:B6,10,15,16", "name": "Ann \"A\" ] {x} \\", "clock": "5+3" }),
    );
    server.play_all(&table, "15-19 24x15 10x26");
    let state = server.state(&table.id);
    assert_has(&state, json!({ "result": "1-0", "ending": "no_pieces" }));
    assert_eq!(state["moves"], json!(["15-19", "24x15", "10x19x26"]));
    assert_eq!(server.play(&table.id, &table.white, 4, "1-5").1["code"], "over");

    let pdn = server.get(&format!("/games/{}/pdn", table.id)).send().unwrap().bytes().unwrap();
    let record = Reader::new(&pdn[..]).next().unwrap().unwrap().into_record();
    assert_eq!(
        (record.tags().get("Black"), record.tags().get("Result")),
        (Some("Ann \"A\" ] {x} \\"), Some("1-0"))
    );
    assert_eq!(record.main_line().filter_map(|id| record[id].clock()).count(), 3);
}

#[test]
fn a_move_is_refused_with_its_reason_and_repeated_harmlessly() {
    let server = Server::start(&[]);
    let table = server.table(json!({}));
    server.play_all(&table, "11-15 22-18");
    assert_eq!(server.state(&table.id)["legal_moves"], json!(["15x22"]));
    let (status, problem) = server.play(&table.id, &table.black, 3, "9-13");
    assert!(status == 422 && problem["detail"].as_str().unwrap().contains("15x22"), "{problem}");
    let tries = [
        (&table.white, 3, "18x11"),
        (&table.black, 5, "15x22"),
        (&table.black, 1, "9-13"),
        (&table.white, 1, "11-15"),
        (&table.black, 0, "15x22"),
    ];
    for (token, ply, mv) in tries {
        assert_eq!(server.play(&table.id, token, ply, mv).0, 409, "{ply} {mv}");
    }
    assert_eq!(server.play(&table.id, &table.black, 1, "11 15").0, 200);
    assert_eq!(server.state(&table.id)["moves"], json!(["11-15", "22-18"]));
}

#[test]
fn of_racing_moves_one_wins() {
    let server = Server::start(&[]);
    let (table, moves) =
        (server.table(json!({})), ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]);
    let start = Barrier::new(moves.len());
    let statuses = thread::scope(|scope| {
        let (server, table, start) = (&server, &table, &start);
        let racers = moves.map(|mv| {
            scope.spawn(move || {
                start.wait();
                server.play(&table.id, &table.black, 1, mv).0
            })
        });
        racers.map(|racer| racer.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 409).count(), moves.len() - 1);
    let winner = moves[statuses.iter().position(|&status| status == 200).unwrap()];
    assert_eq!(server.state(&table.id)["moves"], json!([winner]));
}

#[test]
fn a_draw_is_offered_once_a_move_and_needs_both_sides() {
    let server = Server::start(&[]);
    let table = server.table(json!({}));
    let draw = |token, action| server.act(&table.id, token, "draw", json!({ "action": action }));
    assert_eq!(draw(&table.black, "offer").1["draw_offer"], "black");
    assert_eq!(draw(&table.black, "accept").0, 409);
    assert_eq!(draw(&table.white, "decline").1["draw_offer"], Value::Null);
    assert_eq!(draw(&table.black, "offer").0, 409);
    server.play_all(&table, "11-15");
    draw(&table.black, "offer");
    assert_eq!(draw(&table.white, "accept").1["result"], "1/2-1/2");
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_ballot() {
    let server = Server::start(&[]);
    let table = server.table(json!({ "ballot": "three-move", "name": "Ann" }));
    assert_eq!(server.act(&table.id, &table.black, "rematch", json!({})).0, 409);
    let first = server.act(&table.id, &table.black, "resign", json!({})).1;
    assert_has(&first, json!({ "result": "0-1", "legal_moves": [] }));
    assert_eq!(server.act(&table.id, &table.black, "rematch", json!({})).1["rematch"], Value::Null);
    let id = text(&server.act(&table.id, &table.white, "rematch", json!({})).1["rematch"]);
    assert_has(&server.state(&id), json!({ "moves": first["moves"], "white/name": "Ann" }));
    assert_eq!(server.act(&id, &table.black, "resign", json!({})).1["result"], "1-0");
}

#[test]
fn a_ballot_serves_for_two_games() {
    let server = Server::start(&[]);
    let [mut id, token, _] = server.open(json!({ "ballot": "eleven-man", "level": 1 }));
    let starts = [0; 8].map(|_| {
        let start = server.act(&id, &token, "resign", json!({})).1["start"].clone();
        id = text(&server.act(&id, &token, "rematch", json!({})).1["rematch"]);
        start
    });
    assert!(
        starts.chunks(2).all(|pair| pair[0] == pair[1]) && starts.iter().any(|it| *it != starts[0])
    );
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let server = Server::start(&[]);
    let table = server.table(json!({ "clock": "0.02+0" }));
    server.play_all(&table, "11-15");
    assert_eq!(server.state(&table.id)["clocks"]["running"], false);
    server.play(&table.id, &table.white, 2, "23-19");
    until("the flag", || server.state(&table.id)["ending"] == "time");
    assert_has(&server.state(&table.id), json!({ "result": "0-1", "clocks/black_ms": 0 }));
}

#[test]
fn a_correspondence_player_has_their_days_afresh_for_each_move() {
    let server = Server::start(&[]);
    let table = server.table(json!({ "clock": "3d" }));
    assert_eq!(server.state(&table.id)["clocks"]["running"], true);
    server.play_all(&table, "11-15");
    assert_eq!(server.state(&table.id)["clocks"]["black_ms"], 3 * 86_400_000);
}

#[test]
fn the_engine_moves_and_answers_an_offer() {
    let server = Server::start(&[]);
    let [id, token, invite] = server.open(json!({ "level": 2 }));
    assert_eq!((invite.as_str(), server.play(&id, &token, 1, "11-15").0), ("", 200));
    until("its move", || server.state(&id)["moves"].as_array().unwrap().len() == 2);
    let (_, state) = server.act(&id, &token, "draw", json!({ "action": "offer" }));
    assert_eq!(state["draw_offer"], "black");
    until("its answer", || server.state(&id)["draw_offer"].is_null());
}

#[test]
fn the_openapi_document_has_every_route_and_no_loose_reference() {
    let server = Server::start(&[]);
    let (_, document) = send(server.get("/openapi.json"));
    assert_eq!(document["paths"].as_object().unwrap().len(), 11);
    assert!(document["paths"]["/api/v1/games/{id}/moves"]["post"]["security"].is_array());
    for rest in document.to_string().split("\"$ref\":\"#").skip(1) {
        let reference = rest.split('"').next().unwrap();
        assert!(document.pointer(reference).is_some(), "{reference}");
    }
}
