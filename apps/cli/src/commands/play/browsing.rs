//! Looking through the game.

use anyhow::{Result, bail};
use tammi_play::Way;
use tammi_session::{Command, Refusal};
use tammi_term::{Place, numbered};
use tammi_text::say;

use super::terminal::Terminal;

impl Terminal {
    pub(super) fn go_to(&mut self, place: Place) -> Result<()> {
        let way = match place {
            Place::Start => Way::First,
            Place::Back(plies) => Way::Back(plies),
            Place::Ahead(plies) => Way::Forward(plies),
            Place::After(number, side) => Way::To(number, side),
            _ => Way::Last,
        };
        match way.reach(self.table.session()) {
            Some(node) => self.send(Command::GoTo(node))?,
            None if matches!(way, Way::To(..)) => bail!(self.text().refusal(&Refusal::NoSuchMove)),
            None => {}
        }
        self.screen.redraw();
        self.describe_place();
        if self.table.session().is_browsing() {
            self.screen.say(say!(self.text(), "play-browsing"));
        }
        Ok(())
    }

    /// Names the move shown, with what the record says of it.
    pub(super) fn describe_place(&mut self) {
        let (text, record, cursor) =
            (self.screen.text(), self.table.session().record(), self.table.session().cursor());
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
