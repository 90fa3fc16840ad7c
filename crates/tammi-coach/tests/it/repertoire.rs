//! A repertoire, its checks and its drills.

use std::fs;

use tammi_coach::{Drill, Drills, Repertoire, Response};
use tammi_core::{Game, Move, Side};
use tammi_openings::Style;

use crate::{home, record, reviewer};

const LINES: &str = "11-15 23-19 (24-20 8-11 {Solid.}) 8-11 (9-13?) 22-17 4-8 *";
const DAY: u64 = 24 * 60 * 60;

fn black(pdn: &str) -> Repertoire {
    Repertoire::new(Side::Black, [&record(pdn)])
}

fn line(moves: &str) -> Game {
    record(&format!("{moves} *")).game()
}

fn spaced(line: &Game) -> String {
    line.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn try_move(drill: &mut Drill, drills: &mut Drills, text: &str, now: u64) -> bool {
    let response = drill.play(drill.line().position().parse_move(text).unwrap());
    if let Some(attempt) = drill.take_attempt() {
        drills.note(&attempt, now);
    }
    matches!(response, Some(Response::Right { .. }))
}

/// Plays the main move everywhere, and gives each line from where it began to where it ended.
fn sit(repertoire: Repertoire, drills: &mut Drills, now: u64) -> Vec<[String; 2]> {
    let (mut drill, mut lines) = (Drill::new(repertoire, drills, now), Vec::new());
    while !drill.is_over() {
        let start = spaced(drill.line());
        while !drill.is_line_over() {
            let mv = drill.repertoire().moves(&drill.line().position())[0];
            assert!(try_move(&mut drill, drills, &mv.to_string(), now));
        }
        lines.push([start, spaced(drill.line())]);
        drill.next_line();
    }
    lines
}

#[test]
fn a_drill_plays_every_reply_and_begins_each_line_where_it_branches() {
    let (mut drills, repertoire) = (Drills::default(), black(LINES));
    assert_eq!(
        sit(repertoire.clone(), &mut drills, 0),
        [["", "11-15 23-19 8-11 22-17 4-8"], ["11-15 24-20", "11-15 24-20 8-11"]]
    );
    let loads = [DAY, 3 * DAY].map(|now| drills.workload(&repertoire, now));
    assert_eq!(loads.map(|it| (it.positions, it.new, it.due)), [(4, 0, 0), (4, 0, 4)]);
}

#[test]
fn a_miss_comes_back_in_the_sitting_and_is_all_that_the_next_one_asks_for() {
    let (mut drills, repertoire) = (Drills::default(), black(LINES));
    sit(repertoire.clone(), &mut drills, 0);
    let mut drill = Drill::new(repertoire.clone(), &drills, 60);
    let tries =
        ["11-15", "9-13", "9-14", "8-11"].map(|it| try_move(&mut drill, &mut drills, it, 60));
    assert_eq!((tries, drill.score(), drill.left()), ([true, false, false, true], [1, 1], 3));
    assert_eq!(sit(repertoire.clone(), &mut drills, 3600), [["", "11-15 23-19 8-11"]]);
    assert_eq!(drills.workload(&repertoire, 3600).due, 0);
}

#[test]
fn a_move_that_transposes_into_another_line_is_right_and_the_drill_goes_on_there() {
    let repertoire = black("9-13 (10-14 24-20 11-15) 24-20 10-14 22-18 5-9 *");
    let (mut drill, mut drills) =
        (Drill::new(repertoire, &Drills::default(), 0), Drills::default());
    assert!(["10-14", "9-13", "5-9"].iter().all(|it| try_move(&mut drill, &mut drills, it, 0)));
    assert_eq!(spaced(drill.line()), "10-14 24-20 9-13 22-18 5-9");
}

#[test]
fn progress_survives_editing_except_where_the_move_has_changed() {
    let mut drills = Drills::default();
    sit(black(LINES), &mut drills, 0);
    let edited = black("11-15 24-20 (22-18 15x22) (23-19 8-11 22-17 11-16) 8-11 28-24 4-8 *");
    let load = drills.workload(&edited, 60);
    assert_eq!((load.positions, load.new, load.due), (5, 2, 0));

    let (folder, home) = home();
    fs::write(folder.path().join("drills.json"), include_str!("../fixtures/drills-v1.json"))
        .unwrap();
    assert_eq!(Drills::load_or_stand_in(&home).0.workload(&edited, 0).next, Some(3 * DAY));
}

#[test]
fn a_drill_against_an_opponent_keeps_to_their_replies() {
    let theirs = |line: &Game| vec![(line.position().parse_move("24-20").unwrap(), 3)];
    let lines = sit(black(LINES).against(theirs), &mut Drills::default(), 0);
    assert_eq!(lines, [["", "11-15 24-20 8-11"]]);
}

#[test]
fn a_check_finds_the_move_that_loses_the_common_reply_and_where_a_game_left() {
    let repertoire = black("11-15 23-19 (24-20) 8-11 (15-18) *");
    let losing = repertoire.losing_moves(&mut reviewer(), |_, _| {});
    assert_eq!(losing.iter().map(|it| spaced(&it.0)).collect::<Vec<_>>(), ["11-15 23-19 15-18"]);

    let gaps = repertoire.gaps(|line| {
        let replies = [("23-19", 60), ("24-20", 15), ("22-18", 20), ("21-17", 5)];
        let replies = replies.iter().filter(|_| line.moves().len() == 1);
        replies.map(|&(mv, games)| (line.position().parse_move(mv).unwrap(), games)).collect()
    });
    assert_eq!(
        gaps.iter().map(|it| spaced(&it.line)).collect::<Vec<_>>(),
        ["11-15 22-18", "11-15 24-20"]
    );

    let left = repertoire.departure(&line("11-15 23-19 9-14 22-17")).unwrap();
    assert_eq!(
        (spaced(&left.line), left.side, left.expected.len()),
        ("11-15 23-19 9-14".into(), Side::Black, 2)
    );
    assert_eq!(repertoire.departure(&line("11-15 23-19")), None);
}

#[test]
fn lines_are_added_to_the_game_that_shares_most_and_a_ballot_is_given_not_asked() {
    let (folder, ballot) = (home().0, Style::ThreeMove.ballot(1));
    let (path, others) = (
        folder.path().join("lines.pdn"),
        "[Event \"Mine\"]\n9-14   {kept}  22-18 *\n\n1. 1-2 *\n\n",
    );
    fs::write(&path, format!("{others}{LINES}\n")).unwrap();
    let add = |moves, ballot| Repertoire::add_to_file(&path, &line(moves), ballot).unwrap();
    assert!(add("11-15 22-17 8-11", None) && !add("11-15 22-17", None));
    assert!(add("9-13 21-17 5-9 25-21 11-15", ballot) && add("9-13 21-17 5-9 23-18 10-15", None));
    assert!(fs::read_to_string(&path).unwrap().starts_with(others));

    let entries = Repertoire::read(&path).unwrap();
    assert_eq!(entries.len(), 4);
    let lines = sit(Repertoire::new(Side::Black, [entries[3].record()]), &mut Drills::default(), 0);
    assert_eq!([&lines[0][0], &lines[1][0]], ["9-13 21-17 5-9 25-21", "9-13 21-17 5-9 23-18"]);
}

#[test]
fn an_empty_ballot_is_filled_along_the_games_until_they_play_a_bad_move() {
    let bad = line("11-15 23-19 8-11 22-17 4-8 19-16");
    for (games, follows) in [(&bad, 4), (&line("11-15 23-19 8-11 22-17 4-8 17-13"), 6)] {
        let played = |line: &Game| {
            let ply = games.positions().iter().position(|it| *it == line.position());
            Vec::from_iter(ply.and_then(|ply| games.moves().get(ply)).map(|&mv| (mv, 1)))
        };
        let ballot = Style::ThreeMove.pick("11-15 23-19 8-11").ok();
        let mut repertoire = Repertoire::within(Side::White, Vec::new(), ballot);
        let filled = repertoire.fill(5, &mut reviewer(), played);
        let last = &filled.last().unwrap().1;
        assert_eq!((filled.len(), last.moves().len()), (2, 6));
        assert_eq!(last.moves()[..follows], games.moves()[..follows]);
        assert_eq!(last.moves()[5] == games.moves()[5], follows == 6);
        assert_eq!(Drills::default().workload(&repertoire, 0).positions, 2);
    }
}
