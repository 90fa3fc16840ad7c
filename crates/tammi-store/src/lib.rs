#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod atomic;
mod content;
mod dates;
mod document;
mod error;
mod game_file;
mod history;
mod home;
mod listing;
mod output;
mod splice;
#[cfg(feature = "sqlite")]
#[doc(hidden)]
pub mod sqlite;
mod summary;
mod windows;

pub use atomic::{AtomicFile, is_same_file, write_atomically};
pub use content::Content;
pub use dates::{seconds_now, today, utc_date};
pub use document::{Document, from_json, load, load_or_stand_in, save, to_json, update};
pub use error::{Error, ErrorKind};
pub use game_file::GameFile;
pub use history::{Autosave, History, KeptGame};
pub use home::Home;
pub use output::{Output, check_name, format_for};
pub use summary::Summary;
