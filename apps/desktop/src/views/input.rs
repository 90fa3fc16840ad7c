//! What arrives at the window as a whole: shortcuts, the clipboard and dropped files.

use egui::{Align2, Color32, Event, Id, Key, LayerId, Modifiers, Order, StrokeKind, Ui};
use tammi_text::say;

use crate::action::{Action, Next, Request};
use crate::cx::Cx;
use crate::look::{Colours, bold, widgets};
use crate::verb::Verb;
use crate::verbs;

pub(crate) fn read(ui: &Ui, cx: &Cx<'_>) {
    if ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    verbs::all().for_each(|verb| shortcut(cx, verb));
    if widgets::keys_are_free(ui.ctx()) {
        clipboard(ui, cx);
    }
    let (hovering, dropped) = ui.input(|input| {
        (!input.raw.hovered_files.is_empty(), input.raw.dropped_files.first().cloned())
    });
    if let Some(file) = dropped {
        cx.leave_for(Next::File(file.path().to_owned()));
    } else if hovering {
        invite_drop(ui, cx);
    }
}

/// Runs a verb for each press of its key.
pub(crate) fn shortcut(cx: &Cx<'_>, verb: &Verb) {
    let (ctx, Some(keys)) = (&cx.host.ctx, verb.keys) else { return };
    let (free, focused) = (widgets::keys_are_free(ctx), ctx.memory(|it| it.focused().is_some()));
    let is_ours = match keys.logical_key {
        // With the focus on a control, the arrows move the focus.
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => free && !focused,
        Key::Z => free,
        // These arrive as events of their own.
        Key::C | Key::V if keys.modifiers == Modifiers::COMMAND => false,
        _ => free || keys.modifiers.any(),
    };
    // A key pressed with Shift would also match the same key without it.
    let is_pressed = |event: &mut Event| {
        matches!(*event, Event::Key { key, modifiers, pressed: true, .. }
            if is_ours && key == keys.logical_key && modifiers.matches_exact(keys.modifiers))
    };
    let presses = ctx.input_mut(|input| input.events.extract_if(.., is_pressed).count());
    (0..presses).for_each(|_| verb.run(cx));
}

fn clipboard(ui: &Ui, cx: &Cx<'_>) {
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Copy => verbs::COPY_PDN.run(cx),
            Event::Paste(text) => cx.act(Action::File(Request::Paste(text))),
            _ => {}
        }
    }
}

fn invite_drop(ui: &Ui, cx: &Cx<'_>) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("drop")));
    let rect = ui.ctx().content_rect();
    painter.rect_filled(rect, 0, Color32::from_black_alpha(190));
    painter.rect_stroke(rect.shrink(18.0), 16, (3.0, Colours::of(ui).accent), StrokeKind::Inside);
    let words = say!(cx.text, "drop-here");
    painter.text(rect.center(), Align2::CENTER_CENTER, words, bold(24.0), Color32::WHITE);
}
