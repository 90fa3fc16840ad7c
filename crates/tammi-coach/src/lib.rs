#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod analysis_settings;
#[doc(hidden)]
pub mod chore;
mod course;
mod deck;
mod exercise;
mod expectation;
mod lesson;
mod notebook;
mod progress;
mod puzzle;
mod recall;
mod repertoire;
mod review;
mod tactics;

pub use analysis_settings::AnalysisSettings;
pub use course::{Course, Topic};
pub use deck::{Difficulty, Hardness, OwnResults};
pub use exercise::{Aim, Exercise, Feedback, Stage};
pub use expectation::expected_result;
pub use lesson::Lesson;
pub use notebook::{Kept, Notebook};
pub use progress::Progress;
pub use puzzle::{Miner, Puzzle, Theme};
pub use recall::Recall;
pub use repertoire::{Attempt, Departure, Drill, Drills, Gap, Repertoire, Response, Workload};
pub use review::{
    Certainty, Claim, Drift, Finding, FindingKind, Judgement, Reason, Review, Reviewer, Verdict,
};
