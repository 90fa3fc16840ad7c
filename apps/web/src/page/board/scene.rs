//! What the board shows.

use tammi_core::{Move, Position};
use tammi_play::Table;

/// A position, and the move that led to it from another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scene {
    pub(super) position: Position,
    pub(super) last: Option<(Position, Move)>,
}

impl Scene {
    pub(crate) fn of(table: &Table) -> Self {
        let before = table.node().parent().map(|id| table.session().record()[id].position());
        Self { position: table.position(), last: before.zip(table.node().mv()) }
    }
}
