//! The endgame tables, in words: values, faults and progress.

use std::{path::Path, time::Duration};

use tammi_core::{Game, Side};
use tammi_endgame::{Damage, Error, Estimate, Progress, Resource, Value, Verdict};
use tammi_words::say;

use crate::Text;

impl Text {
    /// A move's value, as in "wins in 12", when `quiet_plies` have gone by with no capture or move of a man.
    pub fn endgame_move(&self, value: Value, quiet_plies: usize) -> String {
        let words = match (value.verdict(), value.moves()) {
            (Verdict::Draw, _) => say!(self, "endgame-draws"),
            (Verdict::Win, None) => say!(self, "endgame-wins"),
            (Verdict::Loss, None) => say!(self, "endgame-loses"),
            (Verdict::Win, Some(n)) => say!(self, "endgame-wins-in", moves = n),
            (Verdict::Loss, Some(n)) => say!(self, "endgame-loses-in", moves = n),
        };
        if value.is_too_slow(quiet_plies) {
            return say!(self, "endgame-too-slow", value = words);
        }
        words
    }

    /// The value of a position with this side to move, as in "White wins in 12."
    pub fn endgame_position(&self, value: Value, turn: Side) -> String {
        let Some(side) = winner(value, turn) else { return say!(self, "endgame-position-drawn") };
        let id = match value.moves() {
            None => "endgame-position-won",
            Some(0) => "endgame-position-over",
            Some(_) => "endgame-position-won-in",
        };
        say!(self, id, side, moves = value.moves().unwrap_or(0))
    }

    /// What the 40-move rule means for that win, unless it is a draw or the whole win fits in the count.
    pub fn endgame_rule(&self, value: Value, turn: Side, quiet_plies: usize) -> Option<String> {
        let left = Game::QUIET_PLIES_TO_DRAW.saturating_sub(quiet_plies);
        let side =
            winner(value, turn).filter(|_| value.plies().is_none_or(|plies| plies > left))?;
        let id = match (value.verdict_in_play(quiet_plies), value.plies_to_convert()) {
            (None, _) => "endgame-rule-unknown",
            (Some(_), None) => "endgame-rule-always-spoils",
            (Some(Verdict::Draw), _) => "endgame-rule-spoils",
            _ => "endgame-rule-allows",
        };
        let plies = value.plies_to_convert().unwrap_or(0);
        Some(say!(self, id, side, left, plies))
    }

    /// What went wrong with the tables, naming the file. It may hold a path, so make it [printable](crate::printable).
    pub fn endgame_error(&self, error: &Error) -> String {
        let path = ("path", error.path().unwrap_or(Path::new("")).to_string_lossy().into());
        let because =
            |id, reason: String| self.with(id, &[path.clone(), ("reason", reason.into())]);
        match error {
            Error::Missing { .. } => self.with("endgame-missing", &[path]),
            Error::Damaged { damage, .. } => because("endgame-damaged", self.damage(*damage)),
            Error::Read { cause, .. } => because("endgame-cannot-read", cause.to_string()),
            Error::Write { cause, .. } => because("endgame-cannot-write", cause.to_string()),
            Error::Newer { version, .. } => {
                self.with("endgame-newer", &[path, ("version", (*version).into())])
            }
            &Error::TooManyPieces { pieces, most, .. } => {
                say!(self, "endgame-too-many-pieces", pieces, most)
            }
            Error::OutOfMemory { bytes, .. } => {
                say!(self, "endgame-out-of-memory", size = self.size(*bytes))
            }
            &Error::NoRoom { resource, needed, available, fits, .. } => {
                let (needed, available) = (self.size(needed), self.size(available));
                let lack = match resource {
                    Resource::Disk => say!(self, "endgame-no-disk", needed, available),
                    _ => say!(self, "endgame-no-memory", needed, available),
                };
                match fits {
                    Some((pieces, side)) => say!(self, "endgame-would-fit", lack, pieces, side),
                    None => lack,
                }
            }
            Error::Cancelled => say!(self, "endgame-cancelled"),
            _ => error.to_string(),
        }
    }

    fn damage(&self, damage: Damage) -> String {
        match damage {
            Damage::NotATable => say!(self, "endgame-not-a-table"),
            Damage::CutOff => say!(self, "endgame-cut-off"),
            Damage::Checksum => say!(self, "endgame-checksum"),
            Damage::Misnamed => say!(self, "endgame-misnamed"),
            Damage::Block(number) => say!(self, "endgame-bad-block", number = number.to_string()),
            Damage::WrongValue(position) => {
                say!(self, "endgame-wrong-value", position = position.to_string())
            }
            _ => say!(self, "endgame-malformed"),
        }
    }

    /// What a build will take, as a sentence.
    pub fn endgame_estimate(&self, estimate: &Estimate) -> String {
        let (memory, disk) = (self.size(estimate.memory), self.size(estimate.disk));
        say!(self, "endgame-estimate", time = self.duration(estimate.time), memory, disk)
    }

    /// Where a build or a verification is, as in "6 pieces, about 2 min 10 s left".
    pub fn endgame_progress(&self, progress: &Progress) -> String {
        let Some((material, _)) = progress.table() else { return String::new() };
        let pieces = ("pieces", material.pieces().into());
        match progress.remaining().map(|time| self.duration(time)) {
            Some(time) => {
                self.with("endgame-working-with-estimate", &[pieces, ("time", time.into())])
            }
            None => self.with("endgame-working", &[pieces]),
        }
    }

    /// A length of time in its two largest units, rounded up to a second.
    pub fn duration(&self, time: Duration) -> String {
        let seconds = time.as_secs_f64().ceil() as u64;
        let id = match seconds {
            ..60 => "endgame-seconds",
            60..3600 => "endgame-minutes",
            _ => "endgame-hours",
        };
        let parts =
            [("hours", seconds / 3600), ("minutes", seconds / 60 % 60), ("seconds", seconds % 60)];
        self.with(id, &parts.map(|(name, part)| (name, part.into())))
    }

    /// An amount of memory or disk.
    pub fn size(&self, bytes: u64) -> String {
        let (id, unit) = match bytes.checked_ilog(1024).unwrap_or(0) {
            0 => ("endgame-bytes", 1),
            1 => ("endgame-kibibytes", 1 << 10),
            2 => ("endgame-mebibytes", 1 << 20),
            _ => ("endgame-gibibytes", 1 << 30),
        };
        let tenths = (bytes as f64 * 10.0 / f64::from(unit)).round() as u64;
        let parts =
            [("amount", (tenths + 5) / 10), ("whole", tenths / 10), ("tenths", tenths % 10)];
        self.with(id, &parts.map(|(name, part)| (name, part.into())))
    }
}

fn winner(value: Value, turn: Side) -> Option<Side> {
    match value.verdict() {
        Verdict::Win => Some(turn),
        Verdict::Draw => None,
        Verdict::Loss => Some(!turn),
    }
}
