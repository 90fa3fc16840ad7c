//! Which files open as a library.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use rusqlite::Connection;
use tammi_core::Game;
use tammi_library::{Added, ErrorKind, GameId, Library, Query};

use crate::{Shelf, many_games, record};

/// The bytes of a closed library.
fn library_bytes(pdn: &str) -> Vec<u8> {
    let Shelf { library, folder } = Shelf::of(pdn);
    drop(library);
    fs::read(folder.path().join("games.sqlite")).unwrap()
}

/// The bytes after another program has run this SQL on them.
fn altered(bytes: &[u8], sql: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("altered");
    fs::write(&path, bytes).unwrap();
    Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    fs::read(path).unwrap()
}

/// Why `attempt` fails on a file of these bytes. It must name the file and leave it alone.
fn refusal<T>(
    bytes: &[u8],
    attempt: impl FnOnce(Library) -> Result<T, tammi_library::Error>,
) -> ErrorKind {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("suspect.db");
    fs::write(&path, bytes).unwrap();
    let Err(error) = Library::open(&path).and_then(attempt) else { panic!("it was accepted") };
    assert!(error.to_string().contains("suspect.db"), "{error}");
    assert!(fs::read(&path).unwrap() == bytes, "the file changed");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    error.kind().clone()
}

#[test]
fn a_library_of_version_1_opens_and_its_indexes_are_what_we_would_write() {
    let folder = tempfile::tempdir().unwrap();
    let (path, fixtures) = (folder.path().join("old"), Path::new("tests/fixtures"));
    fs::copy(fixtures.join("library-1.sqlite"), &path).unwrap();
    let mut library = Library::open_existing(&path).unwrap();
    assert_eq!(library.verify(), Ok(3));
    assert_eq!(library.explore(&Game::new()).unwrap().total.games, 2);
    assert_eq!(library.count(&Query::new().player("PELAAJA Ä")), Ok(1));

    let source = fs::read_to_string(fixtures.join("library-1.pdn")).unwrap();
    assert_eq!(library.get(GameId::new(1)), Ok(record(&source)));
    let again = library.import_from("again", source.as_bytes(), |_| ControlFlow::Continue(()));
    assert_eq!(again.unwrap().duplicates, 3);
}

#[test]
fn a_file_that_is_not_ours_is_refused_untouched() {
    let table = "CREATE TABLE games (id)";
    for bytes in [
        b"x".to_vec(),
        many_games(200).into_bytes(),
        altered(b"", table),
        altered(b"", &format!("PRAGMA journal_mode = wal; PRAGMA user_version = 1; {table}")),
    ] {
        assert_eq!(refusal(&bytes, Ok), ErrorKind::NotALibrary);
    }
}

#[test]
fn a_newer_library_is_refused_untouched() {
    let newer = altered(&library_bytes("11-15 *"), "PRAGMA user_version = 3");
    assert_eq!(refusal(&newer, Ok), ErrorKind::Newer { version: 3 });
}

#[test]
fn a_damaged_library_is_refused_untouched() {
    let sound = library_bytes(&many_games(300));
    let is_damaged = |kind| matches!(kind, ErrorKind::Damaged(_));
    assert!(is_damaged(refusal(&sound[..sound.len() / 2], Ok)));
    assert!(is_damaged(refusal(&sound[..sound.len() - 10], Ok)));
    assert!(is_damaged(refusal(&altered(&sound, "DROP TABLE visits"), Ok)));

    // The damage need not be where the change would go.
    for page in (4096..sound.len()).step_by(5 * 4096) {
        let mut scratched = sound.clone();
        scratched[page..page + 4096].fill(0xAA);
        assert!(is_damaged(refusal(&scratched, |mut library| library.add(&record("9-13 *")))));
    }
}

#[test]
fn verifying_finds_a_changed_game_and_a_wrong_index() {
    let sound = library_bytes("11-15 23-19 1-0");
    for sql in [
        "UPDATE records SET text = replace(text, '1-0', '0-1')",
        "DELETE FROM records",
        "DELETE FROM games",
        "DELETE FROM visits WHERE ply = 1",
        "UPDATE tallies SET games = 2",
        "DELETE FROM materials",
    ] {
        let kind = refusal(&altered(&sound, sql), |library| library.verify());
        assert!(matches!(kind, ErrorKind::Damaged(_)), "{sql}");
    }
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_found_exported_and_deleted() {
    for sql in [
        "UPDATE records SET text = 'x' WHERE game = 2",
        "UPDATE records SET text = CAST(x'ff' AS TEXT), checksum = -1 WHERE game = 2",
        "DELETE FROM records WHERE game = 2; UPDATE games SET black = CAST(x'ff' AS TEXT), plies = -1",
    ] {
        let mut shelf = Shelf::of(&many_games(3));
        Connection::open(shelf.library.path()).unwrap().execute_batch(sql).unwrap();
        assert_eq!(shelf.ids(Query::new()), [1, 2, 3]);
        let mut sound = 0;
        let damage = shelf.library.for_each_sound_record(&Query::new(), |_| {
            sound += 1;
            Ok::<_, tammi_library::Error>(())
        });
        assert!(sound == 2 && damage.unwrap()[0].to_string().contains("game 2"), "{sql}");
        assert_eq!(shelf.library.delete(&[1, 2].map(GameId::new)), Ok(2));
        assert_eq!(shelf.library.verify(), Ok(1));
    }
}

#[test]
fn an_empty_file_becomes_a_library_but_a_missing_one_only_on_request() {
    let shelf = Shelf::of("");
    let path = shelf.path("new.db");
    assert_eq!(Library::open_existing(&path).unwrap_err().kind(), &ErrorKind::Missing);
    assert_eq!(Library::open(shelf.path("")).unwrap_err().kind(), &ErrorKind::NotALibrary);
    fs::write(&path, "").unwrap();
    let added = Library::open_existing(&path).unwrap().add(&record("9-13 *"));
    assert_eq!(added, Ok(Added::New(GameId::new(1))));
}
