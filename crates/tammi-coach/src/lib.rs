#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis_settings;
#[doc(hidden)]
pub mod chore;
mod combination;
mod course;
mod deck;
mod exercise;
mod expectation;
#[doc(hidden)]
pub mod guide;
mod help;
mod learner;
mod lesson;
mod notebook;
mod pointers;
mod progress;
mod puzzle;
mod recall;
mod repertoire;
mod review;
mod slide;
mod tactics;

pub use analysis_settings::AnalysisSettings;
pub use combination::Combination;
pub use course::{Course, Topic};
pub use deck::{DeckOrder, Difficulty, Hardness, OwnResults};
pub use exercise::{Aim, Exercise, Feedback, Stage};
pub use expectation::expected_result;
pub use help::{Detail, Hint, Idea, Moment, MomentKind, Recap, Warning};
pub use learner::{Challenge, Experience, Help, Learner, Learners, NameError, Suggestion};
pub use lesson::{Lesson, Unit};
pub use notebook::{Kept, Notebook};
pub use pointers::{Arrow, Pointers};
pub use progress::Progress;
pub use puzzle::{Grade, Miner, Puzzle, Selection, Theme};
pub use recall::Recall;
pub use repertoire::{Attempt, Departure, Drill, Drills, Gap, Repertoire, Response, Workload};
pub use review::{
    Certainty, Claim, Drift, Finding, FindingKind, Judgement, Reason, Review, Reviewer, Verdict,
};
pub use slide::{Caption, Slide};
