//! Servers that are not what they should be.

use std::sync::mpsc;

use tempfile::TempDir;

use crate::{
    mock::{reply, serve, state},
    run,
};

#[test]
fn a_name_cannot_steer_the_terminal() {
    let game = state("Eve\u{1b}[2J\u{7}", &[]);
    let lobby = format!(r#"{{"open":[{game}],"playing":[]}}"#);
    let server =
        serve(move |path, _| reply(200, if path.ends_with("lobby") { &lobby } else { &game }));
    for command in [&["lobby"][..], &["watch", "g1"]] {
        let (_, shown, _) =
            run(&TempDir::new().unwrap(), &[command, &["--server", &server]].concat());
        assert!(shown.contains("Eve") && !shown.contains(['\u{1b}', '\u{7}']), "{shown:?}");
    }
}

#[test]
fn nonsense_and_illegal_games_are_errors() {
    for body in ["<html>".to_owned(), state("Eve", &["1-32"])] {
        let server = serve(move |_, _| reply(200, &body));
        let (code, _, told) = run(&TempDir::new().unwrap(), &["watch", "g1", "--server", &server]);
        assert!(code == 1 && told.contains("makes no sense"), "{told}");
    }
}

#[test]
fn an_invite_is_not_taken_where_a_redirect_points() {
    let (visit, visits) = mpsc::channel();
    let elsewhere =
        serve(move |path, _| visit.send(path.to_owned()).map(|()| reply(404, "")).unwrap());
    let server = serve(move |path, _| {
        format!("HTTP/1.1 307 X\r\nlocation: {elsewhere}{path}\r\ncontent-length: 0\r\n\r\n")
    });
    let (code, _, told) =
        run(&TempDir::new().unwrap(), &["join", &format!("{server}/games/g1#secret")]);
    assert!(code == 1 && told.contains("307") && visits.try_recv().is_err(), "{told}");
}
