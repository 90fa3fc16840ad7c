//! What the text on the clipboard turns out to be.

use tammi_core::{FenError, Setup};
use tammi_pdn::{Entry, NodeId, Reader};

pub(crate) enum Pasted {
    /// A position, possible or not.
    Position(Setup),
    /// Something meant as a position.
    BadPosition(FenError),
    /// The first game, and how many there are.
    Games(Box<Entry>, usize),
    Nothing,
}

impl Pasted {
    pub(crate) fn read(text: &str) -> Self {
        let error = match text.trim().trim_matches('"').parse() {
            Ok(setup) => return Self::Position(setup),
            Err(error) => error,
        };
        let mut entries = Reader::new(text.as_bytes()).map_while(Result::ok);
        let says_something = |entry: &Entry| {
            let record = entry.record();
            record.end() != NodeId::ROOT || record.tags().iter().any(|(name, _)| name != "Result")
        };
        match entries.next().filter(says_something) {
            _ if text.trim_start().get(1..2) == Some(":") => Self::BadPosition(error),
            Some(first) => Self::Games(Box::new(first), 1 + entries.count()),
            None => Self::Nothing,
        }
    }
}
