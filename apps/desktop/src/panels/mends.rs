//! What was assumed in reading a game, and the mends for one that does not replay. None is made unasked.

use egui::{Button, RichText, ScrollArea, Ui, vec2};
use tammi_pdn::{Entry, Mend};
use tammi_text::{printable, say};

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, bold, widgets};
use crate::panel::{Panel, Place};
use crate::task::Task;

#[derive(Default)]
pub(super) struct Mends {
    /// The game as it was read, and its number on the board.
    read: Option<(Entry, u64)>,
    search: Task<Vec<Mend>>,
    mends: Vec<Mend>,
}

impl Panel for Mends {
    fn place(&self) -> Place {
        Place::Card
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        let Action::Read(entry) = action else { return false };
        let (read, entry) = (Some((*entry.clone(), cx.model.game_number())), entry.clone());
        *self = Self { read, search: cx.host.spawn(move || entry.mends()), mends: Vec::new() };
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        self.mends.extend(self.search.take().into_iter().flatten());
        self.read.take_if(|(_, number)| *number != cx.model.game_number());
        // A mend reads the text again, which would lose any edit.
        let is_as_read = |(entry, _): &&(Entry, u64)| entry.record() == cx.model.session().record();
        let Some((entry, _)) = self.read.as_ref().filter(is_as_read) else { return };
        if self.mends.is_empty() && entry.warnings().is_empty() {
            return;
        }
        let (text, mut is_closed) = (cx.text, false);
        widgets::card(ui, |ui| {
            let title =
                text.get(if self.mends.is_empty() { "mends-assumed" } else { "mends-title" });
            let close = say!(text, "answer-close");
            is_closed = egui::Sides::new()
                .shrink_left()
                .show(
                    ui,
                    |ui| ui.label(RichText::new(title).font(bold(13.0))),
                    |ui| widgets::icon_tile(ui, vec2(24.0, 22.0), Icon::X, &close).clicked(),
                )
                .1;
            ScrollArea::vertical().max_height(110.0).auto_shrink([false, true]).show(ui, |ui| {
                for mend in &self.mends {
                    if ui.add(Button::new(text.mend(mend)).wrap()).clicked() {
                        cx.act(Action::Mend(Box::new(entry.mended(mend)), mend.ply()));
                    }
                }
                for warning in entry.warnings() {
                    widgets::note(ui, printable(&text.diagnostic(warning)).into_owned());
                }
            });
        });
        self.read.take_if(|_| is_closed);
    }
}
