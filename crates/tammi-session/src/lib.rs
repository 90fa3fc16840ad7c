#![doc = include_str!("../README.md")]

mod clock;
mod command;
mod flow;
mod house_rule;
mod odds;
mod options;
mod series;
mod session;
mod tags;
mod time_control;

pub use command::{Command, Event, Refusal};
pub use house_rule::HouseRule;
pub use odds::MOST_ODDS;
pub use options::{Options, Player};
pub use series::Series;
pub use session::Session;
pub use time_control::{TimeControl, TimeControlError};
