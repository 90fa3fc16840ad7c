//! Help for a learner in a game: hints, a warning before a piece is lost, and a short recap afterwards.

mod hint;
mod recap;
mod warning;

pub use hint::{Detail, Hint, Idea};
pub use recap::{Moment, MomentKind, Recap};
pub use warning::Warning;
