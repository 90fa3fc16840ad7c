#![doc = include_str!("../README.md")]

#[cfg(feature = "coach")]
mod coach;
mod endgame;
mod files;
mod game;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "mirror")]
mod online;
mod records;
mod rules;
#[cfg(feature = "coach")]
mod table;
mod text;

#[cfg(feature = "coach")]
pub use coach::cited;
pub use game::clock_face;
pub use tammi_words::{Language, printable, say};
pub use text::{Colour, Text, Value};
