//! The rules in a few lines, and the keys.

use egui::{Context, Grid, RichText, Ui};

use crate::look::{bold, widgets};
use crate::verb::Verb;
use crate::views::Cx;

pub(super) fn show(ctx: &Context, cx: &Cx<'_>) -> bool {
    let mut done = false;
    let dismissed = widgets::dialog(ctx, &cx.text.get("verb-help"), 660.0, |ui| {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                ui.set_max_width(305.0);
                widgets::caption(ui, &cx.text.get("help-rules-heading"));
                for rule in cx.text.rules() {
                    ui.label(rule);
                }
                widgets::caption(ui, &cx.text.get("help-moving"));
                ui.label(cx.text.get("help-pointer"));
                ui.label(cx.text.get("help-typing"));
            });
            widgets::caption(right, &cx.text.get("help-keys"));
            keys(right, cx);
        });
        done = widgets::answers(ui, [cx.text.get("answer-close")], true).is_some();
    });
    dismissed || done
}

/// The keys that need no modifier. The menus show the others.
fn keys(ui: &mut Ui, cx: &Cx<'_>) {
    Grid::new("keys").min_row_height(17.0).spacing([14.0, 3.0]).show(ui, |ui| {
        for &verb in Verb::ALL {
            if let Some(keys) = verb.shortcut().filter(|keys| keys.modifiers.is_none()) {
                ui.label(RichText::new(widgets::key_name(ui.ctx(), &keys)).font(bold(13.0)));
                ui.label(RichText::new(cx.text.get(verb.message())).size(13.0));
                ui.end_row();
            }
        }
    });
}
