//! The piece sets.

use std::io::stdout;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Color, Style};
use tammi_core::Side;
use tammi_text::{Colour, Language, Text};

/// How the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// Red and white pieces on green and buff.
    Tournament,
    /// Black and red pieces on wood.
    Home,
    /// Letters on a grid, with no colour and nothing but ASCII.
    Plain,
}

/// Colours from the 256 that nearly every terminal has.
pub(crate) struct Palette {
    pub(crate) frame: Color,
    pub(crate) light: Color,
    pub(crate) dark: Color,
    pub(crate) number: Color,
    pub(crate) last_move: Color,
    pub(crate) marked: Color,
    /// For Black and White: the piece, the ink on it, and a king's crown.
    pub(crate) pieces: [[Color; 3]; 2],
}

const fn colour(index: u8) -> Color {
    Color::Ansi256(Ansi256Color(index))
}

const RED: [Color; 3] = [colour(160), colour(224), colour(226)];
const TOURNAMENT: Palette = Palette {
    frame: colour(236),
    light: colour(187),
    dark: colour(22),
    number: colour(108),
    last_move: colour(64),
    marked: colour(31),
    pieces: [RED, [colour(231), colour(240), colour(130)]],
};
const HOME: Palette = Palette {
    frame: colour(236),
    light: colour(223),
    dark: colour(137),
    number: colour(236),
    last_move: colour(178),
    marked: colour(74),
    pieces: [[colour(233), colour(250), colour(220)], RED],
};

impl Look {
    /// Every look.
    pub const ALL: &[Self] = &[Self::Tournament, Self::Home, Self::Plain];

    /// The name used in flags.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Tournament => "tournament",
            Self::Home => "home",
            Self::Plain => "plain",
        }
    }

    /// The look with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|look| look.key().eq_ignore_ascii_case(key))
    }

    /// This look if standard output takes colour, which `NO_COLOR` forbids, and otherwise the plain one.
    #[must_use]
    pub(crate) fn or_plain(self) -> Self {
        if AutoStream::choice(&stdout()) == ColorChoice::Never { Self::Plain } else { self }
    }

    /// Messages that name the sides by the colours of this set.
    pub const fn text(self, language: Language) -> Text {
        match self {
            Self::Tournament => Text::new(language).with_colours(Colour::Red, Colour::White),
            Self::Home => Text::new(language).with_colours(Colour::Black, Colour::Red),
            Self::Plain => Text::new(language),
        }
    }

    pub(crate) const fn palette(self) -> Option<&'static Palette> {
        match self {
            Self::Tournament => Some(&TOURNAMENT),
            Self::Home => Some(&HOME),
            Self::Plain => None,
        }
    }

    /// The text in a style, unless this is the plain look.
    pub(crate) fn paint(self, style: Style, text: &str) -> String {
        if self == Self::Plain { text.to_owned() } else { format!("{style}{text}{style:#}") }
    }
}

impl Palette {
    pub(crate) fn piece(&self, side: Side) -> Color {
        self.pieces[side.index()][0]
    }
}
