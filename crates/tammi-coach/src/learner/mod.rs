//! The people who share a device, and what suits each of them.

mod challenge;
mod profile;
mod roster;

pub use challenge::{Challenge, Suggestion};
pub use profile::{Experience, Help, Learner};
pub use roster::{Learners, NameError};
