//! One move of a record, with its notes.

use std::time::Duration;

use smallvec::SmallVec;
use tammi_core::{Move, Position, Side};

use crate::Mark;

/// Names a node of one [`Record`](crate::Record) and of its clones. No edit changes or reuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The start position, before any move.
    pub const ROOT: Self = Self(0);
}

/// A move and the position after it. The root has the start position and no move.
///
/// It cannot be cloned, because one put in the place of another would break the tree.
#[derive(Debug)]
pub struct Node {
    /// The parent, and the move from it.
    pub(crate) origin: Option<(NodeId, Move)>,
    pub(crate) position: Position,
    pub(crate) children: SmallVec<[NodeId; 4]>,
    pub(crate) ply: u32,
    pub(crate) deleted: bool,
    /// Boxed, because most moves have none.
    pub(crate) notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    lead_in: String,
    comment: String,
    marks: Vec<Mark>,
    clock: Option<Duration>,
}

impl Node {
    pub(crate) fn new(origin: Option<(NodeId, Move)>, position: Position, ply: u32) -> Self {
        Self { origin, position, children: SmallVec::new(), ply, deleted: false, notes: None }
    }

    pub(crate) fn duplicate(&self) -> Self {
        Self { children: self.children.clone(), notes: self.notes.clone(), ..*self }
    }

    /// The move that leads here; `None` at the root.
    pub fn mv(&self) -> Option<Move> {
        self.origin.map(|(_, mv)| mv)
    }

    /// The move with its marks, as in `11-15!` or `11-15 $14`; empty at a root that has none.
    pub fn notation(&self) -> String {
        let mark = |mark: &Mark| mark.symbol().map_or_else(|| format!(" {mark}"), str::to_owned);
        self.mv()
            .map(|mv| mv.to_string())
            .into_iter()
            .chain(self.marks().iter().map(mark))
            .collect()
    }

    /// The position after the move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The node before this one; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.origin.map(|(parent, _)| parent)
    }

    /// The replies. The first continues the line, and the others are variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// How many moves lead here from the start.
    pub fn ply(&self) -> usize {
        self.ply as usize
    }

    /// The side that made the move.
    pub fn side(&self) -> Side {
        !self.position.turn()
    }

    /// The number that the move is printed under. It goes up after each move of White's.
    pub fn move_number(&self) -> usize {
        match self.side() {
            Side::Black => self.ply() / 2 + 1,
            Side::White => self.ply().div_ceil(2),
        }
    }

    /// The text after the move, or at the root about the whole game; empty if there is none.
    pub fn comment(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment)
    }

    /// Replaces the comment. Any text will do; white space at its ends is dropped.
    pub fn set_comment(&mut self, text: &str) {
        text.trim().clone_into(&mut self.notes_mut().comment);
    }

    /// Adds to the end of the comment.
    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.notes_mut().comment, text);
    }

    /// The text before the move, such as "Better is" at the start of a variation; empty if there is none.
    pub fn lead_in(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.lead_in)
    }

    /// Replaces the text before the move. The root has no move, so there this does nothing.
    pub fn set_lead_in(&mut self, text: &str) {
        if self.origin.is_some() {
            text.trim().clone_into(&mut self.notes_mut().lead_in);
        }
    }

    /// The marks, such as `!` and `?`.
    pub fn marks(&self) -> &[Mark] {
        self.notes.as_ref().map_or(&[], |notes| &notes.marks)
    }

    /// Adds a mark, unless the move has it already.
    pub fn add_mark(&mut self, mark: Mark) {
        if !self.marks().contains(&mark) {
            self.notes_mut().marks.push(mark);
        }
    }

    /// Replaces the marks.
    pub fn set_marks(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.notes_mut().marks.clear();
        marks.into_iter().for_each(|mark| self.add_mark(mark));
    }

    /// The time left on the mover's clock after the move.
    pub fn clock(&self) -> Option<Duration> {
        self.notes.as_ref().and_then(|notes| notes.clock)
    }

    /// Sets or clears the clock, which is kept in whole milliseconds.
    pub fn set_clock(&mut self, clock: Option<Duration>) {
        let millis = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        self.notes_mut().clock = clock.map(millis).map(Duration::from_millis);
    }

    pub(crate) fn reads_the_same(&self, other: &Self) -> bool {
        (self.position, self.mv(), self.lead_in(), self.comment(), self.marks(), self.clock())
            == (
                other.position,
                other.mv(),
                other.lead_in(),
                other.comment(),
                other.marks(),
                other.clock(),
            )
    }

    fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

/// Joins two pieces of prose with a space.
pub(crate) fn append(prose: &mut String, more: &str) {
    let more = more.trim();
    if !prose.is_empty() && !more.is_empty() {
        prose.push(' ');
    }
    prose.push_str(more);
}
