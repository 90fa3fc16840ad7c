use std::time::Duration;

use tammi_core::{Ending, MoveError, Outcome, Side};
use tammi_session::{Command, Event, Refusal};

use crate::{play, saved, send, session};

#[test]
fn only_the_opponent_can_accept_a_draw() {
    let mut session = session(|_| {});
    send(&mut session, Command::OfferDraw(Side::Black));
    assert_eq!(
        session.apply(Command::AcceptDraw(Side::Black), Duration::ZERO),
        Err(Refusal::NoOffer)
    );
    assert_eq!(
        send(&mut session, Command::AcceptDraw(Side::White)),
        [Event::Ended(Outcome::draw(Ending::Agreement))]
    );
    assert_eq!(saved(&session), "1/2-1/2");
}

#[test]
fn an_offer_outlasts_the_offerers_move_but_not_the_opponents() {
    let mut session = session(|_| {});
    send(&mut session, Command::OfferDraw(Side::Black));
    play(&mut session, "11-15");
    assert_eq!(session.draw_offer(), Some(Side::Black));
    assert_eq!(play(&mut session, "23-19")[0], Event::DrawDeclined(Side::White));
    assert_eq!(session.draw_offer(), None);
}

#[test]
fn two_offers_make_a_draw() {
    let mut session = session(|_| {});
    send(&mut session, Command::OfferDraw(Side::Black));
    send(&mut session, Command::OfferDraw(Side::White));
    assert_eq!(session.outcome(), Some(Outcome::draw(Ending::Agreement)));
}

#[test]
fn nothing_is_played_after_a_resignation_until_it_is_withdrawn() {
    let mut session = session(|_| {});
    play(&mut session, "11-15");
    send(&mut session, Command::Resign(Side::White));
    assert_eq!((saved(&session).as_str(), session.awaited()), ("11-15 1-0", None));
    let mv = session.game().position().legal_moves()[0];
    assert!(matches!(
        session.apply(Command::Play(mv), Duration::ZERO),
        Err(Refusal::Move(MoveError::GameOver { .. }))
    ));
    assert_eq!(send(&mut session, Command::Undo), [Event::Reopened]);
    assert_eq!(saved(&session), "11-15 *");
}

#[test]
fn a_repetition_ends_a_live_game() {
    let mut session = session(|options| options.start = "B:WK32:BK1".parse().unwrap());
    let events = play(&mut session, "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32");
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::draw(Ending::Repetition))));
    assert!(saved(&session).ends_with("1/2-1/2"));
}
