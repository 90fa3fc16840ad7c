#![doc = include_str!("../README.md")]

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
mod arrows;
mod board;
mod herald;
mod input;
mod look;
mod notation;
mod panel;
mod prompt;
mod screen;
mod squares;
mod wrapping;

pub use board::Board;
pub use herald::Herald;
pub use input::{Input, Place, help, help_for, more_help};
pub use look::Look;
pub use notation::numbered;
pub use prompt::Prompt;
pub use screen::Screen;
pub use wrapping::paragraph;
