//! One learner.

use serde::{Deserialize, Serialize};
use tammi_ai::Level;

use super::Challenge;

/// The answer to the one question that Tammi asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Experience {
    /// New to the game.
    New,
    /// Knows the rules.
    Rules,
    /// Plays seriously.
    Serious,
}

impl Experience {
    /// Every answer, in the order to offer them.
    pub const ALL: &[Self] = &[Self::New, Self::Rules, Self::Serious];

    /// Its name in files and flags.
    pub const fn key(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Rules => "rules",
            Self::Serious => "serious",
        }
    }

    /// The answer with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.key() == key)
    }

    pub(crate) fn first_rating(self) -> f32 {
        match self {
            Self::New => 500.0,
            Self::Rules => 750.0,
            Self::Serious => 1200.0,
        }
    }
}

/// What the coach does unasked. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Help {
    /// It stops a move that loses a piece.
    pub warnings: bool,
    /// A hint tells the idea, then the piece, and then the move.
    pub hint_steps: bool,
    /// A review is three moments with no scores.
    pub short_review: bool,
    /// The screen leaves out what a beginner has no use for.
    pub simple_screen: bool,
}

impl Help {
    /// Each switch, with its name in flags and messages.
    pub fn switches(&mut self) -> impl Iterator<Item = (&'static str, &mut bool)> {
        let Self { warnings, hint_steps, short_review, simple_screen } = self;
        [
            ("warnings", warnings),
            ("hint-steps", hint_steps),
            ("short-review", short_review),
            ("simple-screen", simple_screen),
        ]
        .into_iter()
    }
}

/// Somebody with progress and games of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learner {
    pub(super) name: String,
    pub(super) is_removed: bool,
    experience: Option<Experience>,
    /// The help that they get.
    pub help: Help,
    /// How the computer plays them.
    pub challenge: Challenge,
}

impl Default for Learner {
    fn default() -> Self {
        let (name, is_removed, experience, help) = Default::default();
        Self {
            name,
            is_removed,
            experience,
            help,
            challenge: Challenge::new(Level::USUAL.number(), 0),
        }
    }
}

impl Learner {
    /// `None` for the first learner, until they are given one.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// `None` until they have been asked.
    pub fn experience(&self) -> Option<Experience> {
        self.experience
    }

    /// Takes their answer, and sets the help and the level by it.
    pub fn answer(&mut self, experience: Experience) {
        let (is_new, is_learning) =
            (experience == Experience::New, experience != Experience::Serious);
        let level = match experience {
            Experience::New => 1,
            Experience::Rules => 3,
            Experience::Serious => 7,
        };
        (self.experience, self.challenge) = (Some(experience), Challenge::new(level, 0));
        self.help = Help {
            warnings: is_new,
            hint_steps: is_learning,
            short_review: is_learning,
            simple_screen: is_new,
        };
    }
}
