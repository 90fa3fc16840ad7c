#![doc = include_str!("../README.md")]

mod analysis;
mod endings;
mod engine;
mod fallible;
mod level;
mod limit;
mod network;
mod play;
mod score;
mod search;
mod tune;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use level::Level;
pub use limit::{Limit, Search, Stop};
pub use network::{Network, NetworkError};
pub use play::Turn;
pub use score::Score;
