use std::thread;

use tammi_core::{Game, Side};
use tammi_library::{Added, ErrorKind, GameId, Library, Query};
use tammi_pdn::{GameResult, NodeId};

use crate::{Shelf, record};

const FIRST: GameId = GameId::new(1);
const SECOND: GameId = GameId::new(2);

#[test]
fn a_game_comes_back_whole() {
    let mut game = record(
        r#"[Black "Player \"A\""] [Mood "calm"] {Before.} 1. 11-15! {[%clk 0:01:05] Good.}
           (1. 9-14 {Or this.} 22-18 (1... 24-19?)) 23-19 $14 1-0"#,
    );
    game[NodeId::ROOT].set_comment("Braces {} and\nlines, 'quotes' and ½.");
    let mut shelf = Shelf::of("");
    assert_eq!(shelf.library.add(&game), Ok(Added::New(FIRST)));
    assert_eq!(shelf.library.get(FIRST), Ok(game));
}

#[test]
fn a_duplicate_has_the_same_start_moves_and_identifying_tags() {
    let mut shelf = Shelf::of(r#"[Black "Player Ä"] [Date "1950.07.21"] 11-15 22-18 15x22 1-0"#);
    for same in [
        r#"[black "PLAYER  ä"] [Date "21 July 1950"] [Site "?"] 1. 11-15 22-18 2. 15-22 1-0"#,
        r#"[Red "Player Ä"] [Date "1950-07-21"] [Annotator "B"] 11-15 {!} (9-13) 22-18 15x22 1-0"#,
    ] {
        assert_eq!(shelf.library.add(&record(same)), Ok(Added::Duplicate(FIRST)), "{same}");
    }
    for other in [
        r#"[Black "Player A"] [Date "1950.07.21"] 11-15 22-18 15x22 1-0"#,
        r#"[White "Player Ä"] [Date "1950.07.21"] 11-15 22-18 15x22 1-0"#,
        r#"[Black "Player Ä"] [Date "1950.07.22"] 11-15 22-18 15x22 1-0"#,
        r#"[Black "Player Ä"] [Date "1950.07.21"] [Round "2"] 11-15 22-18 15x22 1-0"#,
        r#"[Black "Player Ä"] [Date "1950.07.21"] 11-15 22-18 1-0"#,
        r#"[Black "Player Ä"] [Date "1950.07.21"] 11-15 22-18 15x22 *"#,
        r#"[Black "Player Ä"] [Date "1950.07.21"] [FEN "B:W22,32:B11"] 11-15 22-18 15x22 1-0"#,
        r#"[Date "01/02/2024"] 11-15 *"#,
        r#"[Date "03/04/2024"] 11-15 *"#,
    ] {
        assert!(matches!(shelf.library.add(&record(other)), Ok(Added::New(_))), "{other}");
    }
}

#[test]
fn an_edit_keeps_the_id_and_is_seen_by_search_and_explorer() {
    let mut shelf = Shelf::of(r#"[Black "Old"] 11-15 1-0  9-14 *"#);
    shelf.library.replace(FIRST, &record(r#"[Black "New"] 10-14 0-1"#)).unwrap();
    assert_eq!(shelf.ids(Query::new().player("old")), [0; 0]);
    assert_eq!(shelf.ids(Query::new().player_of(Side::Black, "new")), [1]);
    let total = shelf.library.explore(&Game::new()).unwrap().total;
    assert_eq!((total.games, total.black_wins, total.white_wins), (2, 0, 1));
    assert_eq!(shelf.library.verify(), Ok(2));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut shelf = Shelf::of("11-15 1-0  11-15 0-1");
    let before = shelf.library.get(SECOND).unwrap();
    let (mut twin, mut foreign) = (before.clone(), before.clone());
    twin.tags_mut().set_result(GameResult::BlackWins);
    foreign.tags_mut().set("GameType", "20");

    let mut refusal = |id, game| shelf.library.replace(id, game).unwrap_err().kind().clone();
    assert_eq!(refusal(SECOND, &twin), ErrorKind::Duplicate(FIRST));
    assert!(matches!(refusal(SECOND, &foreign), ErrorKind::Unstorable(_)));
    assert_eq!(refusal(GameId::new(3), &before), ErrorKind::NoSuchGame(GameId::new(3)));
    assert_eq!((shelf.library.get(SECOND), shelf.library.verify()), (Ok(before), Ok(2)));
}

#[test]
fn deleting_is_all_or_nothing_and_an_id_is_never_used_again() {
    let mut shelf = Shelf::of("11-15 1-0  9-14 0-1");
    assert!(shelf.library.delete(&[FIRST, GameId::new(9)]).is_err());
    assert_eq!(shelf.library.delete(&[SECOND, SECOND]), Ok(1));
    assert_eq!(shelf.library.explore(&Game::new()).unwrap().moves.len(), 1);
    assert_eq!(shelf.library.add(&record("9-14 0-1")), Ok(Added::New(GameId::new(3))));
    assert_eq!(shelf.ids(Query::new()), [1, 3]);
}

#[test]
fn several_programs_can_make_and_fill_one_library_at_once() {
    let folder = tempfile::tempdir().unwrap();
    for attempt in 0..10 {
        let path = folder.path().join(format!("{attempt}/games.sqlite"));
        thread::scope(|scope| {
            for round in 0..4 {
                let (path, game) = (&path, record(&format!("[Round \"{round}\"] 11-15 *")));
                scope.spawn(move || Library::open(path).unwrap().add(&game).unwrap());
            }
        });
        assert_eq!(Library::open(&path).unwrap().verify(), Ok(4));
    }
}
