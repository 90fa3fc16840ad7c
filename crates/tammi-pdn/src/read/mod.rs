//! From bytes to a record.
//!
//! `input` decodes a window of the file, `lex` cuts it into tokens, and `split` finds where the game ends,
//! knowing no rules, so that a bad game cannot harm the next. `header` and `tree` then make sense of the
//! tokens, and `replay` turns their squares into moves.

mod draft;
mod header;
mod input;
mod lex;
mod notes;
mod replay;
mod shape;
mod split;
mod tag;
mod tree;

pub(crate) use draft::{Draft, Found};
pub(crate) use header::Header;
pub(crate) use input::Input;
pub(crate) use split::{Extent, split};
pub(crate) use tag::next_tag_line;

/// Makes a record of the game that [`split`] found in this text.
pub(crate) fn interpret(text: &str, extent: &Extent) -> Draft {
    let header = Header::read(text, &extent.tokens);
    if let Some(fault) = &extent.fault {
        return header.refuse(fault.clone());
    }
    let rules = header.rules();
    let mut draft = header.finish();
    if draft.error.is_none() {
        tree::grow(&mut draft, text, &extent.tokens, rules);
    }
    draft
}
