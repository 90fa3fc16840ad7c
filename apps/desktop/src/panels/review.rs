//! The review of the game on the board.

mod graph;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use egui::{Color32, Context, Label, ProgressBar, RichText, ScrollArea, Ui};
use tammi_ai::Stop;
use tammi_coach::{Judgement, Review, Reviewer, Verdict};
use tammi_core::Side;
use tammi_pdn::NodeId;
use tammi_text::{cited, say};

use super::Panel;
use crate::action::Action;
use crate::classroom::Subject;
use crate::look::{Colours, Icon, bold, widgets};
use crate::model::{Edit, Notice};
use crate::task::Task;
use crate::verb::Verb;
use crate::views::Cx;

#[derive(Default)]
pub(super) struct Reviews {
    review: Option<Review>,
    work: Task<Option<Review>>,
    stop: Stop,
    /// The moves that are done, and how many there are.
    progress: (Arc<AtomicUsize>, usize),
}

impl Panel for Reviews {
    fn tab(&self) -> Option<(Icon, &'static str)> {
        Some((Verb::Review.icon(), "tab-review"))
    }

    fn obey(&mut self, ctx: &Context, cx: &Cx<'_>, verb: Verb) -> bool {
        if verb == Verb::Review && self.current(cx).is_none() {
            self.start(ctx, cx);
        }
        verb == Verb::Review
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        if let Some(review) = self.current(cx) {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| show(ui, cx, review));
        } else if self.work.is_running() {
            ui.label(say!(cx.text, "review-working"));
            let share =
                self.progress.0.load(Ordering::Relaxed) as f32 / self.progress.1.max(1) as f32;
            ui.add(ProgressBar::new(share).fill(Colours::of(ui).accent).desired_height(12.0));
            if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                self.stop.stop();
            }
        } else {
            ui.add(Label::new(RichText::new(say!(cx.text, "review-about")).weak()).wrap());
            cx.offer(ui, Verb::Review, widgets::primary);
        }
    }

    fn update(&mut self, _: &Context, _: &Cx<'_>) {
        self.review = self.work.take().flatten().or(self.review.take());
    }
}

impl Drop for Reviews {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl Reviews {
    fn current(&self, cx: &Cx<'_>) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.is_of(cx.model.session().record()))
    }

    fn start(&mut self, ctx: &Context, cx: &Cx<'_>) {
        std::mem::take(&mut self.stop).stop();
        let record = cx.model.session().record().clone();
        self.progress = (Arc::default(), record.main_line().count());
        let (done, window) = (self.progress.0.clone(), ctx.clone());
        let (tables, stop) = (cx.tables.clone(), self.stop.clone());
        self.work = Task::spawn(ctx, move || {
            Reviewer::new().tables(tables).stop(stop).review(&record, |moves| {
                done.store(moves, Ordering::Relaxed);
                window.request_repaint();
            })
        });
    }
}

fn go_to(cx: &Cx<'_>, ply: usize) {
    cx.act(Action::GoTo(
        cx.model.session().record().main_line().take(ply).last().unwrap_or(NodeId::ROOT),
    ));
}

fn ink(ui: &Ui, verdict: Verdict) -> Color32 {
    let [dark, light] = match verdict {
        Verdict::Blunder => return Colours::of(ui).danger,
        Verdict::Mistake => [0xf5b56b, 0xa85a00],
        Verdict::Inaccuracy => [0xe3d375, 0x7a6a00],
        _ => return Colours::of(ui).accent,
    };
    let [_, red, green, blue] = u32::to_be_bytes(if ui.visuals().dark_mode { dark } else { light });
    Color32::from_rgb(red, green, blue)
}

fn show(ui: &mut Ui, cx: &Cx<'_>, review: &Review) {
    let (text, session) = (cx.text, cx.model.session());
    let ply = session.record().is_main_line(session.cursor()).then(|| cx.model.node().ply());
    graph::show(ui, cx, review, ply).into_iter().for_each(|ply| go_to(cx, ply));
    ui.columns(2, |columns| {
        Side::BOTH.into_iter().zip(columns).for_each(|(side, ui)| marks(ui, cx, review, side))
    });
    text.review_story(review)
        .into_iter()
        .for_each(|line| _ = ui.add(Label::new(RichText::new(line).size(13.0)).wrap()));
    ui.horizontal_wrapped(|ui| actions(ui, cx, review));
    ui.separator();
    let shown = ply.and_then(|ply| review.moves().get(ply.checked_sub(1)?));
    if let Some(sound) = shown.filter(|it| !it.verdict().is_error()) {
        ui.label(
            RichText::new(format!("{}  {}", cited(sound), text.judgement(sound)))
                .color(ink(ui, sound.verdict())),
        );
    }
    for error in review.errors() {
        show_error(ui, cx, error, Some(error.ply()) == ply);
    }
}

fn marks(ui: &mut Ui, cx: &Cx<'_>, review: &Review, side: Side) {
    let Some((accuracy, about)) = review.accuracy(side).zip(cx.text.review_marks(review, side))
    else {
        return;
    };
    ui.horizontal(|ui| {
        let swatch = ui.allocate_space(egui::vec2(24.0, 24.0)).1;
        widgets::piece(ui, swatch, cx.model.settings.set(), tammi_core::Piece::man(side));
        ui.label(RichText::new(format!("{accuracy:.0}%")).font(bold(18.0))).on_hover_text(about);
        ui.add(
            Label::new(RichText::new(say!(cx.text, "review-accuracy")).size(12.0).weak())
                .truncate(),
        );
    });
}

fn actions(ui: &mut Ui, cx: &Cx<'_>, review: &Review) {
    // Somebody who played the engine has no use for its mistakes.
    let side = cx.model.session().lone_human();
    let has_errors = review.errors().any(|error| side.is_none_or(|side| side == error.side()));
    if ui
        .add_enabled(has_errors, |ui: &mut Ui| {
            widgets::primary(ui, &say!(cx.text, "coach-try-again"))
        })
        .clicked()
    {
        cx.act(Action::Class(Subject::Mistakes(Box::new(review.clone()), side)));
    }
    if ui
        .button(say!(cx.text, "review-add-notes"))
        .on_hover_text(say!(cx.text, "review-add-notes-about"))
        .clicked()
    {
        cx.act(Action::Verb(Verb::Study));
        cx.act(Action::Edit(Edit::Annotate(Box::new(review.clone()))));
        cx.act(Action::Notify(Notice::news(say!(cx.text, "review-added"))));
    }
}

fn show_error(ui: &mut Ui, cx: &Cx<'_>, error: &Judgement, is_shown: bool) {
    let (name, words) = (cited(error), cx.text.judgement(error));
    let mut job = egui::text::LayoutJob::simple_singleline(
        name.clone(),
        bold(13.5),
        ink(ui, error.verdict()),
    );
    job.append(
        &words,
        8.0,
        egui::TextFormat::simple(egui::FontId::proportional(13.0), Colours::of(ui).text),
    );
    let row = egui::Button::selectable(is_shown, job)
        .wrap()
        .min_size(egui::vec2(ui.available_width(), 0.0));
    if ui.add(row).accessible_name(format!("{name} {words}")).clicked() {
        go_to(cx, error.ply());
    }
    // The refutation starts from the position after the move, and the better move from the one before.
    let arrow = if is_shown {
        error.sequel().first()
    } else {
        error.better().first().filter(|_| cx.model.position() == error.position())
    };
    arrow.into_iter().for_each(|&mv| cx.point_at(mv));
}
