//! A site on loopback. It writes its own bytes, so that it can break off in the middle of a reply.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
};

/// Gives its address. `answer` gets the path with its query, and the `Accept` header.
pub(crate) fn serve(mut answer: impl FnMut(&str, &str) -> String + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            let accept =
                head.iter().find_map(|line| line.strip_prefix("accept: ")).unwrap_or_default();
            let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
            _ = stream.write_all(answer(path, accept).as_bytes());
        }
    });
    address
}

pub(crate) fn reply(status: u16, body: &str) -> String {
    format!(
        "HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// A chunk for each line. Without its end, it is a connection that broke.
pub(crate) fn stream(lines: &[String], has_end: bool) -> String {
    let chunks: String =
        lines.iter().map(|line| format!("{:x}\r\n{line}\n\r\n", line.len() + 1)).collect();
    format!(
        "HTTP/1.1 200 OK\r\nconnection: close\r\ntransfer-encoding: chunked\r\n\r\n{chunks}{}",
        if has_end { "0\r\n\r\n" } else { "" }
    )
}

/// A game as a Tammi server gives it.
pub(crate) fn state(name: &str, moves: &[&str]) -> String {
    let start = tammi_core::Position::START;
    let player = serde_json::json!({ "name": name });
    serde_json::json!({ "id": "g1", "status": "abandoned", "date": "", "black": player, "white": player, "lobby": true, "start": start, "moves": moves, "fen": start, "result": "*", "event": 0 }).to_string()
}
