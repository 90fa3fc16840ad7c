#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod characters;
mod date;
mod mark;
mod node;
mod record;
mod result;
mod tags;
mod walk;

pub use date::Date;
pub use mark::Mark;
pub use node::{Node, NodeId};
pub use record::Record;
pub use result::GameResult;
pub use tags::Tags;
pub use walk::Step;
