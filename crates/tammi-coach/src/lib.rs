#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod chore;
mod course;
mod exercise;
mod expectation;
mod lesson;
mod progress;
mod puzzle;
mod recall;
mod review;
mod tactics;

pub use course::{Course, Topic};
pub use exercise::{Aim, Exercise, Feedback, Stage};
pub use expectation::expected_result;
pub use lesson::Lesson;
pub use progress::Progress;
pub use puzzle::{Miner, Puzzle, Theme};
pub use recall::Recall;
pub use review::{Drift, Judgement, Reason, Review, Reviewer, Verdict};
