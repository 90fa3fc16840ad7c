//! The rules in a few lines, and the keys.

use egui::{Grid, RichText, Ui};
use tammi_text::say;

use crate::cx::Cx;
use crate::look::{bold, widgets};
use crate::verbs;

pub(super) fn show(cx: &Cx<'_>) -> bool {
    let body = |ui: &mut Ui| {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                ui.set_max_width(305.0);
                widgets::caption(ui, &say!(cx.text, "help-rules-heading"));
                for rule in cx.text.rules() {
                    ui.label(rule);
                }
                widgets::caption(ui, &say!(cx.text, "help-moving"));
                ui.label(say!(cx.text, "help-pointer"));
                ui.label(say!(cx.text, "help-typing"));
            });
            widgets::caption(right, &say!(cx.text, "help-keys"));
            keys(right, cx);
        });
        true
    };
    widgets::dialog(&cx.host.ctx, cx.text, "verb-help", 660.0, &["answer-close"], body).is_some()
}

/// The keys that need no modifier. The menus show the others.
fn keys(ui: &mut Ui, cx: &Cx<'_>) {
    Grid::new("keys").min_row_height(17.0).spacing([14.0, 3.0]).show(ui, |ui| {
        for verb in verbs::all() {
            if let Some(keys) = verb.keys.filter(|keys| keys.modifiers.is_none()) {
                ui.label(RichText::new(widgets::key_name(ui.ctx(), &keys)).font(bold(13.0)));
                ui.label(RichText::new(cx.text.get(verb.name)).size(13.0));
                ui.end_row();
            }
        }
    });
}
