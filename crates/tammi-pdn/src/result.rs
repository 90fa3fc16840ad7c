//! How a record says that a game ended.

use std::fmt;

use serde::{Deserialize, Serialize};
use tammi_core::{Outcome, Side};

use crate::characters::is_dash;

/// The value of the `Result` tag. It prints as PDN spells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0`: Black, who moves first, won.
    BlackWins,
    /// `0-1`
    WhiteWins,
    /// `1/2-1/2`
    Draw,
    /// `0-0`: the game was declared lost for both.
    DoubleForfeit,
    /// `*`: unfinished, or not recorded.
    #[default]
    Unknown,
}

impl GameResult {
    /// Reads any usual spelling: `1-0`, `½–½`, `0:1`, `2-0`, `draw`, `White wins`.
    pub fn from_text(text: &str) -> Option<Self> {
        Some(match plain_spelling(text)? {
            "1-0" | "2-0" => Self::BlackWins,
            "0-1" | "0-2" => Self::WhiteWins,
            "1/2-1/2" | "1-1" => Self::Draw,
            "0-0" => Self::DoubleForfeit,
            _ => Self::Unknown,
        })
    }

    /// As PDN spells it.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::BlackWins => "1-0",
            Self::WhiteWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::DoubleForfeit => "0-0",
            Self::Unknown => "*",
        }
    }

    /// Who won, if anyone did.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::BlackWins => Some(Side::Black),
            Self::WhiteWins => Some(Side::White),
            _ => None,
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner() {
            Some(Side::Black) => Self::BlackWins,
            Some(Side::White) => Self::WhiteWins,
            None => Self::Draw,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A result in PDN's own characters. The two-point scores of other kinds of draughts stay as they are.
pub(crate) fn plain_spelling(text: &str) -> Option<&'static str> {
    let text = text.trim();
    if let Some((score, "")) = split_score(text) {
        return Some(score);
    }
    match text.to_ascii_lowercase().as_str() {
        "" | "*" | "?" | "-" => Some("*"),
        "black wins" | "black won" => Some("1-0"),
        "white wins" | "white won" => Some("0-1"),
        "draw" | "drawn" | "=" => Some("1/2-1/2"),
        _ => None,
    }
}

/// The score that the text begins with, plainly spelt, and the rest.
pub(crate) fn split_score(text: &str) -> Option<(&'static str, &str)> {
    let (first, rest) = split_points(text)?;
    let after_dash = skip_space(rest).strip_prefix(|c| is_dash(c) || c == ':');
    let Some((second, rest)) = after_dash.and_then(|rest| split_points(skip_space(rest))) else {
        return (first == 1 && !text.starts_with('0')).then_some(("1/2-1/2", rest));
    };
    let score = match (first, second) {
        (2, 0) => "1-0",
        (0, 2) => "0-1",
        (1, 1) => "1/2-1/2",
        (4, 0) => "2-0",
        (0, 4) => "0-2",
        (2, 2) => "1-1",
        (0, 0) => "0-0",
        _ => return None,
    };
    Some((score, rest))
}

/// One player's score, in half points, and the rest.
fn split_points(text: &str) -> Option<(u8, &str)> {
    let (halves, length) = match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => (1, 3),
        [digit @ b'0'..=b'2', ..] => ((digit - b'0') * 2, 1),
        _ if text.starts_with('½') => (1, '½'.len_utf8()),
        _ => return None,
    };
    let rest = &text[length..];
    (!rest.starts_with(|c: char| c.is_ascii_digit() || c == '/')).then_some((halves, rest))
}

fn skip_space(text: &str) -> &str {
    text.strip_prefix([' ', '\u{a0}']).unwrap_or(text)
}
