#![doc = include_str!("../README.md")]

mod card;
mod error;
mod explore;
mod import;
mod key;
mod library;
mod material;
mod names;
mod opening;
mod query;
mod search;
mod shelve;
mod verify;

pub use error::{Error, ErrorKind};
pub use explore::{Continuation, Exploration, Tally};
pub use import::{Event, FileProblem, Report};
pub use library::{Added, GameId, Library};
pub use material::{Material, MaterialError};
pub use opening::{Opening, OpeningError};
pub use query::{Order, Query, Years, YearsError};
pub use search::Summary;
