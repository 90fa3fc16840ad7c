use std::{fs, path::Path};

use tammi_core::Side;
use tammi_pdn::{Encoding, GameResult, Reader, Record, Status};
use tammi_store::{ErrorKind, GameFile};

use crate::{file_with, record};

const FIRST: &str = "My games\n[Black \"Ä\"] [date \"1946\"]\n1. 9-14   22-18 1-0";
const BAD: &str = "[Event \"Bad\"]\n1. 11-15 22-18 2. 9-13 24-19 0-1";
const LAST: &str = "[Event \"Last\"]\n1. 12-16 *";

/// Our game after one move, and after two.
fn ours() -> [Record; 2] {
    ["11-15", "11-15 {Жук\n棋} 23-19"]
        .map(|moves| record(&format!("[Event \"Ours\"] [White \"Жук\"] {moves}")))
}

fn games(path: &Path) -> Vec<(Status, Record)> {
    Reader::new(fs::File::open(path).unwrap())
        .map(Result::unwrap)
        .map(|game| (game.status(), game.into_record()))
        .collect()
}

fn events(path: &Path) -> Vec<String> {
    GameFile::open(path)
        .unwrap()
        .games()
        .iter()
        .map(|game| game.event().unwrap_or("").to_owned())
        .collect()
}

#[test]
fn the_list_tells_who_played_and_what_is_wrong() {
    let (_folder, path) = file_with("a.pdn", [FIRST, BAD, LAST].join("\n\n"));
    let mut file = GameFile::open(&path).unwrap();
    let [first, bad, _] = file.games() else { panic!() };
    assert_eq!(
        (first.player(Side::Black), first.result(), first.plies()),
        (Some("Ä"), GameResult::BlackWins, 2)
    );
    assert_eq!(first.date().map(|date| date.year()), Some(1946));
    assert_eq!((bad.status(), bad.error().unwrap().line()), (Status::Illegal, 6));

    assert_eq!(file.load(1).unwrap().error().unwrap().line(), 6);
    assert_eq!(file.load(2).unwrap().record(), &record(LAST));
    assert!(file.load(3).unwrap_err().to_string().ends_with("there is no game 4; the file has 3"));
}

#[test]
fn replacing_a_game_keeps_every_other_byte_and_the_manner_of_the_file() {
    for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Windows1252] {
        for line_end in ["\n", "\r\n", "\r"] {
            let mark = if encoding == Encoding::Windows1252 { "" } else { "\u{feff}" };
            let with = |middle: &str| {
                encoding.encode(
                    &format!("{mark}{FIRST}\n\n\n{middle}\n \n{BAD}\n{LAST}")
                        .replace('\n', line_end),
                )
            };
            let (_folder, path) = file_with("a.pdn", with("[Event \"Old\"] 10-15 *"));
            let mut file = GameFile::open(&path).unwrap();
            file.load(1).unwrap();
            for record in ours() {
                assert_eq!(file.save(&record).unwrap(), 1);
                assert_eq!(
                    fs::read(&path).unwrap(),
                    with(record.to_string().trim_end()),
                    "{encoding:?}"
                );
                assert_eq!(games(&path)[1].1, record);
            }
            assert_eq!(file.load(3).unwrap().record(), &record(LAST));
        }
    }
}

#[test]
fn appending_is_safe_after_any_ending() {
    for ending in [
        "9-14 *\n",
        "9-14",
        "",
        "9-14 {open",
        "9-14 (open\n",
        "9-14 % note",
        "9-14*",
        "[Site \"open",
        "9-14 1-0\n\u{1a}",
    ] {
        let old = format!("{LAST}\n[Black \"A\"]\n{ending}");
        let (_folder, path) = file_with("a.pdn", &old);
        let before = games(&path);
        let mut file = GameFile::new(&path);
        for record in ours() {
            assert_eq!(file.save(&record).unwrap(), 2);
            assert_eq!(
                games(&path),
                [before.clone(), vec![(Status::Ok, record)]].concat(),
                "{ending}"
            );
            assert!(fs::read_to_string(&path).unwrap().starts_with(&old));
        }
    }
}

#[test]
fn text_above_our_game_outlasts_every_save() {
    for old in ["% my games\n".to_owned(), format!("{LAST}\n\nThe end\n")] {
        let (_folder, path) = file_with("a.pdn", &old);
        let mut file = GameFile::new(&path);
        for record in ours() {
            file.save(&record).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("{old}\n{record}"));
            assert_eq!(file.games().len(), games(&path).len());
        }
    }
}

#[test]
fn a_game_that_could_not_be_read_is_never_replaced() {
    let (_folder, path) = file_with("a.pdn", BAD);
    let mut file = GameFile::open(&path).unwrap();
    let legal_part = file.load(0).unwrap().into_record();
    assert_eq!(file.save(&legal_part).unwrap(), 1);
    assert!(fs::read_to_string(&path).unwrap().starts_with(BAD));
}

#[test]
fn a_new_file_takes_its_format_from_its_name_and_release_begins_another_game() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.pdn", "[Event"), ("a.json", "[\n{\"version\":1")] {
        let path = folder.path().join(name);
        let mut file = GameFile::new(&path);
        for (record, release) in ours().iter().zip([false, true]).chain([(&record(LAST), false)]) {
            file.save(record).unwrap();
            if release {
                file.release();
            }
        }
        assert_eq!(events(&path), ["Ours", "Last"]);
        assert!(fs::read_to_string(&path).unwrap().starts_with(start));
        assert_eq!(file.load(0).unwrap().record(), &ours()[1]);
    }
}

#[test]
fn json_stays_json_of_the_same_shape() {
    let game = "{ \"version\": 1, \"moves\": [] }";
    for (old, count) in
        [("[]".to_owned(), 1), (format!("[ {game} ]"), 2), (format!("{game}\n{game}\n"), 3)]
    {
        let (_folder, path) = file_with("a.txt", &old);
        let mut file = GameFile::new(&path);
        ours().iter().for_each(|record| assert_eq!(file.save(record).unwrap(), count - 1));
        let new = fs::read_to_string(&path).unwrap();
        let parse = |line: &str| serde_json::from_str::<Record>(line).unwrap();
        let records = if old.starts_with('[') {
            serde_json::from_str(&new).unwrap()
        } else {
            new.lines().map(parse).collect::<Vec<_>>()
        };
        assert_eq!(
            (records.len(), records.last(), new.matches(game).count()),
            (count, ours().last(), count - 1)
        );
    }
}

#[test]
fn a_newer_or_damaged_file_is_refused_and_left_untouched() {
    let half_a_character = [Encoding::Utf16Le.encode(LAST), vec![b'x']].concat();
    for old in [
        &b"[{\"version\":2}]"[..],
        b"[{\"version\":1,\"mo",
        b"{\"level\":3}",
        &[1, 2, 3].repeat(99),
        &half_a_character,
    ] {
        let (_folder, path) = file_with("a.json", old);
        assert_eq!(GameFile::new(&path).save(&ours()[0]).unwrap_err().path(), path);
        assert_eq!(fs::read(&path).unwrap(), old);
    }
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(GameFile::open(folder.path()).unwrap_err().kind(), ErrorKind::NotAFile));
}

#[test]
fn what_another_program_does_between_saves_is_kept() {
    type Edit = fn(String) -> String;
    let edits: [(Edit, &[&str]); 5] = [
        (|text| format!("{BAD}\n\n{text}\n{LAST}"), &["Bad", "Last", "Ours", "Last"]),
        (|text| text.replace("Last", "Lost"), &["Lost", "Ours"]),
        (|text| text.replace('\n', "\r\n"), &["Last", "Ours"]),
        (|text| text.replace("Ours", "Theirs"), &["Last", "Theirs", "Ours"]),
        (|_| BAD.to_owned(), &["Bad", "Ours"]),
    ];
    for (edit, expected) in edits {
        let (_folder, path) = file_with("a.pdn", LAST);
        let mut file = GameFile::new(&path);
        file.save(&ours()[0]).unwrap();
        fs::write(&path, edit(fs::read_to_string(&path).unwrap())).unwrap();
        let index = file.save(&ours()[1]).unwrap();
        assert_eq!(events(&path), expected);
        assert_eq!(games(&path)[index].1, ours()[1]);
    }
}

#[test]
fn a_twin_of_our_game_is_not_taken_for_it() {
    let (_folder, path) = file_with("a.pdn", [LAST, LAST].join("\n"));
    let mut file = GameFile::open(&path).unwrap();
    file.load(1).unwrap();
    fs::write(&path, [LAST, BAD].join("\n")).unwrap();
    file.save(&ours()[0]).unwrap();
    assert_eq!(events(&path), ["Last", "Bad", "Ours"]);
}

#[test]
fn loading_follows_a_game_that_has_moved_and_refuses_one_that_has_gone() {
    let (_folder, path) = file_with("a.pdn", [FIRST, LAST].join("\n"));
    let (mut file, mut other) = (GameFile::open(&path).unwrap(), GameFile::open(&path).unwrap());
    fs::write(&path, [LAST, BAD].join("\n")).unwrap();
    assert_eq!((file.load(1).unwrap().record(), file.own_game()), (&record(LAST), Some(0)));
    assert!(matches!(other.load(0).unwrap_err().kind(), ErrorKind::Changed));
}

#[test]
fn two_games_can_be_saved_to_one_file_at_once() {
    let (_folder, path) = file_with("a.pdn", LAST);
    std::thread::scope(|scope| {
        for name in ["A", "B"] {
            let mut file = GameFile::new(&path);
            scope.spawn(move || {
                for round in 0..10 {
                    file.save(&record(&format!("[Event \"{name}{round}\"]"))).unwrap();
                }
            });
        }
    });
    let mut events = events(&path);
    events.sort();
    assert_eq!(events, ["A9", "B9", "Last"]);
}

#[test]
fn two_programs_that_pass_through_the_same_moves_write_no_game_twice() {
    let (_folder, path) = file_with("a.pdn", "");
    let mut files = [GameFile::new(&path), GameFile::new(&path)];
    for (who, moves) in
        [(0, "9-14"), (1, "9-14"), (0, "9-14 22-18"), (1, "9-14 22-18"), (1, "9-13"), (0, "9-14")]
    {
        assert_eq!(files[who].save(&record(moves)).unwrap(), who);
    }
    files[1] = GameFile::open(&path).unwrap();
    files[1].load(0).unwrap();
    files.iter_mut().for_each(|file| assert_eq!(file.save(&record("9-14 22-17")).unwrap(), 0));
    files[0].save(&record("9-14 22-17 5-9")).unwrap();
    assert!(matches!(files[1].replace(&record("9-14")).unwrap_err().kind(), ErrorKind::Changed));
    assert_eq!(games(&path).len(), 2);
}

#[test]
fn a_file_is_known_by_any_spelling_of_its_path() {
    let (folder, path) = file_with("a.pdn", LAST);
    fs::create_dir(folder.path().join("inner")).unwrap();
    let file = GameFile::new(path);
    assert!(file.is_at(&folder.path().join("inner/../a.pdn")));
    assert!(!file.is_at(&folder.path().join("b.pdn")));
}
