#![doc = include_str!("../README.md")]

mod catalogue;
#[cfg(feature = "coach")]
mod coach;
mod endgame;
mod game;
mod language;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "online")]
mod online;
mod printable;
mod records;
mod rules;
mod text;

#[cfg(feature = "coach")]
pub use coach::cited;
pub use game::clock_face;
pub use language::Language;
pub use printable::printable;
pub use text::{Colour, Text, Value};
