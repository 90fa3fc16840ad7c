//! A move tree in the order of print, without recursion.

use crate::{NodeId, Record};

/// What [`Record::walk`] meets next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move.
    Move(NodeId),
    /// A variation begins. It replaces the last move of the line around it.
    Open,
    /// The innermost variation ends.
    Close,
}

pub(crate) struct Walk<'a> {
    record: &'a Record,
    /// What is still to come, last first.
    pending: Vec<Pending>,
}

enum Pending {
    RepliesTo(NodeId),
    Step(Step),
}

impl<'a> Walk<'a> {
    pub(crate) fn new(record: &'a Record) -> Self {
        Self { record, pending: vec![Pending::RepliesTo(NodeId::ROOT)] }
    }
}

impl Iterator for Walk<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            let replies = match self.pending.pop()? {
                Pending::Step(step) => return Some(step),
                Pending::RepliesTo(id) => self.record[id].children(),
            };
            if let Some((&first, variations)) = replies.split_first() {
                self.pending.push(Pending::RepliesTo(first));
                for &id in variations.iter().rev() {
                    self.pending.extend([
                        Pending::Step(Step::Close),
                        Pending::RepliesTo(id),
                        Pending::Step(Step::Move(id)),
                        Pending::Step(Step::Open),
                    ]);
                }
                return Some(Step::Move(first));
            }
        }
    }
}
