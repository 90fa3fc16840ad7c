//! The state of things in words, where the window knows more of it than the session does.

use tammi_core::{Outcome, Side};
use tammi_play::Entry;
use tammi_text::say;

use crate::model::Model;
use crate::notice::Notice;

/// What has just happened or, failing that, what is to happen next.
pub(crate) fn line(model: &Model, entry: &Entry) -> Notice {
    let is_problem = entry.objection().is_some();
    let of_entry = model.text.entry(entry).map(|words| Notice { words, is_problem });
    of_entry.or(model.notice.clone()).unwrap_or_else(|| Notice::news(state_of_play(model)))
}

fn state_of_play(model: &Model) -> String {
    let (session, text) = (model.session(), model.text);
    let is_on = session.outcome().is_none() && !session.is_browsing() && !session.is_studying();
    match model.online() {
        // The coach's card has the word.
        _ if model.warning().is_some() => String::new(),
        _ if let Some(hint) = model.advice() => text.hint(hint),
        Some(live) if is_on && live.state().awaited().is_none() => {
            text.standing(live.state(), live.side())
        }
        _ if is_on && is_outside(model, model.position().turn()) => {
            say!(text, "outside-thinking", name = model.settings.outside.name())
        }
        _ => text.state_of_play(session),
    }
}

pub(crate) fn headline(model: &Model, outcome: Outcome) -> String {
    match outcome.winner().filter(|&side| is_outside(model, side)) {
        Some(side) => say!(model.text, "ending-side-wins", side),
        None => model.text.headline(model.session(), outcome),
    }
}

/// A player's name, and a few words more about them.
pub(crate) fn player(model: &Model, side: Side) -> (String, String) {
    match is_outside(model, side) {
        true => (model.settings.outside.name(), say!(model.text, "outside-seat")),
        false => model.text.seat(model.session(), side),
    }
}

fn is_outside(model: &Model, side: Side) -> bool {
    model.settings.outside.side(model.session()) == Some(side)
}

pub(crate) fn window_title(model: &Model) -> String {
    let mark = if model.is_changed() { "• " } else { "" };
    match &model.file {
        Some(file) => format!("{mark}{} – Tammi", file.name()),
        None => format!("{mark}Tammi"),
    }
}
