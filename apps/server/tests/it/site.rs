//! The server as a browser meets it.

use std::fs;

use reqwest::blocking::Response;
use serde_json::json;
use tempfile::TempDir;

use crate::{HTTP, Server, send};

const CODE: &str = "/app-0123abcd/tammi.wasm";

fn with_site() -> (Server, TempDir) {
    let site = TempDir::new().unwrap();
    fs::create_dir(site.path().join("app-0123abcd")).unwrap();
    for file in ["/index.html", "/sw.js", "/manifest.webmanifest", CODE] {
        fs::write(site.path().join(&file[1..]), file.repeat(100)).unwrap();
    }
    (Server::start(&["--web", site.path().to_str().unwrap()]), site)
}

fn visit(server: &Server, path: &str, (name, value): (&str, &str)) -> Response {
    HTTP.get(format!("http://{}{path}", server.address)).header(name, value).send().unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |it| it.to_str().unwrap())
}

#[test]
fn the_site_is_served_compressed_with_its_types_and_a_strict_policy() {
    let (server, _site) = with_site();
    for (path, kind, caching) in [
        ("/", "text/html", "no-cache"),
        ("/sw.js", "text/javascript", "no-cache"),
        ("/manifest.webmanifest", "application/manifest+json", "no-cache"),
        (CODE, "application/wasm", "public, max-age=31536000, immutable"),
    ] {
        let file = visit(&server, path, ("accept-encoding", "gzip"));
        let names = ["content-type", "cache-control", "content-encoding", "referrer-policy"];
        assert_eq!(names.map(|name| header(&file, name)), [kind, caching, "gzip", "no-referrer"]);
        assert!(
            header(&file, "content-security-policy")
                .contains("script-src 'self' 'wasm-unsafe-eval';")
        );
        assert_eq!(visit(&server, path, ("if-none-match", header(&file, "etag"))).status(), 304);
    }
    for path in ["/app-0123abcd/gone.js", "/api/v1/nothing", "/games/a%0d%0ab", "/..%2fgames.db"] {
        let refusal = visit(&server, path, ("accept", "*/*"));
        assert_eq!(
            (refusal.status().as_u16(), header(&refusal, "cache-control")),
            (404, "no-store")
        );
    }
}

#[test]
fn an_invite_leads_to_the_site_and_is_not_used_up_by_a_look() {
    let ((server, _site), bare) = (with_site(), Server::start(&["--no-web"]));
    let [id, _, invite] = server.open(json!({}));
    let look = |server| visit(server, &format!("/games/{id}#{invite}"), ("accept", "text/html"));
    let page = look(&server);
    assert_eq!((page.url().path(), page.url().query()), ("/", Some(&*format!("game={id}"))));
    assert!(
        page.text().unwrap().contains("index.html")
            && look(&bare).text().unwrap().contains("tammi-client join")
    );
    assert_eq!(server.join(&id, json!({ "invite": invite })).0, 200);
}

#[test]
fn a_folder_with_no_page_or_with_the_games_in_it_is_not_served() {
    let mut server = Server::stopped(&[]);
    server.flags = vec!["--web".to_owned(), server.path("").display().to_string()];
    assert!(server.refusal().contains("no index.html"));
    fs::write(server.path("index.html"), "").unwrap();
    assert!(server.refusal().contains("games is in it"));
}

#[test]
fn only_the_servers_own_pages_and_those_named_may_use_it() {
    let server = Server::start(&["--allow-origin", "HTTPS://Friend.example:443/"]);
    let (own, friend) = (format!("http://{}", server.address), "https://friend.example");
    let open = |origin| server.post("/games", json!({})).header("origin", origin);
    let origins = [&own, friend, "http://friend.example", "http://127.0.0.1:1", "null"];
    assert_eq!(origins.map(|origin| send(open(origin)).0), [201, 201, 403, 403, 403]);
    assert_eq!(send(open("https://proxy.example").header("sec-fetch-site", "same-origin")).0, 201);
    assert_eq!(send(server.get("/lobby").header("origin", "null")).1["code"], "wrong_origin");
    for (origin, allowed) in [(friend, friend), ("https://other.example", "")] {
        let ask = HTTP.request(reqwest::Method::OPTIONS, format!("{own}/api/v1/games"));
        let answer = ask.header("origin", origin).send().unwrap();
        assert_eq!(header(&answer, "access-control-allow-origin"), allowed);
    }
}
