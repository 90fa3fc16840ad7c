//! The column beside the classroom's board.

use egui::{Key, Label, RichText, ScrollArea, Ui};
use tammi_coach::{Course, Recap, Selection, Topic, Unit};
use tammi_play::Practice;
use tammi_session::Command;
use tammi_text::say;

use super::work::Opening;
use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::look::{Colours, Icon, bold, widgets};
use crate::notice::Notice;
use crate::verbs;
use crate::views::{puzzles, side};

/// What a button asks of the classroom.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    Hint,
    /// To go to another page.
    Turn(fn(&mut Practice)),
    File,
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &Cx<'_>,
    subject: &Subject,
    opening: &Opening,
    practice: Option<&Practice>,
) -> Option<Wish> {
    let mut wish = None;
    side::column(ui, |ui| {
        if widgets::toggle(ui, false, Icon::ArrowLeft, &say!(cx.text, "coach-leave")).clicked() {
            cx.act(Action::ShowBoard);
        }
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::card(ui, |ui| task(ui, cx, subject, opening, practice));
            if let Some(practice) = practice.filter(|it| it.side().is_some()) {
                wish = controls(ui, cx, practice);
            }
            match subject {
                Subject::Lessons(_) => map(ui, cx, practice.map(Practice::course)),
                Subject::Mistakes(..) => {}
                Subject::Recap(..) => after_recap(ui, cx, practice.and_then(Practice::recap)),
                _ => wish = sets(ui, cx, subject).or(wish),
            }
        });
    });
    wish
}

fn task(
    ui: &mut Ui,
    cx: &Cx<'_>,
    subject: &Subject,
    opening: &Opening,
    practice: Option<&Practice>,
) {
    let (text, work) = (cx.text, &opening.task);
    if let Some(words) = work.news().filter(|_| work.is_running() && !work.stop.is_stopped()) {
        ui.label(words);
        if ui.button(say!(text, "coach-stop-mining")).clicked() {
            work.stop.stop();
        }
    } else if let Some((practice, (title, words))) =
        practice.and_then(|it| Some((it, text.page(it)?)))
    {
        // The buttons under it stay where they are from page to page.
        ui.set_min_height(128.0);
        ui.label(RichText::new(title).font(bold(17.0)));
        ui.add(Label::new(RichText::new(words).size(16.0)).wrap());
        let course = practice.course();
        if matches!(course.current(), Some((Topic::Puzzle(it), _)) if it.difficulty().is_some()) {
            ui.weak(text.rating(course));
        }
    } else if work.is_running() || practice.is_some_and(|it| it.question().is_some()) {
        ui.spinner();
    } else if practice.is_some() {
        ui.label(text.get(match subject {
            Subject::Lessons(_) => "coach-lessons-over",
            Subject::Mistakes(..) => "coach-mistakes-over",
            Subject::Recap(..) => "recap-over",
            _ => "coach-puzzles-over",
        }));
    }
    if let Some(problem) = &opening.problem {
        widgets::announcement(ui, &Notice::problem(problem.clone()));
    }
}

fn controls(ui: &mut Ui, cx: &Cx<'_>, practice: &Practice) -> Option<Wish> {
    let (width, mut wish) = (widgets::share(ui, 3), None);
    let (is_slide, is_over) = (practice.slide().is_some(), practice.is_over());
    let again = if is_slide {
        (Icon::ChevronLeft, "course-previous")
    } else {
        (Icon::RotateCcw, "coach-restart")
    };
    ui.horizontal(|ui| {
        for (wished, (icon, label), can) in [
            (Wish::Hint, (verbs::HINT.icon, verbs::HINT.name), !is_over),
            (Wish::Turn(Practice::restart), again, practice.can_restart()),
            (Wish::Turn(Practice::skip), (Icon::SkipForward, "coach-skip"), practice.can_skip()),
        ] {
            let tool = |ui: &mut Ui| widgets::tool(ui, width, icon, &cx.text.get(label));
            wish = ui.add_enabled(can, tool).clicked().then_some(wished).or(wish);
        }
    });
    let enters = widgets::keys_are_free(ui.ctx()) && ui.input(|it| it.key_pressed(Key::Enter));
    let label = cx.text.get(if practice.has_failed() { "coach-try-again" } else { "coach-next" });
    let next = |ui: &mut Ui| ui.add_enabled(is_over, |ui: &mut Ui| widgets::primary(ui, &label));
    if widgets::wide(ui, next) || is_over && enters && !cx.is_typing.get() {
        wish = Some(Wish::Turn(if practice.has_failed() {
            Practice::restart
        } else {
            Practice::advance
        }));
    }
    wish
}

/// The lessons by unit, with those that are done and the one that is next.
fn map(ui: &mut Ui, cx: &Cx<'_>, course: Option<&Course>) {
    let Some(course) = course else { return };
    let (text, progress, colours) = (cx.text, course.progress(), Colours::of(ui));
    let next = progress.next_lesson(cx.model.learners.current().experience());
    ui.weak(text.lessons_done(progress));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 3.0;
    for &unit in Unit::ALL {
        widgets::caption(ui, &text.unit(unit));
        for (index, lesson) in unit.lessons() {
            let (icon, ink, state) = match progress.has_finished(lesson) {
                true => (Icon::CircleCheck, colours.accent, Some("answer-done")),
                false if next == Some(index) => {
                    (Icon::CircleArrowRight, colours.text, Some("course-next"))
                }
                false => (Icon::Circle, colours.weak, None),
            };
            let is_open = matches!(course.current(), Some((Topic::Lesson(it, _), _)) if it.key() == lesson.key());
            let (glyph, title) = (widgets::glyph(icon, 14.0).color(ink), text.lesson(lesson));
            let name = state.map_or(title.clone(), |state| format!("{title}, {}", text.get(state)));
            let button = egui::Button::selectable(is_open, (glyph, &title)).wrap();
            if ui.add(button).accessible_name(name).clicked() {
                cx.act(Action::Class(Subject::Lessons(Some(index))));
            }
        }
    }
}

fn after_recap(ui: &mut Ui, cx: &Cx<'_>, recap: Option<&Recap>) {
    let Some(recap) = recap else { return };
    puzzles::offer(ui, cx, recap.theme_to_practise());
    if widgets::wide(ui, |ui| widgets::button(ui, verbs::REVIEW.icon, &say!(cx.text, "recap-full")))
    {
        for action in
            [Action::ShowBoard, Action::Command(Command::Study), Action::Verb(verbs::REVIEW.name)]
        {
            cx.act(action);
        }
    }
}

fn sets(ui: &mut Ui, cx: &Cx<'_>, subject: &Subject) -> Option<Wish> {
    let text = cx.text;
    let mut selection = if let Subject::Puzzles(it) = *subject { it } else { Selection::default() };
    if puzzles::choose(ui, text, &mut selection) {
        cx.act(Action::Class(Subject::Puzzles(selection)));
    }
    widgets::caption(ui, &say!(text, "coach-sets"));
    if !matches!(subject, Subject::Puzzles(_))
        && widgets::button(ui, Icon::Puzzle, &say!(text, "web-solve")).clicked()
    {
        cx.act(Action::Class(Subject::Puzzles(selection)));
    }
    if widgets::button(ui, Icon::Trophy, &say!(text, "coach-from-own")).clicked() {
        cx.act(Action::Class(Subject::Own(None)));
    }
    let from_file = widgets::button(ui, Icon::FolderOpen, &say!(text, "coach-from-file"));
    verbs::WORKSHEET.offer(ui, cx, |ui, name| widgets::button(ui, verbs::WORKSHEET.icon, name));
    from_file.clicked().then_some(Wish::File)
}
