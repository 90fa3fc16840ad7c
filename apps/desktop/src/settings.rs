//! What the app remembers from one run to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tammi_ai::BookChoice;
use tammi_coach::{Challenge, Learner};
use tammi_core::Side;
use tammi_diagram::PieceSet;
use tammi_openings::Style;
use tammi_session::{Options, Player};
use tammi_store::{Document, Home, today};
use tammi_text::{Colour, Language, Text};

use crate::outside;

const RECENT_FILES: usize = 8;
pub(crate) const SMALLEST_WINDOW: [f32; 2] = [800.0, 600.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language's code. Without one, the system's language is used.
    pub(crate) language: Option<String>,
    pub(crate) theme: Theme,
    /// A piece set's id.
    pub(crate) pieces: String,
    pub(crate) numbers: bool,
    pub(crate) animation: bool,
    pub(crate) sound: bool,
    pub(crate) analysis_lines: usize,
    /// An opening book to use in place of the built-in one.
    pub(crate) book: Option<PathBuf>,
    /// The key of a way to choose book moves.
    pub(crate) book_choice: String,
    /// The choices for the last new game, which are offered for the next.
    pub(crate) game: GameChoice,
    pub(crate) outside: outside::Choice,
    /// The files of the repertoires for Black and White, where they are not the usual ones.
    pub(crate) repertoires: [Option<PathBuf>; 2],
    /// Newest first.
    pub(crate) recent: Vec<PathBuf>,
    pub(crate) window: Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Window {
    /// When not maximised, in the system's points.
    pub(crate) size: [f32; 2],
    pub(crate) maximised: bool,
    pub(crate) zoom: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameChoice {
    /// Whether the engine plays Black, and White.
    pub(crate) engine: [bool; 2],
    pub(crate) level: u8,
    /// The men that the engine goes without.
    pub(crate) odds: u8,
    /// As in `5+3`; empty for no clock.
    pub(crate) clock: String,
    /// The key of a way to start.
    pub(crate) start: String,
    /// The ballot to play next, as it is typed; empty to draw one.
    #[serde(skip)]
    pub(crate) ballot: String,
    /// The pairs of games in a match, or 0 for one game.
    pub(crate) pairs: u8,
    pub(crate) tournament: bool,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            pieces: PieceSet::default().key().into(),
            numbers: true,
            animation: true,
            sound: true,
            analysis_lines: 3,
            book: None,
            book_choice: BookChoice::default().key().into(),
            game: GameChoice::default(),
            outside: outside::Choice::default(),
            repertoires: Default::default(),
            recent: Vec::new(),
            window: Window::default(),
        }
    }
}

impl Default for Window {
    fn default() -> Self {
        Self { size: [1100.0, 700.0], maximised: false, zoom: 1.0 }
    }
}

impl Default for GameChoice {
    fn default() -> Self {
        let start = Style::default().key().into();
        Self {
            engine: [false, true],
            level: tammi_play::USUAL_LEVEL,
            odds: 0,
            clock: String::new(),
            start,
            ballot: String::new(),
            pairs: 0,
            tournament: false,
        }
    }
}

impl Settings {
    pub(crate) fn path(home: &Home) -> PathBuf {
        home.config_dir().join("desktop.json")
    }

    pub(crate) fn load(home: &Home) -> Result<Self, tammi_store::Error> {
        Ok(tammi_store::load::<Self>(Self::path(home))?.unwrap_or_default().tamed())
    }

    /// Brings figures from a file, which anyone may have edited, into range.
    fn tamed(mut self) -> Self {
        self.analysis_lines = self.analysis_lines.clamp(1, 5);
        self.game.level = self.game.level.clamp(1, 10);
        self.recent.truncate(RECENT_FILES);
        self.window.zoom = self.window.zoom.clamp(0.5, 3.0);
        for (size, least) in self.window.size.iter_mut().zip(SMALLEST_WINDOW) {
            *size = size.clamp(least, 8192.0);
        }
        self
    }

    pub(crate) fn book_choice(&self) -> BookChoice {
        BookChoice::from_key(&self.book_choice).unwrap_or_default()
    }

    pub(crate) fn repertoire(&self, home: &Home, side: Side) -> PathBuf {
        let usual = || tammi_coach::Repertoire::path(home, side);
        self.repertoires[side.index()].clone().unwrap_or_else(usual)
    }

    pub(crate) fn set(&self) -> PieceSet {
        PieceSet::from_key(&self.pieces).unwrap_or_default()
    }

    /// The messages, which call each side by the colour that its pieces have on screen.
    pub(crate) fn text(&self, language: Option<Language>) -> Text {
        let language = language.or(self.language.as_deref().and_then(Language::from_code));
        let text = Text::new(language.unwrap_or_else(Language::of_user));
        match self.set() {
            PieceSet::Tournament => text.with_colours(Colour::Red, Colour::White),
            PieceSet::Home => text.with_colours(Colour::Black, Colour::Red),
            _ => text,
        }
    }

    pub(crate) fn remember(&mut self, path: &Path) {
        // JSON cannot hold any other path, and one such would stop the settings being saved.
        if path.to_str().is_some() {
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(RECENT_FILES);
        }
    }
}

impl GameChoice {
    /// Takes a learner's level and odds. Somebody who has never been asked keeps the last choice.
    pub(crate) fn suit(&mut self, learner: &Learner) {
        if *learner != Learner::default() {
            self.take_up(learner.challenge);
        }
    }

    pub(crate) fn take_up(&mut self, challenge: Challenge) {
        (self.level, self.odds) = (challenge.level(), challenge.odds());
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.players = Side::BOTH.map(|side| self.player(self.engine[side.index()]));
        options.time_control = self.clock.parse().ok();
        options.style = Style::from_key(&self.start).unwrap_or_default();
        options.odds = self.odds;
        options.lot = fastrand::u64(..);
        options.date = Some(today());
        options
    }

    /// A person on one side, and the engine on the other.
    pub(crate) fn against_engine(&self, person: Side) -> [Player; 2] {
        Side::BOTH.map(|side| self.player(side != person))
    }

    fn player(&self, engine: bool) -> Player {
        if engine { Player::engine(self.level) } else { Player::Human }
    }
}
