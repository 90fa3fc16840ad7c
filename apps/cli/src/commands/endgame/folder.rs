//! What the endgame commands share.

use std::process::ExitCode;

use anyhow::anyhow;
use tammi_endgame::{Error, Plan, Tables};
use tammi_text::{Text, say};

use crate::output::note;

/// The tables that a command works on, and how to speak of them.
pub(super) struct Folder<'a> {
    pub(super) tables: Tables,
    pub(super) name: String,
    pub(super) is_default: bool,
    pub(super) text: &'a Text,
}

impl Folder<'_> {
    pub(super) fn explain(&self, error: &Error) -> anyhow::Error {
        anyhow!(self.text.endgame_error(error))
    }

    /// What to type to get tables of this many pieces here. Beyond six, it asks for no more on a side than need be.
    pub(super) fn build_command(&self, pieces: usize, per_side: usize) -> String {
        let command = format!("tammi endgame build --pieces {}", pieces.max(Plan::BASIC_PIECES));
        let command = if pieces > 6 { format!("{command} --per-side {per_side}") } else { command };
        let is_plain = self.name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
        match (self.is_default, is_plain) {
            (true, _) => command,
            (false, true) => format!("{command} --dir {}", self.name),
            (false, false) => format!("{command} --dir '{}'", self.name.replace('\'', r"'\''")),
        }
    }

    pub(super) fn no_tables(&self) -> String {
        say!(self.text, "endgame-none", path = &self.name, command = self.build_command(5, 4))
    }

    /// Names each bad file, though only the first few of those that an unfinished build has yet to make.
    pub(super) fn report(&self, faults: &[Error]) -> ExitCode {
        const NAMED: usize = 10;
        let (missing, bad): (Vec<_>, Vec<_>) =
            faults.iter().partition(|fault| matches!(fault, Error::Missing { .. }));
        for fault in bad.iter().chain(missing.iter().take(NAMED)) {
            note(&self.text.endgame_error(fault));
        }
        if missing.len() > NAMED {
            note(&say!(self.text, "endgame-more-missing", count = missing.len() - NAMED));
        }
        if faults.is_empty() {
            return ExitCode::SUCCESS;
        }
        let command = self.build_command(self.tables.pieces(), self.tables.per_side().max(4));
        let mut paths = faults.iter().filter_map(Error::path);
        let has_slice = paths.any(|path| path.extension().is_some_and(|it| it == "slice"));
        let command = if has_slice { format!("{command} --sliced") } else { command };
        note(&say!(self.text, "endgame-how-to-mend", command));
        ExitCode::FAILURE
    }
}

/// A number with its thousands set apart by spaces, which reads the same in both languages.
pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{} {:03}", grouped(number / 1000), number % 1000),
    }
}
