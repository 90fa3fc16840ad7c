#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod advice;
mod build;
mod codec;
mod combinations;
mod error;
mod expanded;
mod folder;
mod layout;
mod material;
mod omission;
mod placement;
mod probe;
mod progress;
mod score;
mod stats;
mod table;
mod tables;
mod value;
mod verify;

pub use build::Plan;
pub use error::{Damage, Error};
pub use material::Material;
pub use progress::Progress;
pub use score::Metric;
pub use stats::{Counts, TableStats};
pub use tables::Tables;
pub use value::{Value, Verdict};
pub use verify::Verification;

/// The most pieces that a table can have.
pub const MAX_PIECES: usize = 8;
