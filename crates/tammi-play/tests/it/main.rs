//! The crate, driven as a front end would drive it.

mod coaching;
mod entry;
mod opponent;
mod practice;
mod solving;
mod table;

use std::time::Duration;

use tammi_pdn::{Reader, Record};
use tammi_play::{Answer, Computer, Question, Table};
use tammi_session::{Command, Event, Player, Session};

const NOW: Duration = Duration::ZERO;

fn record(pdn: &str) -> Record {
    Reader::new(pdn.as_bytes()).next().unwrap().unwrap().into_record()
}

/// A person has Black.
fn against(level: u8, record: Record) -> Table {
    Table::new(Session::from_record(record, [Player::Human, Player::engine(level)]))
}

fn play(table: &mut Table, moves: &str) {
    for mv in moves.split(' ') {
        table.apply(Command::Play(table.position().parse_move(mv).unwrap()), NOW).unwrap();
    }
}

/// Both values go by way of text, as they do to a web worker.
fn answer(question: &Question) -> Answer {
    let question = serde_json::from_str(&serde_json::to_string(question).unwrap()).unwrap();
    let answer = Computer::new().answer(&question, Default::default());
    serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap()
}

fn think(table: &mut Table) -> Vec<Event> {
    table.hear(&answer(&table.question(NOW, 1).unwrap()), NOW)
}
