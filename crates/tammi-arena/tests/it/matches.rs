use std::{collections::HashSet, fs};

use tammi_arena::{Adjudication, MatchError, Openings, Player, Verdict};
use tammi_endgame::{Plan, Progress, Tables};
use tammi_openings::{Ballot, Style};
use tammi_pdn::GameResult;
use tempfile::TempDir;

use crate::{play, quick, records};

#[test]
fn each_opening_is_played_twice_with_the_colours_swapped_and_scored_for_the_first_player() {
    let (folder, mut contest) = (TempDir::new().unwrap(), quick(6));
    contest.output = Some(folder.path().join("match.pdn"));
    let summary = play(&contest);
    let (mut pairs, mut ballots) = ([0; 5], HashSet::new());
    for pair in records(contest.output.as_ref().unwrap()).chunks(2) {
        let openings: Vec<_> = pair.iter().map(|game| game.game().positions()[3]).collect();
        assert_eq!(openings[0], openings[1]);
        ballots.insert(Ballot::ending_in(openings[0]).unwrap().number());
        assert_eq!(pair[0].tags().get("Black"), Some("Tammi"));
        assert_eq!(pair[1].tags().get("Black"), Some("Tammi (nodes=20)"));
        let for_black = |index: usize| {
            let result = pair[index].tags().result();
            assert_eq!(result, pair[index].game().outcome().unwrap().into());
            [GameResult::WhiteWins, GameResult::Draw].iter().position(|&r| r == result).unwrap_or(2)
        };
        pairs[for_black(0) + 2 - for_black(1)] += 1;
    }
    assert_eq!((summary.results().0, ballots.len()), (pairs, 6));
    assert!(summary.wins() > summary.losses());
    let [first, second] = summary.efforts().map(|effort| effort.nodes / effort.moves);
    assert!(first > 2 * second, "{first} {second}");
}

#[test]
fn concurrent_games_give_the_same_results() {
    let mut contest = quick(8);
    let alone = play(&contest);
    contest.concurrency = 3;
    let together = play(&contest);
    assert_eq!(together.results(), alone.results());
    assert_eq!(together.efforts().map(|e| e.nodes), alone.efforts().map(|e| e.nodes));
}

#[test]
fn a_test_ends_the_match_at_its_verdict() {
    let mut contest = quick(1_000_000);
    contest.sprt = Some("0,150".parse().unwrap());
    let verdict = |contest: &_| play(contest).results();
    assert_eq!(contest.sprt.unwrap().verdict(verdict(&contest)), Some(Verdict::Pass));
    contest.players.swap(0, 1);
    assert_eq!(contest.sprt.unwrap().verdict(verdict(&contest)), Some(Verdict::Fail));
}

#[test]
fn pairs_that_repeat_are_counted_and_random_plies_make_them_differ() {
    let mut contest = quick(4);
    contest.openings = Openings::of_style(Style::GoAsYouPlease);
    assert_eq!(play(&contest).repeated_pairs(), 3);
    contest.random_plies = 6;
    assert_eq!(play(&contest).repeated_pairs(), 0);
}

#[test]
fn the_lower_levels_vary_from_pair_to_pair_and_repeat_with_the_seed() {
    let mut contest = quick(3);
    contest.players = ["level=2", "level=1"].map(|text| text.parse().unwrap());
    contest.openings = Openings::of_style(Style::GoAsYouPlease);
    let (once, again) = (play(&contest), play(&contest));
    assert_eq!(once.repeated_pairs(), 0);
    assert_eq!(once.efforts().map(|e| e.moves), again.efforts().map(|e| e.moves));
}

#[test]
fn games_are_adjudicated_only_when_asked_and_only_on_both_sides_scores() {
    let mut contest = quick(1);
    assert_eq!(play(&contest).adjudicated(), 0);
    contest.adjudication = Some(Adjudication::draw(4, 10_000));
    let summary = play(&contest);
    assert_eq!((summary.adjudicated(), summary.draws()), (2, 2));
    // The lower levels give no scores.
    contest.players[1] = "level=1".parse().unwrap();
    assert_eq!(play(&contest).adjudicated(), 0);
}

#[test]
fn tables_call_a_draw_at_once_and_leave_a_win_to_be_played() {
    let (folder, mut contest) = (TempDir::new().unwrap(), quick(1));
    let [tables, opening, output] = ["tables", "fen", "match.pdn"].map(|it| folder.path().join(it));
    contest.draw_tables = Some(tables.clone());
    assert!(
        matches!(contest.play(|_| {}), Err(MatchError::NoTables { path, .. }) if path == tables)
    );

    Tables::open(tables).build(Plan::new(3), &Progress::new()).unwrap();
    let mut play_from = |fen: &str| {
        fs::write(&opening, fen).unwrap();
        contest.openings = Openings::from_file(&opening).unwrap();
        let summary = play(&contest);
        (summary.adjudicated(), summary.draws(), summary.efforts()[0].moves > 0)
    };
    assert_eq!(play_from("B:WK1:BK32"), (2, 2, false));
    assert_eq!(play_from("B:WK29:BK18,K19"), (0, 0, true));

    contest.output = Some(output);
    play(&contest);
    contest.draw_tables = None;
    assert!(matches!(contest.play(|_| {}), Err(MatchError::OtherMatch { .. })));
}

#[test]
fn a_library_cannot_be_limited_by_nodes() {
    let mut contest = quick(1);
    contest.players[0] = Player::library("engine.dll");
    assert!(matches!(contest.play(|_| {}), Err(MatchError::NeedsTime { .. })));
}
