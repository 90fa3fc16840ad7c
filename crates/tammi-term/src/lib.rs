#![doc = include_str!("../README.md")]

mod board;
mod input;
mod look;
mod notation;
mod panel;
mod prompt;
mod squares;
mod wrapping;

pub use board::Board;
pub use input::{Input, Place, help};
pub use look::Look;
pub use notation::{move_list, numbered};
pub use prompt::Prompt;
pub use wrapping::paragraph;
