#![doc = include_str!("../README.md")]

mod clock;
mod command;
mod flow;
mod options;
mod series;
mod session;
mod tags;
mod time_control;

pub use command::{Command, Event, Refusal};
pub use options::{Options, Player};
pub use series::Series;
pub use session::Session;
pub use time_control::{TimeControl, TimeControlError};
