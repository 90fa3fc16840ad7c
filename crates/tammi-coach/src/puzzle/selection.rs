//! Choosing among puzzles.

use fastrand::Rng;

use super::{Puzzle, Theme};

/// The longest answer of an easy puzzle: two moves, and the reply between them.
const EASY_PLIES: usize = 3;
/// The most pieces that a beginner is asked to take in.
const EASY_PIECES: usize = 10;
const HARD_FROM: u16 = 1000;

/// How hard a puzzle is, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// One or two moves, among ten pieces or fewer.
    Easy,
    /// Any other with a difficulty under 1000.
    Medium,
    /// The rest.
    Hard,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// Its name in flags and addresses.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The grade with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|grade| grade.key() == key)
    }

    /// A puzzle's grade; `None` for a problem, which has no difficulty.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let is_easy = puzzle.solution().len() <= EASY_PLIES
            && puzzle.position().occupied().len() <= EASY_PIECES;
        Some(match puzzle.difficulty()? {
            HARD_FROM.. => Self::Hard,
            _ if is_easy => Self::Easy,
            _ => Self::Medium,
        })
    }
}

/// Which puzzles are wanted. The default is all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// Only those with this idea.
    pub theme: Option<Theme>,
    /// Only those of this grade.
    pub grade: Option<Grade>,
}

impl Selection {
    /// Those of a theme and a grade, where either is given.
    pub const fn new(theme: Option<Theme>, grade: Option<Grade>) -> Self {
        Self { theme, grade }
    }

    /// The puzzles that fit, in their order.
    pub fn filter(self, mut set: Vec<Puzzle>) -> Vec<Puzzle> {
        set.retain(|puzzle| {
            (self.theme.is_none() || puzzle.theme() == self.theme)
                && (self.grade.is_none() || Grade::of(puzzle) == self.grade)
        });
        set
    }

    /// At most `count` of them, drawn by lot, with the easiest first. The same seed draws the same ones.
    pub fn draw(self, set: Vec<Puzzle>, count: usize, seed: u64) -> Vec<Puzzle> {
        let mut set = self.filter(set);
        Rng::with_seed(seed).shuffle(&mut set);
        set.truncate(count);
        set.sort_by_key(Puzzle::difficulty);
        set
    }
}
