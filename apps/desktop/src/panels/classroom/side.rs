//! The column beside the classroom's board.

use egui::{Key, Label, RichText, ScrollArea, Ui};
use tammi_coach::{Course, Lesson, Theme, Topic};
use tammi_play::Practice;
use tammi_text::say;

use super::work::Opening;
use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, widgets};
use crate::notice::Notice;
use crate::verbs;
use crate::views::side;

/// What a button asks of the classroom.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Hint,
    Restart,
    Next,
    File,
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    subject: &Subject,
    opening: &Opening,
    practice: Option<&Practice>,
) -> Option<Wish> {
    let (course, mut wish) = (practice.map(Practice::course), None);
    side::column(ui, |ui| {
        if widgets::toggle(ui, false, Icon::ArrowLeft, &say!(cx.text, "coach-leave")).clicked() {
            cx.act(Action::ShowBoard);
        }
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::card(ui, |ui| task(ui, cx, subject, opening, course));
            if let Some(practice) = practice.filter(|it| it.course().current().is_some()) {
                wish = controls(ui, cx, practice.is_over());
            }
            match subject {
                Subject::Lessons(_) => lessons(ui, cx, course),
                Subject::Mistakes(..) => {}
                _ => wish = sets(ui, cx, subject).or(wish),
            }
        });
    });
    wish
}

fn task(ui: &mut Ui, cx: &Cx<'_>, subject: &Subject, opening: &Opening, course: Option<&Course>) {
    let (text, work) = (cx.text, &opening.task);
    if let Some(words) = work.news().filter(|_| work.is_running() && !work.stop.is_stopped()) {
        ui.label(words);
        if ui.button(say!(text, "coach-stop-mining")).clicked() {
            work.stop.stop();
        }
    } else if work.is_running() {
        ui.spinner();
    } else if let Some((course, (title, task))) = course.and_then(|it| Some((it, text.task(it)?))) {
        ui.label(RichText::new(title).font(bold(17.0)));
        ui.add(Label::new(RichText::new(task).size(15.0)).wrap());
        if matches!(course.current(), Some((Topic::Puzzle(it), _)) if it.difficulty().is_some()) {
            ui.weak(text.rating(course));
        }
    } else if course.is_some() {
        ui.label(text.get(match subject {
            Subject::Lessons(_) => "coach-lessons-over",
            Subject::Mistakes(..) => "coach-mistakes-over",
            _ => "coach-puzzles-over",
        }));
    }
    if let Some(problem) = &opening.problem {
        widgets::announcement(ui, &Notice::problem(problem.clone()));
    }
}

fn controls(ui: &mut Ui, cx: &Cx<'_>, is_over: bool) -> Option<Wish> {
    let (width, mut wish) = (widgets::share(ui, 3), None);
    ui.horizontal(|ui| {
        for (wished, icon, label, can) in [
            (Wish::Hint, verbs::HINT.icon, verbs::HINT.name, !is_over),
            (Wish::Restart, Icon::RotateCcw, "coach-restart", true),
            (Wish::Next, Icon::SkipForward, "coach-skip", !is_over),
        ] {
            let tool = |ui: &mut Ui| widgets::tool(ui, width, icon, &cx.text.get(label));
            wish = ui.add_enabled(can, tool).clicked().then_some(wished).or(wish);
        }
    });
    if is_over {
        let enters = widgets::keys_are_free(ui.ctx()) && ui.input(|it| it.key_pressed(Key::Enter));
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().button_padding.y = 10.0;
            if widgets::primary(ui, &say!(cx.text, "coach-next")).clicked() || enters {
                wish = Some(Wish::Next);
            }
        });
    }
    wish
}

fn lessons(ui: &mut Ui, cx: &Cx<'_>, course: Option<&Course>) {
    widgets::caption(ui, &say!(cx.text, "verb-learn"));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 3.0;
    let topic = course.and_then(Course::current).map(|(topic, _)| topic);
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let (icon, ink) = match course.is_some_and(|it| it.progress().has_finished(lesson)) {
            true => (Icon::CircleCheck, Colours::of(ui).accent),
            false => (Icon::Circle, Colours::of(ui).weak),
        };
        let is_current = matches!(topic, Some(Topic::Lesson(it, _)) if it.key() == lesson.key());
        let (glyph, title) = (widgets::glyph(icon, 14.0).color(ink), cx.text.lesson(lesson));
        let button = egui::Button::selectable(is_current, (glyph, &title));
        if ui.add(button).accessible_name(&title).clicked() {
            cx.act(Action::Class(Subject::Lessons(Some(index))));
        }
    }
}

fn sets(ui: &mut Ui, cx: &Cx<'_>, subject: &Subject) -> Option<Wish> {
    let text = cx.text;
    widgets::caption(ui, &say!(text, "coach-themes"));
    let mut chosen = if let Subject::Puzzles(theme) = *subject { Some(theme) } else { None };
    let named: Vec<_> =
        Theme::ALL.iter().map(|&theme| (Some(Some(theme)), text.theme(theme))).collect();
    let all = [(Some(None), say!(text, "coach-all-themes"))];
    for row in [&all[..]].into_iter().chain(named.chunks(2)) {
        if widgets::choice(ui, &mut chosen, row) {
            cx.act(Action::Class(Subject::Puzzles(chosen.flatten())));
        }
    }
    widgets::caption(ui, &say!(text, "coach-sets"));
    if widgets::button(ui, Icon::Trophy, &say!(text, "coach-from-own")).clicked() {
        cx.act(Action::Class(Subject::Own(None)));
    }
    let from_file = widgets::button(ui, Icon::FolderOpen, &say!(text, "coach-from-file"));
    from_file.clicked().then_some(Wish::File)
}
