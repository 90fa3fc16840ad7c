#![doc = include_str!("../README.md")]

mod advice;
mod build;
mod codec;
mod combinations;
mod converting;
mod counts;
mod error;
mod expanded;
mod folder;
mod id;
mod layout;
mod material;
mod omission;
mod placement;
mod plan;
mod preamble;
mod probe;
mod progress;
mod score;
mod slices;
mod stats;
mod table;
mod tables;
mod value;
mod verify;

pub use build::Estimate;
pub use counts::Counts;
pub use error::{Damage, Error, Resource};
pub use material::Material;
pub use plan::Plan;
pub use progress::Progress;
pub use score::Metric;
pub use slices::Slice;
pub use stats::TableStats;
pub use tables::Tables;
pub use value::{Value, Verdict};
pub use verify::Verification;

/// The most pieces that a table can have.
pub const MAX_PIECES: usize = 8;
