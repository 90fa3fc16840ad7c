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

impl Record {
    /// Every move in the order of print, each variation after the move that it replaces.
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        Walk { record: self, pending: vec![Pending::RepliesTo(NodeId::ROOT)] }
    }
}

struct Walk<'a> {
    record: &'a Record,
    /// What is still to come, last first.
    pending: Vec<Pending>,
}

enum Pending {
    RepliesTo(NodeId),
    Step(Step),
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

/// Records are equal when they read the same, whatever order they were built in.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let same_node = |ours: NodeId, theirs: NodeId| self[ours].reads_the_same(&other[theirs]);
        let mut theirs = other.walk();
        self.tags() == other.tags()
            && same_node(NodeId::ROOT, NodeId::ROOT)
            && self.walk().all(|step| match (step, theirs.next()) {
                (Step::Move(ours), Some(Step::Move(theirs))) => same_node(ours, theirs),
                (step, theirs) => Some(step) == theirs,
            })
            && theirs.next().is_none()
    }
}

impl Eq for Record {}
