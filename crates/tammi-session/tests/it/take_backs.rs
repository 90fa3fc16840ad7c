use std::time::Duration;

use tammi_openings::Style;
use tammi_pdn::NodeId;
use tammi_session::{Command, Event, Player, Refusal};

use crate::{ENGINE, play, saved, send, session};

#[test]
fn between_people_undo_takes_back_one_ply() {
    let mut session = session(|_| {});
    play(&mut session, "11-15 23-19");
    assert_eq!(send(&mut session, Command::Undo), [Event::TookBack(1)]);
    assert_eq!(saved(&session), "11-15 *");
}

#[test]
fn against_the_engine_undo_and_redo_stop_at_the_persons_turn() {
    let mut session = session(|options| options.players = [Player::Human, ENGINE]);
    play(&mut session, "11-15 23-19 8-11 22-17");
    assert_eq!(send(&mut session, Command::Undo), [Event::TookBack(2)]);
    send(&mut session, Command::Undo);
    assert_eq!(send(&mut session, Command::Redo).len(), 2);
    assert_eq!(saved(&session), "11-15 23-19 *");
}

#[test]
fn a_new_move_leaves_nothing_to_redo_and_keeps_the_old_one_as_a_variation() {
    let mut session = session(|_| {});
    play(&mut session, "11-15");
    send(&mut session, Command::Undo);
    play(&mut session, "9-13");
    assert_eq!(session.apply(Command::Redo, Duration::ZERO), Err(Refusal::NothingToRedo));
    assert_eq!(saved(&session), "9-13 *");
    assert_eq!(session.record_so_far()[NodeId::ROOT].children().len(), 2);
}

#[test]
fn taking_back_the_winning_move_clears_the_result() {
    let mut session = session(|options| options.start = "B:W18:B15".parse().unwrap());
    play(&mut session, "15x22");
    assert_eq!(saved(&session), "15x22 1-0");
    send(&mut session, Command::Undo);
    assert_eq!(saved(&session), "*");
    assert!(matches!(
        send(&mut session, Command::Redo)[..],
        [Event::Moved { .. }, Event::Ended(_)]
    ));
}

#[test]
fn the_ballot_cannot_be_taken_back() {
    let mut session = session(|options| options.style = Style::ThreeMove);
    assert_eq!(saved(&session), "9-13 21-17 5-9 *");
    assert_eq!(session.apply(Command::Undo, Duration::ZERO), Err(Refusal::NothingToUndo));
}

#[test]
fn browsing_does_not_disturb_the_game() {
    let mut session = session(|_| {});
    play(&mut session, "11-15");
    send(&mut session, Command::GoTo(NodeId::ROOT));
    play(&mut session, "23-19");
    assert_eq!((session.cursor(), saved(&session).as_str()), (NodeId::ROOT, "11-15 23-19 *"));
}
