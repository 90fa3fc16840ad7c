//! The engine interface of [CheckerBoard](https://github.com/eygilbert/CheckerBoard): a C library that exports
//! `getmove` and `enginecommand`.
//!
//! [`Engine`] is Tammi's side of those two calls. It is for Tammi's own C library alone, and may change in any
//! release. To play against such a library, see [`Player::library`](crate::Player::library).

mod board;
mod engine;
mod history;
mod library;
mod loan;
mod text;
mod timing;

pub use board::{Board, CbMove};
pub use engine::{Call, Engine};
pub(crate) use library::{Library, PLAIN_TIME};
pub(crate) use loan::Loan;
pub use text::{decode, encode};

/// The size of the buffers for a reply and for the status line, with the closing NUL.
const TEXT_SIZE: usize = 1024;

/// What `getmove` returns when it claims no result.
pub const UNKNOWN: i32 = 3;

/// The bit of `info` that says that the game so far is to be forgotten.
const RESET: i32 = 1;
