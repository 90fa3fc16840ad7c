//! Dialogs of one sentence and a few answers.

use egui::Context;
use tammi_core::Side;
use tammi_session::Command;
use tammi_text::say;

use crate::action::{Action, Next, Request};
use crate::look::widgets;
use crate::views::Cx;

/// Asks, with the usual answer first and the way out last. Returns the answer's place.
fn ask(ctx: &Context, cx: &Cx<'_>, title: &str, body: &str, answers: &[&str]) -> Option<usize> {
    let mut given = None;
    let dismissed = widgets::dialog(ctx, &cx.text.get(title), 400.0, |ui| {
        ui.label(body);
        given = widgets::answers(ui, answers.iter().map(|id| cx.text.get(id)), true);
    });
    given.or(dismissed.then_some(answers.len() - 1))
}

pub(super) fn unsaved(ctx: &Context, cx: &Cx<'_>, next: &Next) -> bool {
    let body = match &cx.model.file {
        Some(file) => say!(cx.text, "unsaved-in-file", file = file.name()),
        None => say!(cx.text, "unsaved-new"),
    };
    let answers = ["answer-save", "answer-discard", "answer-cancel"];
    let answer = ask(ctx, cx, "unsaved-title", &body, &answers);
    match answer {
        Some(0) => cx.act(Action::File(Request::Save(None, Some(next.clone())))),
        Some(1) => cx.act(Action::File(Request::Discard(next.clone()))),
        _ => {}
    }
    answer.is_some()
}

pub(super) fn resign(ctx: &Context, cx: &Cx<'_>, side: Side) -> bool {
    let body = say!(cx.text, "resign-body", side = !side);
    let answer = ask(ctx, cx, "resign-title", &body, &["answer-resign", "answer-play-on"]);
    if answer == Some(0) {
        cx.act(Action::Command(Command::Resign(side)));
    }
    answer.is_some()
}

pub(super) fn draw(ctx: &Context, cx: &Cx<'_>, side: Side) -> bool {
    let body = say!(cx.text, "draw-body", offerer = !side, side);
    let answer = ask(ctx, cx, "draw-title", &body, &["answer-accept", "answer-play-on"]);
    if let Some(answer) = answer {
        let reply = if answer == 0 { Command::AcceptDraw } else { Command::DeclineDraw };
        cx.act(Action::Command(reply(side)));
    }
    answer.is_some()
}

pub(super) fn failure(ctx: &Context, cx: &Cx<'_>, title: &str, reason: &str) -> bool {
    ask(ctx, cx, title, reason, &["answer-close"]).is_some()
}
