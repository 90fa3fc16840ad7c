use tammi_pdn::{Format, Problem, Record, Status, Writer};

use crate::{clean, only, read, summary};

const STORED: &str = include_str!("../fixtures/annotated-v1.json");
const GAME: &str = r#"{"version":1,"moves":[{"move":"11-15"}]}"#;

#[test]
fn version_one_opens_and_is_what_is_written() {
    let record = clean(STORED);
    assert_eq!(record, clean(include_str!("../fixtures/annotated.pdn")));
    let mut writer = Writer::new(Vec::new(), Format::Json);
    writer.write(&record).unwrap();
    assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), STORED);
}

#[test]
fn a_record_goes_through_serde_with_its_moves_checked() {
    let record = clean(STORED);
    let pretty = serde_json::to_string_pretty(&record).unwrap();
    assert_eq!(serde_json::from_reader::<_, Record>(pretty.as_bytes()).unwrap(), record);
    assert_eq!(clean(&pretty), record);
    let error = serde_json::from_str::<Record>(&pretty.replace("15x22", "9-13")).unwrap_err();
    assert!(error.to_string().starts_with("ply 3 (9-13)"), "{error}");
}

#[test]
fn games_may_stand_in_an_array_or_one_after_another() {
    for text in [
        format!("[{GAME}, {GAME}]"),
        format!("{GAME}\n{GAME}\n"),
        format!("\u{feff}[{GAME}][{GAME}]"),
    ] {
        assert_eq!(summary(text), [(Status::Ok, 1); 2]);
    }
    assert_eq!(summary(" [ ] "), []);
    assert_eq!(summary(format!("[{}]", [GAME; 5000].join(",\n"))), [(Status::Ok, 1); 5000]);
}

#[test]
fn an_illegal_move_is_found_in_the_text() {
    let game = only(format!("[\n{}]", GAME.replace("11-15", "22-18")));
    let error = game.error().unwrap();
    assert_eq!(
        (game.status(), error.line(), error.column(), error.ply()),
        (Status::Illegal, 2, 32, Some(1))
    );
}

#[test]
fn a_newer_version_is_refused_by_its_number() {
    for text in [r#"{"version":2,"moves":[]}"#, r#"{"plies":"new","version":2}"#] {
        assert_eq!(only(text).error().unwrap().problem(), &Problem::NewerVersion(2));
    }
}

#[test]
fn a_damaged_game_is_reported_and_the_next_is_read() {
    for (bad, reason) in [
        (r#"{"version":1,"moves":[{"move":"11-15""#, "key must be a string"),
        (r#"{"version":1,"moves":[],"coment":""}"#, "unknown field `coment`"),
        (r#"{"version":1}"#, "either `moves` or `unreadable`"),
        (r#"{"moves":[]}"#, "missing field `version`"),
        (r#"{"version":1,"moves":[],"variations":[{"line":0,"ply":1,"moves":[]}]}"#, "not there"),
        (r#"{"version":1,"tags":{"a":"","A":""},"moves":[]}"#, "given twice"),
    ] {
        let games = read(format!("[\n{bad},\n{GAME}\n]"));
        assert_eq!(
            games.iter().map(|game| game.status()).collect::<Vec<_>>(),
            [Status::Malformed, Status::Ok],
            "{bad}"
        );
        assert!(games[0].error().unwrap().to_string().contains(reason), "{:?}", games[0].error());
    }
}

#[test]
fn a_file_that_was_cut_short_says_so() {
    assert_eq!(summary(format!("[{GAME},")), [(Status::Ok, 1), (Status::Malformed, 0)]);
    assert_eq!(summary(format!("[{GAME},{{\"ver")), [(Status::Ok, 1), (Status::Malformed, 0)]);
}

#[test]
fn a_file_of_nothing_but_damage_is_read_once() {
    let games = summary("{\"a\":\n".repeat(20_000) + GAME);
    assert_eq!((games.len(), games.last()), (20_001, Some(&(Status::Ok, 1))));
}
