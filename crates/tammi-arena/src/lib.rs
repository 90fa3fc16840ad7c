#![doc = include_str!("../README.md")]

mod brain;
mod budget;
#[doc(hidden)]
pub mod checkerboard;
mod contest;
mod fault;
pub mod hub;
mod pace;
mod player;
mod seat;
mod settings;
mod statistics;
mod tammi;

pub use brain::Report;
pub use contest::{Adjudication, Effort, Match, MatchError, Openings, Shard, Summary};
pub use fault::{Fault, FaultKind};
pub use pace::Pace;
pub use player::Player;
pub use seat::Seat;
pub use settings::SettingError;
pub use statistics::{Elo, Pentanomial, Sprt, Verdict};
