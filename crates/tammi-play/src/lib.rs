#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod computer;
mod draft;
mod edit;
mod entry;
mod minder;
mod navigate;
mod pasted;
mod practice;
mod question;
mod show;
mod solved;
mod solving;
mod table;

pub use computer::{Computer, USUAL_LEVEL};
pub use draft::Draft;
pub use edit::Edit;
pub use entry::{Entry, Objection, Step};
pub use navigate::Way;
pub use pasted::Pasted;
pub use practice::{Practice, Remark};
pub use question::{Answer, Question};
pub use solved::{Need, Solved};
pub use solving::Solving;
pub use table::{Place, Table};
