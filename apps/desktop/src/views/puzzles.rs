//! Choosing a kind of puzzle, or being pointed to one.

use egui::Ui;
use tammi_coach::{Grade, Selection, Theme};
use tammi_text::{Text, say};

use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::look::{Icon, widgets};

/// Returns whether the choice changed.
pub(crate) fn choose(ui: &mut Ui, text: Text, selection: &mut Selection) -> bool {
    let before = *selection;
    widgets::caption(ui, &say!(text, "coach-themes"));
    let named = Theme::ALL.iter().map(|&theme| (Some(theme), text.theme(theme)));
    let themes: Vec<_> =
        [(None, say!(text, "coach-all-themes"))].into_iter().chain(named).collect();
    for row in themes.chunks(2) {
        widgets::choice(ui, &mut selection.theme, row);
    }
    if let Some(theme) = selection.theme {
        widgets::note(ui, text.theme_about(theme));
    }
    let topic = say!(text, "grade-title");
    widgets::caption(ui, &topic);
    let grades = [None].into_iter().chain(Grade::ALL.iter().copied().map(Some));
    let grades: Vec<_> = grades.map(|grade| (grade, text.grade(grade))).collect();
    widgets::choice_of(ui, &topic, &mut selection.grade, &grades);
    before != *selection
}

/// A button for the puzzles that would help with a game's faults, if any would.
pub(crate) fn offer(ui: &mut Ui, cx: &Cx<'_>, theme: Option<Theme>) {
    let Some(theme) = theme else { return };
    let label = say!(cx.text, "recap-practise", theme = cx.text.theme(theme));
    if widgets::wide(ui, |ui| widgets::button(ui, Icon::Puzzle, &label)) {
        cx.act(Action::Class(Subject::Puzzles(Selection::new(Some(theme), None))));
    }
}
