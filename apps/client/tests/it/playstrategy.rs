//! Downloads from a mock that behaves as the site's source does.

use std::{fs, time::Duration};

use serde_json::{Value, json};
use tammi_online::{
    Error,
    playstrategy::{Download, Fetched, Source},
};
use tammi_pdn::Reader;
use tempfile::TempDir;

use crate::{
    mock::{reply, serve, stream},
    run,
};

/// Newest first, with the site's own square numbers and each hop of a jump as a word.
fn games() -> [Value; 3] {
    let players =
        json!({ "p1": { "user": { "name": "Ann" }, "rating": 1500 }, "p2": { "aiLevel": 3 } });
    let game = |id, made: u64, moves| json!({ "id": id, "variant": "english", "createdAt": made, "status": "draw", "players": players, "moves": moves });
    let mut set = game("setup001", 1_700_000_003_000, "18-14 9x18 23x14 14x7");
    (set["initialFen"], set["status"], set["winner"]) =
        (json!("W:W17,18,23,27:B9,10:H0:F1"), json!("mate"), json!("p1"));
    [
        set,
        game("plain002", 1_700_000_002_000, "22-18 11-15 18x11 8x15"),
        game("empty003", 1_700_000_001_000, ""),
    ]
}

/// `mishap` may answer the Nth request instead, given the lines that are due.
fn site(mishap: fn(usize, &[String]) -> Option<String>) -> String {
    let mut count = 0;
    serve(move |path, accept| {
        let number = |key: &str| {
            path.split(['?', '&']).find_map(|it| it.strip_prefix(key)?.parse::<u64>().ok())
        };
        let older = games()
            .into_iter()
            .filter(|it| it["createdAt"].as_u64() < number("until=").or(Some(u64::MAX)));
        let mut lines: Vec<_> =
            older.take(number("max=").unwrap_or(9) as usize).map(|it| it.to_string()).collect();
        lines.splice(0..0, ["{}".to_owned(), String::new()]);
        count += 1;
        mishap(count, &lines).unwrap_or_else(|| match (path.split('?').next().unwrap(), accept) {
            ("/api/games/user/Ann", "application/x-ndjson")
                if path.contains("perfType=english") =>
            {
                stream(&lines, true)
            }
            ("/api/games/user/Idle", "application/x-ndjson") => stream(&[], true),
            ("/game/export/plain002", "application/json") => reply(200, &games()[1].to_string()),
            ("/game/export/going005", "application/json") => {
                reply(200, &games()[1].to_string().replace("draw", "started"))
            }
            ("/game/export/chess004", "application/json") => {
                reply(200, &games()[1].to_string().replace("english", "standard"))
            }
            ("/api/games/user/Ann" | "/game/export/plain002", _) => reply(200, "[P1 \"Ann\"]"),
            _ => reply(404, ""),
        })
    })
}

fn fetch(home: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    run(home, &[&["fetch", "playstrategy"], arguments].concat())
}

#[test]
fn a_users_games_come_as_clean_pdn_with_ordinary_squares_and_colours() {
    let (home, site) = (TempDir::new().unwrap(), site(|_, _| None));
    let (code, pdn, _) = fetch(&home, &["Ann", "--site", &site]);
    let entries: Vec<_> = Reader::new(pdn.as_bytes()).map(Result::unwrap).collect();
    assert!(
        code == 0 && entries.iter().all(|it| it.error().is_none() && it.warnings().is_empty()),
        "{pdn}"
    );
    let moves = entries.iter().map(|it| {
        it.record().game().moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    });
    assert_eq!(moves.collect::<Vec<_>>(), ["15-19 24x15 10x19x26", "11-15 22-18 15x22 25x18", ""]);
    let tags = ["Black", "White", "Result", "Date", "FEN"]
        .map(|name| entries[0].record().tags().get(name).unwrap());
    assert_eq!(
        tags,
        ["Ann", "PlayStrategy AI level 3", "1-0", "2023.11.14", "B:W23,24:B6,10,15,16"]
    );
}

#[test]
fn one_game_comes_by_its_address_and_the_library_gets_each_once() {
    let (home, site) = (TempDir::new().unwrap(), site(|_, _| None));
    assert!(fetch(&home, &[&format!("{site}/plain002abcd"), "--library"]).2.contains("library: 1"));
    let (_, _, told) = fetch(&home, &[&format!("{site}/@/Ann"), "--max", "2", "--library"]);
    assert!(told.contains("library: 1"), "{told}");
    let (code, _, told) = fetch(&home, &[&format!("{site}/chess004")]);
    assert!(code == 1 && told.contains("not English draughts"), "{told}");
    let (code, pdn, told) = fetch(&home, &[&format!("{site}/going005")]);
    assert!(code == 1 && pdn.is_empty() && told.contains("still being played"), "{told}");
}

#[test]
fn no_games_is_not_an_error_and_no_such_user_is_and_neither_empties_a_file() {
    let (home, site) = (TempDir::new().unwrap(), site(|_, _| None));
    fs::write(home.path().join("old.pdn"), "1. 11-15 *").unwrap();
    let told =
        ["Idle", "Nobody"].map(|user| fetch(&home, &[user, "--site", &site, "-o", "old.pdn"]));
    assert!(told[0].0 == 0 && told[0].2.contains("No games"), "{told:?}");
    assert!(told[1].0 == 1 && told[1].2.contains("no such user"), "{told:?}");
    assert_eq!(fs::read_to_string(home.path().join("old.pdn")).unwrap(), "1. 11-15 *");
}

#[test]
fn a_download_that_is_cut_short_is_kept_but_not_in_the_place_of_other_games() {
    let site = site(|_, lines| Some(stream(&[lines[2].clone(), "nonsense".to_owned()], true)));
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("old.pdn"), "1. 11-15 *").unwrap();
    for (file, kept) in [("old.pdn", "1. 11-15 *"), ("new.pdn", "setup001")] {
        assert_eq!(fetch(&home, &["Ann", "--site", &site, "-o", file]).0, 1);
        assert!(fs::read_to_string(home.path().join(file)).unwrap().contains(kept));
    }
}

fn download(site: &str) -> Vec<Result<Fetched, Error>> {
    Download::new("Ann".parse::<Source>().unwrap().at(site).unwrap())
        .pause(Duration::from_millis(20))
        .collect()
}

#[test]
fn a_download_waits_when_told_and_goes_on_from_where_it_broke() {
    let fetched = download(&site(|count, lines| match count {
        1 => Some(reply(429, "")),
        2 => Some(stream(&lines[..3], false)),
        _ => None,
    }));
    assert!(
        matches!(fetched[0], Ok(Fetched::Waiting(pause)) if pause == Duration::from_millis(20))
    );
    let games = fetched
        .into_iter()
        .filter_map(|it| if let Fetched::Game(record) = it.unwrap() { Some(record) } else { None });
    assert_eq!(games.map(|it| it.main_line().count()).collect::<Vec<_>>(), [3, 4, 0]);
}

#[test]
fn a_site_that_never_relents_is_given_up() {
    let fetched = download(&site(|_, _| Some(reply(429, ""))));
    assert!(matches!(fetched.last(), Some(Err(Error::Status(429)))));
}
