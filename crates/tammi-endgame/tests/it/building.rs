use std::{fs, num::NonZero, thread};

use tammi_endgame::{Error, Metric, Plan, Progress, Tables, Verdict};
use tempfile::TempDir;

use crate::{contents, folder_of, position};

#[test]
fn a_build_carries_on_where_it_stopped_and_makes_the_same_files() {
    let folder = folder_of(3);
    let whole = contents(folder.path());
    for name in ["1m1k-0m1k.outcome", "2m0k-1m0k.distance", "1m0k-2m0k.distance"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join(".unfinished"), "TAMMIEND").unwrap();
    let (tables, plan) = (Tables::open(folder.path()), Plan::new(3).threads(NonZero::<usize>::MIN));
    assert_eq!(tables.complete_pieces(Metric::Outcome), 2);
    assert_eq!(tables.build(plan, &Progress::new()).unwrap(), 3);
    assert_eq!(tables.complete_pieces(Metric::Outcome), 3);
    assert!(contents(folder.path()) == whole);
    assert_eq!(tables.build(plan, &Progress::new()).unwrap(), 0);
}

#[test]
fn two_builds_in_one_folder_do_not_trip_each_other() {
    let folder = TempDir::new().unwrap();
    let build = || Tables::open(folder.path()).build(Plan::new(3), &Progress::new()).unwrap();
    thread::scope(|scope| drop([scope.spawn(build), scope.spawn(build)]));
    assert!(contents(folder.path()) == contents(folder_of(3).path()));
}

#[test]
fn a_cancelled_build_stops_and_keeps_what_it_finished() {
    let (tables, progress) = (Tables::in_memory(), Progress::new());
    thread::scope(|scope| {
        let build = scope.spawn(|| tables.build(Plan::new(6), &progress));
        while tables.pieces() < 3 && !build.is_finished() {
            thread::yield_now();
        }
        progress.cancel();
        assert!(matches!(build.join().unwrap(), Err(Error::Cancelled)));
    });
    assert!(progress.fraction() > 0.0 && progress.fraction() < 1.0);
    assert_eq!(tables.verdict(&position("B:WK1:BK32")), Some(Verdict::Draw));
}

#[test]
fn tables_made_in_the_background_come_into_use_here_and_elsewhere() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("not/yet/there");
    let (tables, elsewhere) = (Tables::open(&folder), Tables::open(&folder));
    let three_kings = position("B:WK1:BK29,K30,K31");
    assert_eq!((tables.pieces(), tables.verdict(&three_kings)), (0, None));
    tables.build_basic_in_background().unwrap().join().unwrap();
    assert_eq!((tables.pieces(), tables.verdict(&three_kings)), (4, Some(Verdict::Win)));
    elsewhere.refresh();
    assert_eq!(elsewhere.verdict(&three_kings), Some(Verdict::Win));
    assert!(elsewhere.build_basic_in_background().is_none());
    assert!(tables.faults().is_empty());
}

#[test]
fn a_table_that_cannot_be_written_is_not_used_unless_it_was_made_in_the_background() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join(".unfinished")).unwrap();
    let tables = Tables::open(folder.path());
    assert!(matches!(tables.build(Plan::new(2), &Progress::new()), Err(Error::Write { .. })));
    assert_eq!(tables.pieces(), 0);
    tables.build_basic_in_background().unwrap().join().unwrap();
    assert_eq!(tables.complete_pieces(Metric::Conversion), 4);
    assert!(matches!(tables.faults()[..], [Error::Write { .. }]));
    assert_eq!(Tables::open(folder.path()).pieces(), 0);
}

#[test]
fn without_distances_there_is_a_verdict_and_no_promise_about_the_count() {
    let tables = Tables::in_memory();
    tables.build(Plan::new(3).distances(2), &Progress::new()).unwrap();
    let value = tables.probe(&position("B:WK1:BK29,K30")).unwrap();
    assert_eq!(
        (value.verdict(), value.plies(), value.verdict_in_play(0)),
        (Verdict::Win, None, None)
    );
}

#[test]
fn too_large_a_plan_is_refused_at_once() {
    for (plan, limit) in [(Plan::new(9), 8), (Plan::new(7).distances(7), 6)] {
        let refused = Tables::in_memory().build(plan, &Progress::new());
        assert!(matches!(refused, Err(Error::TooManyPieces { most, .. }) if most == limit));
    }
}

#[test]
fn a_folder_that_is_a_file_is_refused_before_any_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let refused = Tables::open(file.path()).build(Plan::new(6), &Progress::new()).unwrap_err();
    assert!(refused.path().is_some_and(|path| path.starts_with(file.path())), "{refused}");
}
