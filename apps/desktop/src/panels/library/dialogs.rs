//! Editing a game's details, and making sure before a game is deleted.

use tammi_core::Side;
use tammi_library::GameId;
use tammi_pdn::Record;
use tammi_text::say;

use crate::cx::Cx;
use crate::look::widgets;
use crate::panels::details::{USUAL, choose_result};

pub(super) enum Dialog {
    Edit(GameId, Box<Record>),
    Delete(GameId, String),
}

impl Dialog {
    /// Returns whether to go ahead, once it has been answered.
    pub(super) fn show(&mut self, cx: &Cx<'_>) -> Option<bool> {
        let (title, usual) = match self {
            Self::Edit(..) => ("library-edit-title", "answer-save"),
            Self::Delete(..) => ("library-delete-title", "library-delete-answer"),
        };
        let answers = &[usual, "answer-cancel"];
        let answer = widgets::dialog(&cx.host.ctx, cx.text, title, 420.0, answers, |ui| {
            match self {
                Self::Edit(_, record) => form(ui, cx, record),
                Self::Delete(_, it) => {
                    _ = ui.label(say!(cx.text, "library-delete-body", players = &*it))
                }
            }
            true
        });
        Some(answer? == 0)
    }
}

/// Only a tag that is typed into is touched, so the others stay as they were written.
fn form(ui: &mut egui::Ui, cx: &Cx<'_>, record: &mut Record) {
    let tags = record.tags_mut();
    let players = Side::BOTH.map(|side| (tags.player_tag(side), cx.text.side(side)));
    let others = USUAL.map(|(name, label)| (name, cx.text.get(label)));
    for (name, label) in players.into_iter().chain(others) {
        let mut value = tags.get(name).unwrap_or_default().to_owned();
        widgets::labelled(ui, &label, |ui| {
            if widgets::bare_field(ui, &mut value, &label, "").changed() {
                tags.set(name, value);
            }
        });
    }
    if let Some(result) = choose_result(ui, cx, tags.result()) {
        tags.set_result(result);
    }
}
