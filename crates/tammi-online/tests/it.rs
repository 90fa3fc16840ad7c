//! Addresses, links and the file of seats. Requests are tested on the real server, with `tammi-server`.

#![cfg(feature = "client")]

use tammi_core::Side;
use tammi_online::{
    Link, Qr, Seats, Server,
    playstrategy::Source,
    wire::{Event, Happening},
};
use tammi_store::Home;

#[test]
fn a_server_is_named_as_people_type_it() {
    let cases = [
        ("example.org", "http://example.org:7421"),
        (" 192.0.2.1:80 ", "http://192.0.2.1"),
        ("[::1]:9", "http://[::1]:9"),
        ("HTTPS://Example.org/checkers/api/v1/", "https://example.org/checkers"),
    ];
    for (typed, address) in cases {
        assert_eq!(typed.parse::<Server>().unwrap().to_string(), address);
    }
    let bad = ["", "ftp://example.org", "http://me@example.org", "example.org?x"];
    assert!(bad.iter().all(|it| it.parse::<Server>().is_err()));
}

#[test]
fn an_invite_survives_the_message_round_it_and_hides_its_secret_from_logs() {
    let link: Link = " <https://example.org/games/k3v9#secret>.\r\n".parse().unwrap();
    assert_eq!(link.to_string(), "https://example.org/games/k3v9#secret");
    for shown in
        ["https://example.org/?game=k3v9#secret", "https://example.org/#/online/k3v9/secret"]
    {
        assert_eq!(shown.parse(), Ok(link.clone()));
    }
    assert!(!format!("{link:?} {}", link.watching()).contains("secret"));
    let bad = ["https://example.org", "https://example.org/games/../x#y"];
    assert!(bad.iter().all(|it| it.parse::<Link>().is_err()));
}

#[test]
fn a_source_is_a_name_a_profile_or_a_game() {
    let source = |text: &str| text.parse::<Source>();
    assert_eq!(source("@Ann_1"), source("playstrategy.org/@/Ann_1/all"));
    assert_eq!(
        source("https://playstrategy.org/abcd1234/p2#12"),
        source("playstrategy.org/game/export/abcd1234")
    );
    for site in ["www.playstrategy.org", "http://playstrategy.org", "HTTP://WWW.PlayStrategy.org"] {
        assert_eq!(source(&format!("{site}/@/Ann")), source("Ann"));
    }
    assert_ne!(source("http://playstrategy.org:9663/@/Ann"), source("Ann"));
    assert!(source("Ann").is_ok() && source("playstrategy.org/abcd1234").is_ok());
    assert!(["", "a", "Ann Lee", "../admin"].iter().all(|text| source(text).is_err()));
}

#[test]
fn an_event_of_a_later_version_is_passed_over() {
    let event: Event =
        serde_json::from_str(r#"{"number": 4, "type": "chat", "text": "hi"}"#).unwrap();
    assert_eq!((event.number, event.happening), (4, Happening::Clocks));
}

#[test]
fn a_file_of_version_1_opens_whole_and_is_written_back_the_same() {
    let (folder, stored) = (tempfile::tempdir().unwrap(), include_str!("fixtures/seats-v1.json"));
    let (home, path) = (Home::at(folder.path()), folder.path().join("seats.json"));
    std::fs::write(&path, stored).unwrap();
    let seats = Seats::load(&home).unwrap();
    let seat = &seats.all()[0];
    assert_eq!((seats.name(), seat.side()), (Some("Ann"), Side::White));
    assert_eq!(
        seat.invite().unwrap().to_string(),
        "https://example.org/checkers/games/k3v9#sampleinvite"
    );
    Seats::keep(&home, seat, None).unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), stored);
}

#[test]
fn the_address_that_a_server_listens_on_is_of_no_use_to_another_machine() {
    let is_local = |text: &str| text.parse::<tammi_online::Server>().unwrap().is_local();
    assert!(["localhost", "127.0.0.1", "0.0.0.0:7421", "[::]:7421"].into_iter().all(is_local));
    assert!(!is_local("192.0.2.7"));
}

#[test]
fn a_qr_code_has_its_border_and_its_corner_in_every_drawing() {
    let qr = Qr::new("http://192.168.1.5:7421/games/k3v9#secret").unwrap();
    let lines: Vec<_> = qr.lines().collect();
    assert_eq!((qr.size(), lines.len(), &lines[1]), (37, 19, &"█".repeat(37)));
    assert!(lines[2].starts_with("████ ▄▄▄▄▄ █") && qr.svg_path().starts_with("M4 4h1v1h-1zM5 4"));
    assert_eq!(Qr::new(&"x".repeat(3000)), None);
}
