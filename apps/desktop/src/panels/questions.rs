//! Questions of one sentence and a few answers. None that comes unbidden can take a key meant for the board.

use std::collections::VecDeque;

use egui::Ui;
use tammi_core::Side;
use tammi_session::Command;
use tammi_text::say;

use crate::action::{Action, Next, Request};
use crate::cx::Cx;
use crate::look::widgets;
use crate::panel::Panel;
use crate::verbs;

#[derive(Default)]
pub(super) struct Questions {
    /// The id of each one's title, and the reason.
    failures: VecDeque<(&'static str, String)>,
    /// What is waiting to take the place of unsaved work.
    next: Option<Next>,
}

impl Panel for Questions {
    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        match action {
            Action::Fail(title, reason) => self.failures.push_back((title, reason.clone())),
            Action::Confirm(next) => self.next = Some(next.clone()),
            _ => return false,
        }
        true
    }

    fn update(&mut self, cx: &Cx<'_>) {
        if cx.is_typing.get() {
            return;
        }
        if let Some((title, reason)) = self.failures.front() {
            let answer = ask(cx, title, reason, &["answer-close"]);
            self.failures.pop_front_if(|_| answer.is_some());
        } else {
            self.next.take_if(|next| unsaved(cx, next));
        }
    }
}

/// Asks, with the usual answer first and the way out last. Returns the answer's place.
fn ask(cx: &Cx<'_>, title: &str, body: &str, answers: &[&str]) -> Option<usize> {
    widgets::dialog(&cx.host.ctx, cx.text, title, 400.0, answers, |ui| {
        ui.label(body);
        true
    })
}

fn unsaved(cx: &Cx<'_>, next: &Next) -> bool {
    let body = match &cx.model.file {
        Some(file) => say!(cx.text, "unsaved-in-file", file = file.name()),
        None if cx.model.is_mine => say!(cx.text, "unsaved-mine"),
        None => say!(cx.text, "unsaved-new"),
    };
    let answer =
        ask(cx, "unsaved-title", &body, &["answer-save", "answer-discard", "answer-cancel"]);
    match answer {
        Some(0) => cx.act(Action::File(Request::Save(None, Some(next.clone())))),
        Some(1) => cx.act(Action::File(Request::Discard(next.clone()))),
        _ => {}
    }
    answer.is_some()
}

pub(super) fn resign(side: &mut Option<Side>, cx: &Cx<'_>) -> bool {
    let Some(side) = side.filter(|_| verbs::RESIGN.can(cx)) else { return true };
    let body = say!(cx.text, "resign-body", side = !side);
    let answer = ask(cx, "resign-title", &body, &["answer-resign", "answer-play-on"]);
    if answer == Some(0) {
        cx.act(Action::Command(Command::Resign(side)));
    }
    answer.is_some()
}

/// An offer is a card, so the board stays in use and a move declines it.
pub(super) fn draw_offer(ui: &mut Ui, cx: &Cx<'_>) {
    let session = cx.model.session();
    let asked = session.draw_offer().map(|offerer| !offerer);
    let Some(side) = asked.filter(|&side| session.player(side).is_human()) else { return };
    widgets::card(ui, |ui| {
        ui.label(say!(cx.text, "draw-body", offerer = !side, side));
        ui.horizontal(|ui| {
            if widgets::primary(ui, &say!(cx.text, "answer-accept")).clicked() {
                cx.act(Action::Command(Command::AcceptDraw(side)));
            }
            if ui.button(say!(cx.text, "answer-play-on")).clicked() {
                cx.act(Action::Command(Command::DeclineDraw(side)));
            }
        });
    });
}
