//! What pasted text, or a small file, turns out to be.

use tammi_core::{FenError, Setup};
use tammi_pdn::{Entry, NodeId, Reader};

/// A position, games, or neither.
#[derive(Debug)]
#[non_exhaustive]
pub enum Pasted {
    /// A position, possible or not.
    Position(Setup),
    /// Something meant as a position.
    BadPosition(FenError),
    /// One game or more, whole or not.
    Games(Vec<Entry>),
    /// Neither.
    Nothing,
}

impl Pasted {
    /// Reads FEN, PDN or JSON.
    pub fn read(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim().trim_matches('"');
        match text.parse() {
            Ok(setup) => return Self::Position(setup),
            Err(error) if text.get(1..2) == Some(":") => return Self::BadPosition(error),
            Err(_) => {}
        }
        let entries: Vec<_> = Reader::new(bytes).map_while(Result::ok).collect();
        let says_something = |entry: &Entry| {
            let record = entry.record();
            record.end() != NodeId::ROOT
                || record.tags().iter().any(|(name, _)| name != "Result")
                || entry.error().is_some_and(|error| error.ply().is_some())
        };
        if entries.iter().any(says_something) { Self::Games(entries) } else { Self::Nothing }
    }
}
