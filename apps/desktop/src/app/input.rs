//! What arrives at the window as a whole: shortcuts, the clipboard and dropped files.

use egui::{Align2, Color32, Context, Event, Id, LayerId, Order, StrokeKind, Ui};
use tammi_text::say;

use crate::action::{Action, Next, Request};
use crate::look::{Colours, bold};
use crate::verb::Verb;
use crate::views::Cx;

fn is_behind_dialog(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether plain keys are the game's, rather than a text field's, a menu's or a dialog's.
pub(crate) fn keys_are_free(ctx: &Context) -> bool {
    !(ctx.text_edit_focused() || ctx.any_popup_open() || is_behind_dialog(ctx))
}

pub(super) fn read(ui: &Ui, cx: &Cx<'_>) {
    if is_behind_dialog(ui.ctx()) {
        return;
    }
    shortcuts(ui.ctx(), cx);
    if keys_are_free(ui.ctx()) {
        clipboard(ui, cx);
    }
    let (hovering, dropped) = ui.input(|input| {
        (!input.raw.hovered_files.is_empty(), input.raw.dropped_files.first().cloned())
    });
    if let Some(file) = dropped {
        cx.act(Action::Leave(Next::File(file.path().to_owned())));
    } else if hovering {
        invite_drop(ui, cx);
    }
}

fn shortcuts(ctx: &Context, cx: &Cx<'_>) {
    let (free, focused) = (keys_are_free(ctx), ctx.memory(|memory| memory.focused().is_some()));
    for &verb in Verb::ALL {
        let Some(keys) = verb.shortcut() else { continue };
        let is_ours = match verb {
            // With the focus on a control, the arrows move the focus.
            Verb::Back | Verb::Forward | Verb::PreviousLine | Verb::NextLine => free && !focused,
            Verb::Undo | Verb::Redo => free,
            // These arrive as events of their own.
            Verb::CopyPdn | Verb::Paste => false,
            _ => free || keys.modifiers.any(),
        };
        if is_ours {
            let count = |it: &mut egui::InputState| {
                it.count_and_consume_key(keys.modifiers, keys.logical_key)
            };
            (0..ctx.input_mut(count)).for_each(|_| cx.act(Action::Verb(verb)));
        }
    }
}

fn clipboard(ui: &Ui, cx: &Cx<'_>) {
    ui.input(|input| {
        for event in &input.events {
            match event {
                Event::Copy => cx.act(Action::Verb(Verb::CopyPdn)),
                Event::Paste(text) => cx.act(Action::File(Request::Paste(text.clone()))),
                _ => {}
            }
        }
    });
}

fn invite_drop(ui: &Ui, cx: &Cx<'_>) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("drop")));
    let rect = ui.ctx().content_rect();
    painter.rect_filled(rect, 0, Color32::from_black_alpha(190));
    painter.rect_stroke(rect.shrink(18.0), 16, (3.0, Colours::of(ui).accent), StrokeKind::Inside);
    let words = say!(cx.text, "drop-here");
    painter.text(rect.center(), Align2::CENTER_CENTER, words, bold(24.0), Color32::WHITE);
}
