#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod atomic;
mod dates;
mod document;
mod error;
mod game_file;
mod home;
mod listing;
mod splice;
mod summary;

pub use atomic::{AtomicFile, write_atomically};
pub use dates::{today, utc_date};
pub use document::{Document, load, save, update};
pub use error::{Error, ErrorKind};
pub use game_file::GameFile;
pub use home::Home;
pub use summary::Summary;
