//! From bytes to a record.
//!
//! `input` decodes a window of the file, `lex` cuts it into tokens, and `split` finds where the game ends,
//! knowing no rules, so that a bad game cannot harm the next. `header` and `tree` then make sense of the
//! tokens, and `replay` turns their squares into moves. Text that is more than PDN gets its tokens from `loose`.

mod draft;
mod header;
mod input;
mod lex;
mod loose;
mod notes;
mod replay;
mod score;
mod shape;
mod split;
mod tag;
mod tree;
mod unreadable;

pub(crate) use draft::Draft;
pub(crate) use header::Header;
pub(crate) use input::Input;
pub(crate) use loose::game;
pub(crate) use replay::replay;
pub(crate) use score::{Found, Score, Written};
pub(crate) use shape::NOWHERE;
pub(crate) use tag::next_tag_line;
pub(crate) use unreadable::{foreign_stretch, looks_binary};
