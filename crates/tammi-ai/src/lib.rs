#![doc = include_str!("../README.md")]

mod analysis;
mod bench;
mod book;
mod endings;
mod engine;
mod fallible;
mod level;
mod limit;
mod network;
mod platform;
mod play;
mod request;
mod score;
mod search;
mod solve;
mod stored;

pub use analysis::{Analysis, Line};
pub use bench::bench;
pub use book::{Book, BookChoice, BookMove};
pub use engine::Engine;
pub use level::Level;
pub use limit::Limit;
pub use network::Network;
#[doc(hidden)]
pub use network::shape;
pub use play::Turn;
pub use request::{Search, Stop};
pub use score::Score;
#[doc(hidden)]
pub use search::Margins;
pub use solve::{Solution, Step};
pub use stored::FileError;
/// The rules, so that a program need not name that crate too.
pub use tammi_core;
/// The endgame tables, likewise.
pub use tammi_endgame;
