//! The lines that a player means to play: learning them, checking them and adding to them.

mod check;
mod drill;
mod file;
mod lines;
mod memory;

pub use check::{Departure, Gap};
pub use drill::{Drill, Response};
pub use lines::Repertoire;
pub use memory::{Attempt, Drills, Workload};
