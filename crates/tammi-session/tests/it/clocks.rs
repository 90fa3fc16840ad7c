use tammi_core::{Ending, Outcome, Side};
use tammi_session::{Command, Event, Session, TimeControl};

use crate::{PEOPLE, play, play_at, saved, seconds, send, session};

fn timed() -> Session {
    session(|options| options.time_control = Some("1+2".parse().unwrap()))
}

fn clocks(session: &Session, now: u64) -> [u64; 2] {
    Side::BOTH.map(|side| session.time_left(side, seconds(now)).unwrap().as_secs())
}

#[test]
fn the_clocks_start_with_the_first_move_and_each_move_earns_the_increment() {
    let mut session = timed();
    play_at(&mut session, "11-15", seconds(500));
    assert_eq!(clocks(&session, 510), [62, 50]);
    play_at(&mut session, "23-19", seconds(510));
    assert_eq!(clocks(&session, 515), [57, 52]);
    assert_eq!(session.deadline(), Some(seconds(572)));
}

#[test]
fn a_move_after_the_flag_has_fallen_loses_on_time() {
    let mut session = timed();
    play_at(&mut session, "11-15", seconds(0));
    let lost = Outcome::win(Side::Black, Ending::Time);
    assert_eq!(play_at(&mut session, "23-19", seconds(60)), [Event::Ended(lost)]);
    assert_eq!(saved(&session), "11-15 1-0");
    assert_eq!(Session::from_record(session.record_so_far(), PEOPLE).outcome(), Some(lost));
}

#[test]
fn nobody_is_charged_for_a_pause() {
    let mut session = timed();
    play_at(&mut session, "11-15", seconds(0));
    session.apply(Command::Pause, seconds(10)).unwrap();
    assert_eq!(session.apply(Command::Resume, seconds(1000)), Ok(vec![]));
    assert_eq!(clocks(&session, 1005), [62, 45]);
}

#[test]
fn a_take_back_and_a_saved_game_restore_the_clocks() {
    let mut session = timed();
    for (text, now) in [("11-15", 0), ("23-19", 10), ("8-11", 30)] {
        play_at(&mut session, text, seconds(now));
    }
    assert_eq!(clocks(&Session::from_record(session.record_so_far(), PEOPLE), 9999), [44, 52]);
    session.apply(Command::Undo, seconds(40)).unwrap();
    assert_eq!(clocks(&session, 41), [61, 52]);
}

#[test]
fn a_time_control_is_minutes_and_seconds() {
    for (text, base, increment) in
        [("5+3", 300, 3), ("10", 600, 0), (" 0,5 + 1", 30, 1), ("0.02+0", 1, 0)]
    {
        let control = TimeControl::from_seconds(base, increment).unwrap();
        assert_eq!((text.parse(), control.to_string().parse()), (Ok(control), Ok(control)));
    }
    for text in ["", "0", "-5", "5+", "5+-1", "NaN", "inf", "1e30"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn days_a_move_begin_afresh_with_each_move_and_are_kept_in_the_record() {
    const DAY: u64 = 24 * 60 * 60;
    let control: TimeControl = "2d".parse().unwrap();
    let mut session = session(|options| options.time_control = Some(control));
    play_at(&mut session, "11-15", seconds(0));
    play_at(&mut session, "23-19", seconds(DAY));
    assert_eq!(clocks(&session, DAY + 5), [2 * DAY - 5, 2 * DAY]);

    let record = session.record_so_far();
    assert_eq!(record.tags().get("TimeControl"), Some("1/172800"));
    assert_eq!(Session::from_record(record, PEOPLE).time_control(), Some(control));
    assert_eq!(control.to_string(), "2d");
    assert!(["0d", "367d", "1.5d"].iter().all(|text| text.parse::<TimeControl>().is_err()));
}

#[test]
fn taking_a_move_back_does_not_bring_back_the_time_of_an_earlier_control() {
    let mut game = session(|options| options.time_control = "30+0".parse().ok());
    play(&mut game, "11-15 23-19 8-11");
    game.set_time_control("1+0".parse().ok());
    send(&mut game, Command::Undo);
    assert_eq!(Side::BOTH.map(|side| game.time_left(side, seconds(0))), [Some(seconds(60)); 2]);
}

#[test]
fn an_engine_budgets_from_minutes_and_not_from_days() {
    let budget = |clock: &str| {
        session(|options| options.time_control = clock.parse().ok()).time_to_think(seconds(0))
    };
    assert_eq!((budget("5+3"), budget("3d")), (Some((seconds(300), seconds(3))), None));
}
