//! A session, driven as an app would drive it.

mod clocks;
mod learners;
mod matches;
mod offers;
mod records;
mod take_backs;

use std::time::Duration;

use tammi_session::{Command, Event, Options, Player, Session};

const ENGINE: Player = Player::engine(4);
const PEOPLE: [Player; 2] = [Player::Human; 2];

fn session(choose: impl FnOnce(&mut Options)) -> Session {
    let mut options = Options::default();
    choose(&mut options);
    Session::new(&options)
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn send(session: &mut Session, command: Command) -> Vec<Event> {
    session.apply(command, Duration::ZERO).unwrap()
}

fn play_at(session: &mut Session, text: &str, now: Duration) -> Vec<Event> {
    let mv = session.game().position().parse_move(text).unwrap();
    session.apply(Command::Play(mv), now).unwrap()
}

/// Plays moves, and gives the events of the last.
fn play(session: &mut Session, moves: &str) -> Vec<Event> {
    moves.split(' ').fold(Vec::new(), |_, text| play_at(session, text, Duration::ZERO))
}

/// The main line that would be saved, and its result.
fn saved(session: &Session) -> String {
    let record = session.record_so_far();
    let moves: String = record.game().moves().iter().map(|mv| format!("{mv} ")).collect();
    format!("{moves}{}", record.tags().result())
}
