//! How an engine can fail.

use std::fmt;

/// Why an engine gave no move. In a match it forfeits the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    detail: String,
}

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The program or library could not be started.
    Start,
    /// It would not take a setting, a position or a limit.
    Refusal,
    /// Its process ended.
    Crash,
    /// It did not answer.
    Hang,
    /// It answered with a move that is not legal.
    IllegalMove,
    /// Its clock ran out.
    Time,
}

impl FaultKind {
    /// A name that is the same in every release and language, such as `illegal-move`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Refusal => "refusal",
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::IllegalMove => "illegal-move",
            Self::Time => "time",
        }
    }
}

impl Fault {
    /// Engines write some of the details, and these end up in tags and on one line of a screen.
    const LONGEST_DETAIL: usize = 400;

    pub(crate) fn new(kind: FaultKind, detail: impl fmt::Display) -> Self {
        Self { kind, detail: detail.to_string().chars().take(Self::LONGEST_DETAIL).collect() }
    }

    pub(crate) fn refusal(detail: impl fmt::Display) -> Self {
        Self::new(FaultKind::Refusal, detail)
    }

    /// What went wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// What the engine or the system said about it. It may be empty.
    pub fn detail(&self) -> &str {
        &self.detail
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            FaultKind::Start => "could not be started",
            FaultKind::Refusal => "refused",
            FaultKind::Crash => "ended unexpectedly",
            FaultKind::Hang => "did not answer",
            FaultKind::IllegalMove => "played an illegal move",
            FaultKind::Time => "ran out of time",
        })?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

impl std::error::Error for Fault {}
