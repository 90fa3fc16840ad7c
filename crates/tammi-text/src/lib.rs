#![doc = include_str!("../README.md")]

#[cfg(feature = "coach")]
mod coach;
mod customs;
#[cfg(feature = "library")]
mod dossier;
mod endgame;
#[cfg(feature = "coach")]
mod engine;
mod files;
mod game;
#[cfg(feature = "coach")]
mod learners;
#[cfg(feature = "library")]
mod library;
mod lines;
mod marks;
#[cfg(feature = "mirror")]
mod online;
#[cfg(feature = "coach")]
mod practice;
mod prep;
mod records;
#[cfg(feature = "coach")]
mod review;
mod rules;
#[cfg(feature = "coach")]
mod table;
mod text;
#[cfg(feature = "coach")]
mod worksheet;

pub use game::clock_face;
pub use lines::{numbered_line, short_results, spaced};
#[doc(hidden)]
pub use marks::MARKS;
#[cfg(feature = "coach")]
pub use review::cited;
pub use tammi_words::{Language, printable, say};
pub use text::{Colour, Text, Value};
