//! Changes to the record, and taking them back.

use std::mem;

use tammi_core::Move;
use tammi_pdn::{Mark, NodeId, Record};
use tammi_session::Session;

/// How many edits can be taken back.
const DEPTH: usize = 200;

/// A change to the tags, or at the node that is shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets its comment.
    Comment(String),
    /// Gives the move this mark in place of any other verdict, or takes it away if it has it.
    Mark(Mark),
    /// Adds moves after it, as far as they are legal.
    Line(Vec<Move>),
    /// Moves its variation up.
    Promote,
    /// Deletes it, and all that follows.
    Delete,
    /// Sets a tag, or with no value removes it.
    Tag(String, Option<String>),
}

/// A text being typed in. One undo takes back all that was typed there at a stretch.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Field {
    Comment(NodeId),
    Tag(String),
}

impl Edit {
    pub(crate) fn field(&self, node: NodeId) -> Option<Field> {
        match self {
            Self::Comment(_) => Some(Field::Comment(node)),
            Self::Tag(name, Some(_)) => Some(Field::Tag(name.clone())),
            _ => None,
        }
    }

    pub(crate) fn make(self, record: &mut Record, node: NodeId) {
        match self {
            Self::Comment(text) => record[node].set_comment(&text),
            Self::Mark(mark) => {
                let marks = record[node].marks().to_vec();
                let added = (!marks.contains(&mark)).then_some(mark);
                let others = marks.into_iter().filter(|other| other.symbol().is_none());
                record[node].set_marks(added.into_iter().chain(others));
            }
            Self::Line(moves) => {
                _ = moves.into_iter().try_fold(node, |at, mv| record.add_move(at, mv))
            }
            Self::Promote => _ = record.promote(node),
            Self::Delete => record.delete(node),
            Self::Tag(name, Some(value)) => record.tags_mut().set(&name, value),
            Self::Tag(name, None) => _ = record.tags_mut().remove(&name),
        }
    }
}

/// The session as it was before each edit made in study.
#[derive(Clone, Debug, Default)]
pub(crate) struct Versions {
    pub(crate) past: Vec<Session>,
    pub(crate) future: Vec<Session>,
    typing_in: Option<Field>,
}

impl Versions {
    pub(crate) fn remember(&mut self, session: &Session, field: Option<Field>) {
        if session.is_studying() && (field.is_none() || field != self.typing_in) {
            if self.past.len() == DEPTH {
                self.past.remove(0);
            }
            self.past.push(session.clone());
            self.future.clear();
        }
        self.typing_in = field;
    }

    /// Swaps the session for the version before it or after it, and tells whether there was one.
    pub(crate) fn travel(&mut self, session: &mut Session, goes_back: bool) -> bool {
        let Self { past, future, typing_in } = self;
        let (from, to) = if goes_back { (past, future) } else { (future, past) };
        *typing_in = None;
        from.pop().map(|version| to.push(mem::replace(session, version))).is_some()
    }
}
