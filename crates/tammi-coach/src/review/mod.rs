//! Reviewing a game.

mod annotate;
mod diagnosis;
mod judgement;
mod reason;
mod report;
mod reviewer;

pub use judgement::{Judgement, Verdict};
pub use reason::{Drift, Reason};
pub use report::Review;
pub use reviewer::Reviewer;
