//! Reviewing a game.

mod annotate;
mod audit;
mod claim;
mod diagnosis;
mod events;
mod finding;
mod hindsight;
mod judgement;
mod outlook;
mod reason;
mod report;
mod reviewer;
mod searcher;
mod turning;

pub use claim::Claim;
pub use finding::{Finding, FindingKind};
pub use judgement::{Judgement, Verdict};
pub(crate) use outlook::LOST;
pub use reason::{Drift, Reason};
pub use report::{Certainty, Review};
pub use reviewer::Reviewer;
