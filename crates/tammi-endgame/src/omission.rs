//! Which positions a table leaves out.
//!
//! Tactics break up the runs that make a table small, and are cheap to play out instead. No table holds a
//! position with a capture pending. The tables that would be largest also leave out most positions with a
//! capture threatened, which takes a third off their size.

use tammi_core::{Position, Side};

use crate::{Metric, id::Id};

/// Whether a new table should leave out threats. Where one side is a piece up, it would save too little.
pub(crate) fn should_omit_threats(id: Id) -> bool {
    let black = id.material.men(Side::Black) + id.material.kings(Side::Black);
    id.metric == Metric::Outcome && 2 * black == id.material.pieces()
}

/// Whether such a table leaves out this position, in which no capture is pending.
///
/// It does if a capture is threatened and no move answers with a threat. So each move leads to a capture, or to
/// a position that a table does hold, and a probe cannot go round in a circle.
#[inline(always)]
pub(crate) fn is_omitted_threat(position: &Position) -> bool {
    position.passed().has_capture() && has_only_plain_answers(position)
}

fn has_only_plain_answers(position: &Position) -> bool {
    let mut is_plain = true;
    position.for_each_move(|mv| {
        let after = position.play_unchecked(mv);
        is_plain = is_plain && (!after.passed().has_capture() || after.has_capture());
    });
    is_plain
}
