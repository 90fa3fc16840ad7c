//! Where each way of stepping through a record leads.

use std::iter;

use tammi_core::Side;
use tammi_pdn::NodeId;
use tammi_session::Session;

/// A way to step from the position shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// To before the first move.
    First,
    /// This many plies back, or as far as there are any.
    Back(usize),
    /// This many plies on, or as far as there are any.
    Forward(usize),
    /// To the end of the line.
    Last,
    /// To a side's move of this number.
    To(usize, Side),
    /// To the alternative before this move or, inside a variation, before its first move.
    PreviousLine,
    /// To the one after.
    NextLine,
}

impl Way {
    /// The node that it leads to. `None` if a step has nowhere to go, or there is no such move.
    pub fn reach(self, session: &Session) -> Option<NodeId> {
        let (record, cursor) = (session.record(), session.cursor());
        let mut line = [vec![NodeId::ROOT], record.line_to(cursor)].concat();
        let here = line.len() - 1;
        line.extend(record.line_after(cursor));
        // In play, the moves after the game's last are those that were taken back.
        let tip = Some(session.tip()).filter(|_| !session.is_studying());
        line.truncate(line.iter().position(|&id| Some(id) == tip).unwrap_or(line.len()) + 1);
        let node = match self {
            Self::First => Some(NodeId::ROOT),
            Self::Back(plies) => way_back(session).nth(plies).or(Some(NodeId::ROOT)),
            Self::Forward(plies) => {
                line.get(here..)?.iter().take(plies.saturating_add(1)).next_back().copied()
            }
            Self::Last => tip.or(line.last().copied()),
            // In a game that White starts, move 1 has no Black half.
            Self::To(1, _) if record.start().turn() == Side::White => line.get(1).copied(),
            Self::To(number, side) => line[1..]
                .iter()
                .copied()
                .find(|&id| (record[id].move_number(), record[id].side()) == (number, side)),
            Self::PreviousLine => other_line(session, -1),
            Self::NextLine => other_line(session, 1),
        };
        node.filter(|&node| node != cursor || matches!(self, Self::To(..)))
    }
}

/// The node shown, and each before it.
fn way_back(session: &Session) -> impl Iterator<Item = NodeId> {
    iter::successors(Some(session.cursor()), |&id| session.record()[id].parent())
}

fn other_line(session: &Session, offset: isize) -> Option<NodeId> {
    let record = session.record();
    for id in way_back(session) {
        let siblings = record[record[id].parent()?].children();
        let place = siblings.iter().position(|&sibling| sibling == id)?;
        if place > 0 || (id == session.cursor() && siblings.len() > 1) {
            return siblings.get(place.checked_add_signed(offset)?).copied();
        }
    }
    None
}
