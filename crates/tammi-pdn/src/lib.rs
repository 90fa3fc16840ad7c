#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod assumption;
mod book;
mod characters;
mod checkerboard;
mod date;
mod diagnostic;
mod encoding;
mod entry;
mod escape;
mod format;
mod json;
mod limit;
mod mark;
mod mend;
mod node;
mod print;
mod problem;
mod read;
mod reader;
mod record;
mod replace;
mod result;
mod results;
mod tags;
mod walk;
mod writer;

pub use assumption::Assumption;
pub use date::Date;
pub use diagnostic::Diagnostic;
pub use encoding::Encoding;
pub use entry::Entry;
pub use format::Format;
#[doc(hidden)]
pub use json::printable as printable_json;
pub use limit::Limit;
pub use mark::Mark;
pub use mend::{Mend, MendKind};
pub use node::{Node, NodeId};
pub use problem::{Problem, Status};
pub use reader::Reader;
pub use record::Record;
pub use result::GameResult;
pub use results::Results;
pub use tags::Tags;
/// The rules, so that a program need not name that crate too.
pub use tammi_core;
pub use walk::Step;
pub use writer::Writer;
