//! How the match stands that the game on the board is part of.

use egui::{Label, RichText, Ui};

use crate::cx::Cx;
use crate::look::widgets;
use crate::verbs;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>) {
    let session = cx.model.session();
    let Some((series, standing)) = session.series().zip(cx.text.series(session)) else { return };
    widgets::card(ui, |ui| {
        ui.add(Label::new(RichText::new(standing).size(13.0)).wrap());
        if let Some(ballot) = session.ballot() {
            widgets::note(ui, cx.text.ballot(ballot));
        }
        if series.is_between_games() {
            verbs::REMATCH.offer(ui, cx, |ui, _| ui.button(cx.text.again(session)));
        }
    });
}
