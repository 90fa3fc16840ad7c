//! Looking through the game.

use anyhow::{Result, anyhow};
use tammi_core::Side;
use tammi_pdn::NodeId;
use tammi_session::{Command, Refusal};
use tammi_term::{Place, numbered};
use tammi_text::say;

use super::table::Table;

impl Table {
    pub(super) fn go_to(&mut self, place: Place) -> Result<()> {
        let node =
            self.find(place).ok_or_else(|| anyhow!(self.text().refusal(&Refusal::NoSuchMove)))?;
        self.send(Command::GoTo(node))?;
        self.screen.redraw();
        self.describe_place();
        if self.session.is_browsing() {
            self.screen.say(say!(self.text(), "play-browsing"));
        }
        Ok(())
    }

    fn find(&self, place: Place) -> Option<NodeId> {
        let record = self.session.record();
        let line = [vec![NodeId::ROOT], record.line_to(self.session.tip())].concat();
        let (here, last) = (record[self.session.cursor()].ply(), line.len() - 1);
        let ply = match place {
            Place::Start => 0,
            Place::Back(plies) => here.saturating_sub(plies),
            Place::Ahead(plies) => here.saturating_add(plies).min(last),
            // In a game that White starts, move 1 has no Black half.
            Place::After(1, Side::Black) if record.start().turn() == Side::White => 1,
            Place::After(number, side) => (1..=last).find(|&ply| {
                (record[line[ply]].move_number(), record[line[ply]].side()) == (number, side)
            })?,
            _ => last,
        };
        line.get(ply).copied()
    }

    /// Names the move shown, with what the record says of it.
    pub(super) fn describe_place(&mut self) {
        let (text, record, cursor) =
            (self.screen.text(), self.session.record(), self.session.cursor());
        let node = &record[cursor];
        let Some(parent) = node.parent() else {
            return self.screen.say(format!("{}\n{}", say!(text, "play-at-start"), node.comment()));
        };
        self.screen.say(format!(
            "{}\n{}",
            say!(text, "play-at-move", "move" = numbered(node)),
            node.comment()
        ));
        let others: Vec<_> = record[parent]
            .children()
            .iter()
            .filter(|&&id| id != cursor)
            .map(|&id| numbered(&record[id]))
            .collect();
        if !others.is_empty() {
            self.screen.say(say!(text, "play-instead", moves = others.join(", ")));
        }
    }
}
