//! Resuming and merging.

use std::{fs, path::PathBuf};

use tammi_arena::{Match, MatchError, Pace};
use tammi_pdn::Format;
use tempfile::TempDir;

use crate::{play, quick, records};

const FIXTURE: &str = include_str!("../fixtures/match-v1.pdn");

fn saved(folder: &TempDir, name: &str, pairs: u64) -> (Match, PathBuf) {
    let (mut contest, path) = (quick(pairs), folder.path().join(name));
    contest.output = Some(path.clone());
    (contest, path)
}

#[test]
fn a_file_of_the_first_format_is_read_and_resumed_with_the_same_openings() {
    let folder = TempDir::new().unwrap();
    let (mut contest, path) = saved(&folder, "old.pdn", 3);
    contest.players[1] = "nodes=500".parse().unwrap();
    contest.pace = Pace::Nodes(2000);
    fs::write(&path, FIXTURE).unwrap();
    let old = Match::merge(std::slice::from_ref(&path), None).unwrap();
    assert_eq!((old.names(), old.results().pairs()), (["Tammi", "Tammi (nodes=500)"], 2));
    assert_eq!(old.wins(), 4);
    assert_eq!(play(&contest).results().pairs(), 3);
    assert!(fs::read_to_string(&path).unwrap().starts_with(FIXTURE));

    let (fresh, fresh_path) = saved(&folder, "new.pdn", 2);
    play(&fresh);
    for (old, new) in records(&path).iter().zip(records(&fresh_path)) {
        assert_eq!(old.game().moves()[..3], new.game().moves()[..3]);
    }
}

#[test]
fn a_file_cut_at_any_byte_is_resumed_from_its_last_whole_pair() {
    let folder = TempDir::new().unwrap();
    let (mut contest, path) = saved(&folder, "match.pdn", 2);
    // Short games, since each cut plays them again.
    contest.adjudication = Some(tammi_arena::Adjudication::draw(2, 10_000));
    play(&contest);
    let (whole, expected) = (fs::read(&path).unwrap(), records(&path));
    for length in (0..whole.len()).filter(|length| length % 3 == 0 || whole.len() - length < 50) {
        fs::write(&path, &whole[..length]).unwrap();
        let summary = contest.play(|_| {}).unwrap_or_else(|error| panic!("{length}: {error}"));
        assert_eq!(summary.results().pairs(), 2, "{length}");
        let games: Vec<_> = records(&path).iter().map(|record| record.game()).collect();
        assert_eq!(games, expected.iter().map(|record| record.game()).collect::<Vec<_>>());
    }
}

#[test]
fn a_finished_match_is_not_played_again_and_can_be_made_longer() {
    let folder = TempDir::new().unwrap();
    let (mut contest, path) = saved(&folder, "match.pdn", 2);
    play(&contest);
    let before = fs::read_to_string(&path).unwrap();
    play(&contest);
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
    contest.pairs = Some(5);
    assert_eq!(play(&contest).results(), play(&quick(5)).results());
    assert_eq!(records(&path).len(), 10);
}

#[test]
fn a_file_that_is_not_this_match_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let (contest, path) = saved(&folder, "match.pdn", 2);
    play(&contest);
    let ours = fs::read_to_string(&path).unwrap();
    for (text, named) in [
        ("[Event \"Club night\"]\n1. 11-15".to_owned(), "game 1 is damaged"),
        (Format::Json.write(&records(&path)[0]).unwrap(), "game 1 is damaged"),
        ("Shopping list".to_owned(), "game 1 is damaged"),
        (ours.clone() + "1. 11-15 23-19", "game 5 is damaged"),
        (ours.replacen("\n1. ", "\n1. 1-32 ", 1), "game 1 is damaged"),
        (ours.replacen("[Round \"2.2\"]", "[Round \"3.2\"]", 1), "game 4 is damaged"),
        (ours.replace("MatchFormat \"1\"", "MatchFormat \"2\""), "newer"),
        (FIXTURE.to_owned(), "'tammi,nodes=2000' instead of 'tammi,nodes=200'"),
    ] {
        fs::write(&path, &text).unwrap();
        let error = contest.play(|_| {}).unwrap_err().to_string();
        assert!(error.contains("match.pdn") && error.contains(named), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn two_runs_cannot_write_one_file() {
    let folder = TempDir::new().unwrap();
    let (contest, _) = saved(&folder, "match.pdn", 1);
    let mut second = None;
    contest.play(|_| second = Some(contest.play(|_| {}))).unwrap();
    assert!(matches!(second, Some(Err(MatchError::InUse { .. }))));
}

#[test]
fn shards_merge_into_the_match_that_one_run_would_have_played() {
    let folder = TempDir::new().unwrap();
    let shard = |part| {
        let (mut contest, path) = saved(&folder, &format!("{part}.pdn"), 7);
        contest.shard = format!("{part}/3").parse().unwrap();
        assert_eq!(play(&contest).results().pairs(), contest.pairs_here());
        path
    };
    let (whole, all) = saved(&folder, "all.pdn", 7);
    let mut files = [1, 2, 3, 1].map(shard).to_vec();
    let expected = play(&quick(7));
    for _ in 0..2 {
        let merged = Match::merge(&files, Some(&all)).unwrap();
        assert_eq!(merged.results(), expected.results());
        assert_eq!(merged.efforts().map(|e| e.nodes), expected.efforts().map(|e| e.nodes));
        assert_eq!(records(&all).len(), 14);
        // As `*.pdn` would have it the second time.
        files.push(all.clone());
    }
    assert_eq!(play(&whole).results(), expected.results());
}

#[test]
fn shards_of_different_matches_do_not_merge() {
    let folder = TempDir::new().unwrap();
    let files = [0, 1].map(|seed| {
        let (mut contest, path) = saved(&folder, &format!("{seed}.pdn"), 1);
        contest.seed = seed;
        play(&contest);
        path
    });
    let output = folder.path().join("all.pdn");
    assert!(matches!(Match::merge(&files, Some(&output)), Err(MatchError::OtherMatch { .. })));
    assert!(!output.exists());
}
