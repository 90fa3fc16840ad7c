//! Changes to the record, and taking them back.

use std::mem;

use tammi_core::Move;
use tammi_pdn::{Mark, NodeId};
use tammi_session::{Command, Event, Session};

use super::Model;

/// How many edits can be taken back.
const DEPTH: usize = 200;

/// A change to the tags, or at the node that is shown.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Comment(String),
    /// Gives the move this mark in place of any other verdict, or takes it away if it has it.
    Mark(Mark),
    /// Adds moves after it.
    Line(Vec<Move>),
    /// Writes a review into the notes.
    Annotate(Box<tammi_coach::Review>),
    Promote,
    Delete,
    /// Sets a tag, or with no value removes it.
    Tag(String, Option<String>),
}

/// A text being typed in. One undo takes back all that was typed there at a stretch.
#[derive(PartialEq)]
pub(super) enum Field {
    Comment(NodeId),
    Tag(String),
}

/// The session as it was before each edit made in study.
#[derive(Default)]
pub(super) struct History {
    past: Vec<Session>,
    future: Vec<Session>,
    typing_in: Option<Field>,
}

impl History {
    pub(super) fn remember(&mut self, session: &Session, field: Option<Field>) {
        if session.is_studying() && (field.is_none() || field != self.typing_in) {
            if self.past.len() == DEPTH {
                self.past.remove(0);
            }
            self.past.push(session.clone());
            self.future.clear();
        }
        self.typing_in = field;
    }
}

impl Model {
    pub(crate) fn edit(&mut self, edit: Edit) {
        if self.online.is_some() {
            return self.refuse_online();
        }
        let node = self.session.cursor();
        let field = match &edit {
            Edit::Comment(_) => Some(Field::Comment(node)),
            Edit::Tag(name, Some(_)) => Some(Field::Tag(name.clone())),
            _ => None,
        };
        self.history.remember(&self.session, field);
        self.session.edit(|record| match edit {
            Edit::Comment(text) => record[node].set_comment(&text),
            Edit::Mark(mark) => {
                let marks = record[node].marks().to_vec();
                let added = (!marks.contains(&mark)).then_some(mark);
                let others = marks.into_iter().filter(|other| other.symbol().is_none());
                record[node].set_marks(added.into_iter().chain(others));
            }
            Edit::Line(moves) => {
                _ = moves.into_iter().try_fold(node, |at, mv| record.add_move(at, mv))
            }
            Edit::Annotate(review) => self.text.annotate(&review, record),
            Edit::Promote => _ = record.promote(node),
            Edit::Delete => record.delete(node),
            Edit::Tag(name, Some(value)) => record.tags_mut().set(&name, value),
            Edit::Tag(name, None) => _ = record.tags_mut().remove(&name),
        });
        self.touch();
    }

    pub(crate) fn can_undo(&self) -> bool {
        if self.session.is_studying() {
            !self.history.past.is_empty()
        } else {
            self.session.can_undo()
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        if self.session.is_studying() {
            !self.history.future.is_empty()
        } else {
            self.session.can_redo()
        }
    }

    /// Carries out [`Command::Undo`] or [`Command::Redo`]: of moves in play, and of edits in study.
    pub(crate) fn travel(&mut self, command: Command) -> Vec<Event> {
        if !self.session.is_studying() {
            return self.apply(command);
        }
        let History { past, future, typing_in } = &mut self.history;
        let (from, to) = if command == Command::Undo { (past, future) } else { (future, past) };
        to.extend(from.pop().map(|session| mem::replace(&mut self.session, session)));
        *typing_in = None;
        // Nodes added after this point may reuse the ids of those just undone.
        self.era += 1;
        self.touch();
        Vec::new()
    }
}
