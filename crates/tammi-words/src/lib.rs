#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod catalogue;
mod language;
mod printable;
mod say;

pub use catalogue::Value;
#[doc(hidden)]
pub use catalogue::takes;
pub use language::Language;
pub use printable::printable;
