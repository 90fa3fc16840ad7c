//! The rules in a few lines, and the keys.

use egui::{Context, Grid, RichText, Ui};
use tammi_text::say;

use crate::look::{bold, widgets};
use crate::verb::Verb;
use crate::views::Cx;

pub(super) fn show(ctx: &Context, cx: &Cx<'_>) -> bool {
    let mut done = false;
    let dismissed = widgets::dialog(ctx, &say!(cx.text, "verb-help"), 660.0, |ui| {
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
        done = widgets::answers(ui, [say!(cx.text, "answer-close")], true).is_some();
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
