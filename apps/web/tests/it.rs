//! What the page does without a browser: its addresses, its shelf and its worker's jobs.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use tammi_coach::{Grade, Lesson, Progress, Selection, Theme, Verdict};
use tammi_core::{Game, Side};
use tammi_pdn::{NodeId, Record};
use tammi_session::{Player, Session};
use tammi_web::{
    job::{Job, Report, Worker},
    route::Route,
    settings::Settings,
    shelf::{GAME, Kept, PROGRESS, SEAT, SETTINGS, Seat, Shelf, Storage, Trouble},
};

/// Clones are tabs of one browser.
#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

fn game(moves: &str) -> Game {
    let mut game = Game::new();
    for mv in moves.split(' ') {
        game.play(mv).unwrap();
    }
    game
}

fn kept(moves: &str, changed: u64) -> Kept {
    Kept { is_study: false, changed, pdn: Record::from_game(&game(moves)).to_string() }
}

#[test]
fn what_version_1_stored_opens_whole() {
    let fixture: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("fixtures/storage-v1.json")).unwrap();
    let memory = Memory::default();
    assert!(fixture.iter().all(|(key, json)| memory.set(key, &json.to_string())));
    let shelf = Shelf::new(memory);

    let settings: Settings = shelf.read_or_new(SETTINGS);
    let mut stored = fixture[SETTINGS].clone();
    stored.as_object_mut().unwrap().remove("version");
    assert_eq!(serde_json::to_value(&settings).unwrap(), stored);
    assert_eq!(settings.terms.options(0).players, [Player::engine(7), Player::Human]);
    let progress: Progress = shelf.read_or_new(PROGRESS);
    assert!(progress.has_finished(&Lesson::all()[0]) && progress.rating() == 1013);
    let learners: tammi_coach::Learners = shelf.read_or_new(tammi_web::shelf::LEARNERS);
    assert_eq!(learners.find("Aino"), Some(1));

    let record = |is_study| shelf.game(&shelf.latest(is_study).unwrap()).unwrap().record().unwrap();
    let played = Session::from_record(record(false), [Player::Human; 2]);
    assert_eq!(
        (played.game(), played.player(Side::White)),
        (&game("11-15 23-19"), Player::engine(3))
    );
    assert!(record(true).to_string().contains("{A note}"));
    let (id, seat) = shelf.all::<Seat>(SEAT).remove(0);
    assert_eq!((&*id, seat.unwrap().side), ("abcdefgh", Some(Side::White)));
}

#[test]
fn a_game_that_finds_no_room_is_held_and_is_stored_once_there_is_some() {
    let memory = Memory::default();
    let (shelf, other_tab) = (Shelf::new(memory.clone()), Shelf::new(memory.clone()));
    other_tab.write(&format!("{GAME}old"), &kept("9-13", 1));
    memory.is_full.set(true);
    shelf.write(&format!("{GAME}new"), &kept("11-15", 2));
    assert_eq!(
        (shelf.trouble(), shelf.latest(false)),
        (Some(Trouble::Refused), Some("new".into()))
    );
    assert_eq!(other_tab.game("new"), None);

    memory.is_full.set(false);
    shelf.remove(&format!("{GAME}old"));
    assert_eq!(
        (shelf.trouble(), other_tab.games()),
        (None, vec![("new".into(), Some(kept("11-15", 2)))])
    );
}

#[test]
fn a_newer_or_damaged_document_is_never_written_over() {
    for stored in [r#"{"version": 2}"#, "{"] {
        let (memory, key) = (Memory::default(), format!("{GAME}a"));
        memory.set(&key, stored);
        let shelf = Shelf::new(memory.clone());
        assert_eq!((shelf.games(), shelf.latest(false)), (vec![("a".into(), None)], None));
        shelf.write(&key, &kept("11-15", 1));
        assert_eq!(
            (shelf.trouble(), shelf.game("a")),
            (Some(Trouble::Unreadable), Some(kept("11-15", 1)))
        );
        assert_eq!(memory.get(&key).unwrap(), stored);
    }
}

#[test]
fn games_that_are_brought_in_twice_are_kept_once() {
    let (shelf, ids) = (Shelf::new(Memory::default()), Cell::new(0));
    let played = Session::new(&Settings::default().terms.options(0)).record_so_far();
    let records = [played, Record::from_game(&game("9-13"))];
    for now in [10, 20] {
        shelf.add_games(records.iter(), now, || ids.replace(ids.get() + 1).to_string());
    }
    let kept = shelf.games().into_iter().flat_map(|(_, it)| it.map(|it| (it.is_study, it.changed)));
    assert_eq!(Vec::from_iter(kept), [(true, 11), (false, 10)]);
}

#[test]
fn an_address_reads_back_as_its_screen() {
    let id = || "0a1b".to_owned();
    for route in [
        Route::Play(Some(id())),
        Route::Study(None),
        Route::Review(id()),
        Route::Position("W:WK3,14:B1,2".into()),
        Route::SetUp("B:W:B".into()),
        Route::Open,
        Route::Learn,
        Route::Lesson("board".into()),
        Route::Puzzles(Selection::new(Some(Theme::Fork), None)),
        Route::Puzzles(Selection::new(None, Some(Grade::Easy))),
        Route::Puzzles(Selection::new(Some(Theme::Shot), Some(Grade::Hard))),
        Route::Recap("a1".into()),
        Route::Learners,
        Route::Games,
        Route::Lobby,
        Route::Online(id(), Some("secret".into())),
        Route::Settings,
    ] {
        assert_eq!(Route::parse(&route.to_string()), route);
    }
    assert_eq!(Route::parse("#nonsense"), Route::Play(None));
}

#[test]
fn a_link_carries_a_game_with_its_notes_and_one_cut_short_carries_none() {
    let mut record = Record::from_game(&game("11-15 23-19 8-11"));
    record[NodeId::ROOT].set_comment("Hyvä / <b>avaus</b> #1");
    let Route::Game(packed) = Route::parse(&Route::carrying(&record).to_string()) else { panic!() };
    assert_eq!(Route::unpack(&packed).unwrap(), record.to_string().as_bytes());
    assert!((0..packed.len()).all(|length| Route::unpack(&packed[..length]).is_none()));
}

#[test]
fn a_link_that_was_shared_still_opens() {
    let pdn = Route::unpack("M9RTMDTUNTRVMDLWNbRU0OICAA").unwrap();
    assert_eq!(String::from_utf8(pdn).unwrap(), "1. 11-15 23-19 *\n");
}

#[test]
fn a_review_crosses_from_the_worker_whole() {
    fn crossed<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
        serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
    }
    let played = game("11-15 23-19 15-18 22x15");
    let job = crossed(&Job::Review("11-15 23-19 15-18 (8-11 {White wins.}) 22x15 *".into()));
    let last = Worker::default().work(&job, |report| assert!(!report.is_last()));
    let Report::Review(Some(review)) = crossed(&last) else { panic!("{last:?}") };
    assert_eq!((review.game(), review.findings().len()), (&played, 1));
    assert!(review.moves()[2].verdict() >= Verdict::Mistake, "{review:?}");
}

#[test]
fn each_learner_has_their_own_games_and_the_first_keeps_the_old_keys() {
    let memory = Memory::default();
    let shelf = Shelf::new(memory.clone());
    let ids = || Vec::from_iter(shelf.games().into_iter().map(|(id, _)| id));
    shelf.write(&format!("{GAME}old"), &kept("9-13", 1));
    shelf.write(PROGRESS, &Progress::default());
    shelf.turn_to(1);
    assert_eq!((ids().len(), shelf.json(PROGRESS)), (0, None));
    shelf.write(&format!("{GAME}new"), &kept("11-15", 2));
    assert_eq!((ids(), shelf.game("new")), (vec!["new".into()], Some(kept("11-15", 2))));
    shelf.turn_to(0);
    assert_eq!(ids(), ["old"]);
    assert_eq!(memory.keys(), ["tammi/game/old", "tammi/learner/1/game/new", "tammi/progress"]);
}

#[test]
fn a_repertoire_is_studies_that_lines_join_and_that_the_analysis_board_does_not_open_unasked() {
    let (shelf, ids) = (Shelf::new(Memory::default()), Cell::new(0));
    let new_id = || ids.replace(ids.get() + 1).to_string();
    let add = |side, moves| shelf.add_line(side, &game(moves), None, 1, new_id);
    assert!(add(Side::Black, "11-15 23-19 8-11") && add(Side::Black, "11-15 22-17 8-11"));
    assert!(!add(Side::Black, "11-15 22-17") && add(Side::White, "11-15 22-17"));
    let brought = Record::from_game(&game("9-14 22-18 5-9"));
    shelf.add_to_repertoire(Side::Black, [brought.clone(), brought], 2, new_id);

    let studies = shelf.repertoire(Side::Black);
    assert_eq!(studies.len(), 2);
    assert!(studies[0].1.to_string().contains("(1... 22-17 2. 8-11)"), "{}", studies[0].1);
    assert_eq!((shelf.repertoire(Side::White).len(), shelf.latest(true)), (1, None));
    for route in [
        Route::Ballots,
        Route::Repertoire,
        Route::Drill(Side::White, Some(65)),
        Route::Drill(Side::Black, None),
    ] {
        assert_eq!(Route::parse(&route.to_string()), route);
    }
}
