//! Editing a game's details, and making sure before a game is deleted.

use egui::Context;
use tammi_core::Side;
use tammi_library::GameId;
use tammi_pdn::Record;
use tammi_text::say;

use crate::look::widgets;
use crate::panels::details::{USUAL, choose_result};
use crate::views::Cx;

pub(super) enum Dialog {
    Edit(GameId, Box<Record>),
    Delete(GameId, String),
}

impl Dialog {
    /// Returns whether to go ahead, once it has been answered.
    pub(super) fn show(&mut self, ctx: &Context, cx: &Cx<'_>) -> Option<bool> {
        let (title, usual) = match self {
            Self::Edit(..) => ("library-edit-title", "answer-save"),
            Self::Delete(..) => ("library-delete-title", "library-delete-answer"),
        };
        let mut answer = None;
        let dismissed = widgets::dialog(ctx, &cx.text.get(title), 420.0, |ui| {
            match self {
                Self::Edit(_, record) => form(ui, cx, record),
                Self::Delete(_, players) => {
                    ui.label(say!(cx.text, "library-delete-body", players = &*players));
                }
            }
            answer = widgets::answers(ui, [usual, "answer-cancel"].map(|id| cx.text.get(id)), true);
        });
        answer.map(|place| place == 0).or(dismissed.then_some(false))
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
    choose_result(ui, cx, tags.result()).into_iter().for_each(|result| tags.set_result(result));
}
