//! Matches, tournament games and their clock.

use std::collections::HashSet;

use tammi_core::Side;
use tammi_openings::Style;
use tammi_pdn::{NodeId, Reader, Record};
use tammi_session::{Command, Player, Refusal, Series, Session, TimeControl};

use crate::{ENGINE, PEOPLE, play, play_at, seconds, send, session};

fn read(pdn: &str) -> Record {
    Reader::new(pdn.as_bytes()).next().unwrap().unwrap().into_record()
}

fn reopened(session: &Session) -> Session {
    Session::from_record(read(&session.record_so_far().to_string()), PEOPLE)
}

#[test]
fn a_match_plays_each_ballot_twice_and_keeps_its_score_through_its_records() {
    let mut game = session(|it| {
        (it.players, it.style, it.pairs) = ([Player::Human, ENGINE], Style::TwoMove, 43);
    });
    let mut ballots = Vec::new();
    for number in 1..=86 {
        let person = game.lone_human().unwrap();
        assert_eq!((game.series().unwrap().game(), person.index()), (number, (number - 1) % 2));
        ballots.push(game.ballot().unwrap().number());
        send(&mut game, Command::Resign(if number % 3 == 0 { person } else { !person }));
        if number < 86 {
            assert_eq!(game.rematch(1, None).ballot(), game.rematch(2, None).ballot());
            game = reopened(&game).rematch(0, None);
        }
    }
    assert!(ballots.chunks(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(ballots.iter().collect::<HashSet<_>>().len(), 43);
    let series = game.series().unwrap();
    let mine = series.results(game.lone_human().unwrap());
    assert_eq!((series.is_over(), mine.wins, mine.losses), (true, 58, 28));
    assert_eq!(game.rematch(0, None).series().unwrap().game(), 1);
}

#[test]
fn a_stored_match_goes_on_from_its_latest_game_only() {
    let second = Session::from_record(read(include_str!("../fixtures/series-1.pdn")), PEOPLE);
    let third = second.rematch(0, None);
    let mine = third.series().unwrap().results(Side::Black);
    assert_eq!((third.lone_human(), mine.wins, mine.draws), (Some(Side::Black), 1, 1));
    assert!(third.is_tournament() && third.ballot() != second.ballot());
    assert_eq!(third.time_control().unwrap().to_string(), "30/60");

    assert!(Series::awaits_a_game()(second.record().tags()));
    let mut awaits = Series::awaits_a_game();
    assert!(!awaits(third.record().tags()) && !awaits(second.record().tags()));
}

#[test]
fn a_tournament_game_is_never_taken_back_and_is_studied_only_afterwards() {
    let mut game = session(|it| it.is_tournament = true);
    play(&mut game, "11-15 23-19");
    let mut game = reopened(&game);
    send(&mut game, Command::GoTo(NodeId::ROOT));
    for command in [Command::Undo, Command::Study, Command::PlayOn] {
        assert_eq!(game.apply(command, seconds(0)), Err(Refusal::Tournament));
    }
    send(&mut game, Command::Resign(Side::Black));
    assert!(!game.is_tournament() && !game.can_undo());
    send(&mut game, Command::Study);
}

#[test]
fn a_repeating_clock_adds_its_time_after_each_period_counting_the_ballot() {
    let mut game = session(|it| {
        (it.time_control, it.ballot) = ("3/1".parse().ok(), Style::ThreeMove.ballot(1));
    });
    let left = |game: &Session, now| Side::BOTH.map(|it| game.time_left(it, seconds(now)).unwrap());
    play_at(&mut game, "25-21", seconds(0));
    play_at(&mut game, "11-15", seconds(10));
    assert_eq!(left(&game, 10), [seconds(110), seconds(60)]);
    play_at(&mut game, "29-25", seconds(30));
    play_at(&mut game, "9-14", seconds(35));
    assert_eq!(left(&reopened(&game), 0), [seconds(105), seconds(100)]);

    for text in ["30/60", "24/7.5+5"] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    assert!(["1/60", "30/", "30/3d", "2/3/4"].iter().all(|it| it.parse::<TimeControl>().is_err()));
}

#[test]
fn an_event_that_somebody_called_study_keeps_its_name() {
    let mut game = Session::from_record(read("[Event \"Study\"] 11-15 *"), PEOPLE);
    play(&mut game, "23-19");
    assert_eq!(game.record().tags().get("Event"), Some("Study"));
}
