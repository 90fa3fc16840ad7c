//! The JSON form of a record, and files of them.

mod form;
mod frame;
mod load;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use self::form::GameForm;
pub(crate) use self::frame::{Frame, begins};
use crate::{Entry, Record};

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameForm::of(self).serialize(serializer)
    }
}

/// Replays the moves, and refuses a game that has any error.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let draft = load::game(GameForm::deserialize(deserializer)?, "").draft;
        match draft.error {
            None => Ok(draft.record),
            Some(error) => Err(match error.ply().zip(error.move_text()) {
                Some((ply, written)) => {
                    Error::custom(format_args!("ply {ply} ({written}): {}", error.problem()))
                }
                None => Error::custom(error.problem()),
            }),
        }
    }
}

pub(crate) fn game_text(record: &Record) -> String {
    text_of(&GameForm::of(record))
}

/// A bad game of PDN, carried as its text.
pub(crate) fn unreadable_text(entry: &Entry) -> String {
    text_of(&GameForm::unreadable(entry))
}

/// The PDN that such a game carries.
pub(crate) fn unreadable_source(text: &str) -> Option<String> {
    serde_json::from_str::<GameForm>(text).ok()?.unreadable
}

fn text_of(form: &GameForm) -> String {
    printable(&serde_json::to_string(form).expect("the form has only strings for keys"))
}

/// JSON lets the upper control characters stand in a string, where a terminal would obey them.
pub fn printable(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' => text.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => text.push(c),
        }
    }
    text
}
