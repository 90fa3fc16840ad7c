#![doc = include_str!("../README.md")]

mod card;
mod dossier;
mod error;
mod explore;
mod filter;
mod game;
mod import;
mod key;
mod library;
mod material;
mod names;
mod opening;
mod players;
mod query;
mod replies;
mod search;
mod shelve;
mod verify;

pub use dossier::{Defeat, Dossier, Habit};
pub use error::{Error, ErrorKind};
pub use explore::{Continuation, Exploration, Tally};
pub use game::{Added, GameId, Summary};
pub use import::{Event, FileProblem, Part, Report, unpack};
pub use library::Library;
pub use material::{Material, MaterialError};
pub use opening::{Opening, OpeningError};
pub use players::Spelling;
pub use query::{Order, Query, Years, YearsError};
pub use replies::{Opponent, Replies};
