//! Verdicts on a move.

use std::fmt;

/// A mark such as `!` or `?`, held as its numeric annotation glyph (`$1`, `$2`).
///
/// It prints as its symbol where it has one, and otherwise as `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(u8);

const SYMBOLS: [&str; 7] = ["!", "?", "!!", "??", "!?", "?!", "*"];

impl Mark {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);
    /// `*`, the only move that wins or draws.
    pub const STAR: Self = Self(7);

    /// The mark with this glyph number.
    pub const fn new(glyph: u8) -> Self {
        Self(glyph)
    }

    /// Its glyph number.
    pub const fn glyph(self) -> u8 {
        self.0
    }

    /// Its symbol, for the marks that have one.
    pub fn symbol(self) -> Option<&'static str> {
        SYMBOLS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    /// The mark that is written so.
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        (1..).zip(SYMBOLS).find(|&(_, known)| known == symbol).map(|(glyph, _)| Self(glyph))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}
