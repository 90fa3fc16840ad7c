//! The column beside the classroom's board.

use egui::{Key, Label, RichText, ScrollArea, Ui};
use tammi_coach::{Lesson, Stage, Theme};
use tammi_text::say;

use super::work::Done;
use super::{Classroom, Subject};
use crate::action::Action;
use crate::look::{Colours, Icon, bold, widgets};
use crate::picker::Question;
use crate::verb::Verb;
use crate::views::{Cx, side};

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, room: &mut Classroom) {
    side::column(ui, |ui| {
        if widgets::toggle(ui, false, Icon::ArrowLeft, &say!(cx.text, "coach-leave")).clicked() {
            cx.act(Action::ShowBoard);
        }
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::card(ui, |ui| task(ui, cx, room));
            controls(ui, cx, room);
            match room.subject {
                Subject::Lessons(_) => lessons(ui, cx, room),
                Subject::Puzzles(_) | Subject::Files(_) => sets(ui, cx, room),
                Subject::Mistakes(..) => {}
            }
        });
    });
}

fn task(ui: &mut Ui, cx: &Cx<'_>, room: &Classroom) {
    if let Some(words) =
        room.mining.told().filter(|_| room.work.is_running() && !room.mining.stop.is_stopped())
    {
        ui.label(words);
        if ui.button(say!(cx.text, "coach-stop-mining")).clicked() {
            room.mining.stop.stop();
        }
    } else if let Some(sheet) = &room.sheet {
        ui.label(RichText::new(&sheet.title).font(bold(17.0)));
        ui.add(Label::new(RichText::new(&sheet.task).size(15.0)).wrap());
        sheet.rating.iter().for_each(|rating| _ = ui.weak(rating));
    } else if room.course.is_some() {
        ui.add(Label::new(cx.text.get(room.subject.farewell())).wrap());
    } else if room.work.is_running() {
        ui.spinner();
    } else {
        room.model.notice.iter().for_each(|notice| widgets::announcement(ui, notice));
    }
}

fn controls(ui: &mut Ui, cx: &Cx<'_>, room: &mut Classroom) {
    let Some(stage) = room.sheet.as_ref().map(|sheet| sheet.stage) else { return };
    let (text, ctx, width) = (cx.text, &ui.ctx().clone(), widgets::share(ui, 3));
    let mut goes_on = false;
    ui.horizontal(|ui| {
        let hint = |ui: &mut Ui| {
            widgets::tool(ui, width, Verb::Hint.icon(), &text.get(Verb::Hint.message()))
        };
        if ui.add_enabled(stage == Stage::Open, hint).clicked() {
            room.obey(ctx, Verb::Hint);
        }
        if widgets::tool(ui, width, Icon::RotateCcw, &say!(text, "coach-restart")).clicked() {
            room.ask(ctx, |course| {
                course.restart();
                Done::Began
            });
        }
        let skip =
            |ui: &mut Ui| widgets::tool(ui, width, Icon::SkipForward, &say!(text, "coach-skip"));
        goes_on = ui.add_enabled(stage == Stage::Open, skip).clicked();
    });
    if stage != Stage::Open {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().button_padding.y = 10.0;
            goes_on |= widgets::primary(ui, &say!(text, "coach-next")).clicked();
        });
        goes_on |=
            crate::app::keys_are_free(ctx) && ctx.input(|input| input.key_pressed(Key::Enter));
    }
    if goes_on {
        room.ask(ctx, |course| {
            course.advance();
            Done::Began
        });
    }
}

fn lessons(ui: &mut Ui, cx: &Cx<'_>, room: &mut Classroom) {
    widgets::caption(ui, &say!(cx.text, "verb-learn"));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.y = 3.0;
    let current = room.sheet.as_ref().and_then(|sheet| sheet.lesson).map(Lesson::key);
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let (icon, ink) = match room.progress.has_finished(lesson) {
            true => (Icon::CircleCheck, Colours::of(ui).accent),
            false => (Icon::Circle, Colours::of(ui).weak),
        };
        let title = cx.text.lesson(lesson);
        let button = egui::Button::selectable(
            current == Some(lesson.key()),
            (widgets::glyph(icon, 14.0).color(ink), &title),
        );
        if ui.add(button).accessible_name(&title).clicked() {
            room.begin(ui.ctx(), cx, Subject::Lessons(Some(index)));
        }
    }
}

fn sets(ui: &mut Ui, cx: &Cx<'_>, room: &mut Classroom) {
    let text = cx.text;
    widgets::caption(ui, &say!(text, "coach-themes"));
    let mut chosen = if let Subject::Puzzles(theme) = room.subject { Some(theme) } else { None };
    let named: Vec<_> =
        Theme::ALL.iter().map(|&theme| (Some(Some(theme)), text.theme(theme))).collect();
    let all = [(Some(None), say!(text, "coach-all-themes"))];
    for row in [&all[..]].into_iter().chain(named.chunks(2)) {
        if widgets::choice(ui, &mut chosen, row) {
            room.begin(ui.ctx(), cx, Subject::Puzzles(chosen.flatten()));
        }
    }
    widgets::caption(ui, &say!(text, "coach-sets"));
    if widgets::button(ui, Icon::Trophy, &say!(text, "coach-from-own")).clicked() {
        room.begin(ui.ctx(), cx, Subject::Files(cx.home.own_games()));
    }
    if widgets::button(ui, Icon::FolderOpen, &say!(text, "coach-from-file")).clicked() {
        let kinds = vec![(say!(text, "picker-games"), &["pdn", "PDN", "json"][..])];
        room.picker.ask(
            ui.ctx(),
            Question { title: say!(text, "verb-puzzles"), kinds, ..Question::default() },
        );
    }
}
