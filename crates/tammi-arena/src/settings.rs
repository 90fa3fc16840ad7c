//! This build's settings, which have the same names in a match and in both protocols.

use std::{
    fmt,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use tammi_ai::{BookChoice, Level};

use crate::hub::Line;

/// Why a player, a limit or a setting was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(crate) String);

impl SettingError {
    pub(crate) fn expected(name: &str, what: impl fmt::Display, value: &str) -> Self {
        Self(format!("{name} takes {what}, not '{value}'"))
    }

    pub(crate) fn unknown(name: &str, known: &[&str]) -> Self {
        Self(format!("'{name}' is not one of {}", known.join(", ")))
    }
}

pub(crate) fn number<T>(
    name: &str,
    value: &str,
    range: RangeInclusive<T>,
) -> Result<T, SettingError>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    value.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let what = format!("a whole number from {} to {}", range.start(), range.end());
        SettingError::expected(name, what, value)
    })
}

pub(crate) fn switch(name: &str, value: &str) -> Result<bool, SettingError> {
    match value.trim().to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err(SettingError::expected(name, "on or off", value)),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) level: Level,
    /// Zero is a new seed for every move, so that no two games need be alike.
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) hash: usize,
    pub(crate) book: bool,
    /// The book, if it is not the built-in one.
    pub(crate) book_file: Option<PathBuf>,
    pub(crate) book_choice: BookChoice,
    pub(crate) tables: bool,
    /// Where the endgame tables are, if not in the usual folder.
    pub(crate) endgame: Option<PathBuf>,
    pub(crate) network: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::MAX,
            seed: 0,
            threads: 1,
            hash: 64,
            book: true,
            book_file: None,
            book_choice: BookChoice::default(),
            tables: true,
            endgame: None,
            network: None,
        }
    }
}

impl Settings {
    pub(crate) const NAMES: [&str; 10] = [
        "level",
        "seed",
        "threads",
        "hash",
        "book",
        "book-file",
        "book-choice",
        "tables",
        "endgame",
        "network",
    ];
    pub(crate) const THREADS: RangeInclusive<usize> = 1..=256;
    pub(crate) const HASH: RangeInclusive<usize> = 1..=65_536;

    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        let path = || (!value.is_empty()).then(|| PathBuf::from(value));
        match name {
            "level" => {
                let level = number(name, value, Level::MIN.number()..=Level::MAX.number())?;
                self.level = Level::new(level).unwrap_or(Level::MAX);
            }
            "seed" => self.seed = number(name, value, 0..=u64::MAX)?,
            "threads" => self.threads = number(name, value, Self::THREADS)?,
            "hash" => self.hash = number(name, value, Self::HASH)?,
            "book" => self.book = switch(name, value)?,
            "book-file" => self.book_file = path(),
            "book-choice" => {
                let choice = BookChoice::from_key(value.trim());
                self.book_choice = choice
                    .ok_or_else(|| SettingError::expected(name, "best, sound or testing", value))?;
            }
            "tables" => self.tables = switch(name, value)?,
            "endgame" => self.endgame = path(),
            "network" => self.network = path(),
            _ => return Err(SettingError::unknown(name, &Self::NAMES)),
        }
        Ok(())
    }

    pub(crate) fn parameters(&self) -> Vec<Line> {
        let path = |name, path: Option<&Path>| {
            Line::parameter(name, path.unwrap_or(Path::new("")).display(), "string")
        };
        let levels = Level::MIN.number()..=Level::MAX.number();
        vec![
            Line::parameter("level", self.level.number(), "int").with_range(levels),
            Line::parameter("seed", self.seed, "int").with_range(0..=i32::MAX),
            Line::parameter("threads", self.threads, "int").with_range(Self::THREADS),
            Line::parameter("hash", self.hash, "int").with_range(Self::HASH),
            Line::parameter("book", self.book, "bool"),
            Line::parameter("tables", self.tables, "bool"),
            path("endgame", self.endgame.as_deref()),
            path("network", self.network.as_deref()),
            path("book-file", self.book_file.as_deref()),
            Line::parameter("book-choice", self.book_choice.key(), "string"),
        ]
    }
}
