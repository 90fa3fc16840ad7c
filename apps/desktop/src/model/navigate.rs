//! Where each way of stepping through a record leads.

use std::iter;

use tammi_pdn::NodeId;

use super::Model;
use crate::verb::Verb;

impl Model {
    /// The node that a stepping verb would show, unless it has nowhere to go.
    pub(crate) fn reach(&self, verb: Verb) -> Option<NodeId> {
        let (record, cursor) = (self.session.record(), self.session.cursor());
        // In play, the moves after the game's last are those that were taken back.
        let last = (!self.session.is_studying()).then(|| self.session.tip());
        match verb {
            Verb::First => record[cursor].parent().map(|_| NodeId::ROOT),
            Verb::Back => record[cursor].parent(),
            Verb::Forward | Verb::Last if last == Some(cursor) => None,
            Verb::Forward => record.line_after(cursor).next(),
            Verb::Last => last.or_else(|| record.line_after(cursor).last()),
            Verb::PreviousLine => self.other_line(-1),
            Verb::NextLine => self.other_line(1),
            _ => None,
        }
    }

    /// An alternative to this move or, inside a variation, to the variation's first move.
    fn other_line(&self, offset: isize) -> Option<NodeId> {
        let (record, cursor) = (self.session.record(), self.session.cursor());
        for id in iter::successors(Some(cursor), |&id| record[id].parent()) {
            let siblings = record[record[id].parent()?].children();
            let place = siblings.iter().position(|&sibling| sibling == id)?;
            if place > 0 || (id == cursor && siblings.len() > 1) {
                return siblings.get(place.checked_add_signed(offset)?).copied();
            }
        }
        None
    }
}
