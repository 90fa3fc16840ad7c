//! What the player has chosen.

use serde::{Deserialize, Serialize};
use tammi_ai::BookChoice;
use tammi_coach::Learner;
use tammi_core::Side;
use tammi_openings::Style;
use tammi_session::{Options, Player};
use tammi_store::Document;
use tammi_text::{Colour, Language, Text};

/// The themes, as the style sheet and the messages name them.
pub const THEMES: [&str; 3] = ["system", "light", "dark"];
/// The piece sets, likewise.
pub const SETS: [&str; 3] = ["tournament", "home", "contrast"];

/// The look of the page, and the last game's terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's code; `None` follows the browser.
    pub language: Option<String>,
    /// One of [`THEMES`].
    pub theme: String,
    /// One of [`SETS`].
    pub set: String,
    /// Whether the squares show their numbers.
    pub numbers: bool,
    /// Whether the analysis board shows the engine's lines.
    pub analysis: bool,
    /// The key of a way for the computer to choose book moves.
    pub book_choice: String,
    /// The player's name in online games.
    pub name: String,
    /// What a new game is like.
    pub terms: Terms,
}

/// What is chosen for a new game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Whether two people share the device.
    pub two_players: bool,
    /// The computer's level.
    pub level: u8,
    /// The men that it goes without.
    pub odds: u8,
    /// The player's side; `None` draws lots.
    pub side: Option<Side>,
    /// As in `10+5`, or empty for none.
    pub clock: String,
    /// The key of a way to start.
    pub style: String,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: THEMES[0].into(),
            set: SETS[0].into(),
            numbers: true,
            analysis: true,
            book_choice: BookChoice::default().key().into(),
            name: String::new(),
            terms: Terms::default(),
        }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            two_players: false,
            level: tammi_play::USUAL_LEVEL,
            odds: 0,
            side: Some(Side::Black),
            clock: String::new(),
            style: Style::default().key().into(),
        }
    }
}

impl Settings {
    /// How the computer chooses book moves.
    pub fn book_choice(&self) -> BookChoice {
        BookChoice::from_key(&self.book_choice).unwrap_or_default()
    }

    /// The piece set, or the usual one if it is unknown.
    pub fn set(&self) -> &'static str {
        SETS.into_iter().find(|&set| set == self.set).unwrap_or(SETS[0])
    }

    /// Messages that call the sides by the colours of their pieces, in the chosen language or else the `usual` one.
    pub fn text(&self, usual: Language) -> Text {
        let text =
            Text::new(self.language.as_deref().and_then(Language::from_code).unwrap_or(usual));
        match self.set() {
            "tournament" => text.with_colours(Colour::Red, Colour::White),
            "home" => text.with_colours(Colour::Black, Colour::Red),
            _ => text,
        }
    }
}

impl Terms {
    /// These terms with a learner's level and odds. Somebody who has never been asked keeps the last choice, and a simple
    /// screen has no clock or ballot.
    #[must_use]
    pub fn suited_to(&self, learner: &Learner) -> Self {
        let mut terms = self.clone();
        if *learner != Learner::default() {
            (terms.level, terms.odds) = (learner.challenge.level(), learner.challenge.odds());
        }
        if learner.help.simple_screen {
            (terms.clock, terms.style) = (String::new(), Style::default().key().into());
        }
        terms
    }

    /// A game on these terms. `lot` is a random number.
    pub fn options(&self, lot: u64) -> Options {
        let own = self.side.unwrap_or(Side::BOTH[usize::from(lot.count_ones() % 2 == 1)]);
        let mut options = Options::default();
        if !self.two_players {
            options.players[(!own).index()] = Player::engine(self.level);
        }
        options.odds = self.odds;
        options.time_control = self.clock.parse().ok();
        (options.style, options.lot) = (Style::from_key(&self.style).unwrap_or_default(), lot);
        options
    }
}
