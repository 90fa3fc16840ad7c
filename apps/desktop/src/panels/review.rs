//! The review of the game on the board.

mod graph;

use egui::{FontId, Label, ProgressBar, RichText, ScrollArea, TextFormat, Ui, text::LayoutJob};
use tammi_coach::{Judgement, Review, Reviewer};
use tammi_core::Side;
use tammi_pdn::NodeId;
use tammi_text::{cited, say};

use crate::action::{Action, Subject};
use crate::cx::Cx;
use crate::look::{Colours, bold, widgets};
use crate::panel::{Panel, Place};
use crate::task::Task;
use crate::verbs;
use graph::ink;

#[derive(Default)]
pub(super) struct Reviews {
    review: Option<Review>,
    /// It tells what share of the moves is done.
    work: Task<Option<Review>, f32>,
}

impl Panel for Reviews {
    fn place(&self) -> Place {
        Place::Tab(verbs::REVIEW.icon, "tab-review")
    }

    fn hear(&mut self, cx: &Cx<'_>, action: &Action) -> bool {
        if verbs::REVIEW.is(action) && self.current(cx).is_none() {
            let (record, host) = (cx.model.session().record().clone(), cx.host.clone());
            self.work = cx.host.watch(move |watch| {
                let plies = record.main_line().count().max(1) as f32;
                let mut reviewer =
                    Reviewer::new().tables(host.tables.clone()).stop(watch.stop.clone());
                let mut review =
                    reviewer.review(&record, |done| watch.tell(done as f32 / plies))?;
                // A library that cannot be read is named in its own tabs.
                review.set_left_library(
                    host.library().and_then(|it| it.departure(&record)).ok().flatten(),
                );
                Some(review)
            });
        }
        verbs::REVIEW.is(action)
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        if let Some(review) = self.current(cx) {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| show(ui, cx, review));
        } else if self.work.is_running() {
            ui.label(say!(cx.text, "review-working"));
            let bar = ProgressBar::new(self.work.news().unwrap_or_default());
            ui.add(bar.fill(Colours::of(ui).accent).desired_height(12.0));
            if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                self.work.stop.stop();
            }
        } else {
            ui.add(Label::new(RichText::new(say!(cx.text, "review-about")).weak()).wrap());
            verbs::REVIEW.offer(ui, cx, widgets::primary);
            if let Some(reason) = verbs::REVIEW.why_not(cx) {
                ui.label(reason);
            }
        }
    }

    fn update(&mut self, _: &Cx<'_>) {
        self.review = self.work.take().flatten().or(self.review.take());
    }
}

impl Reviews {
    fn current(&self, cx: &Cx<'_>) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.is_of(cx.model.session().record()))
    }
}

fn go_to(cx: &Cx<'_>, ply: usize) {
    cx.act(Action::GoTo(
        cx.model.session().record().main_line().take(ply).last().unwrap_or(NodeId::ROOT),
    ));
}

fn show(ui: &mut Ui, cx: &Cx<'_>, review: &Review) {
    let (text, session) = (cx.text, cx.model.session());
    let ply = session.record().is_main_line(session.cursor()).then(|| cx.model.node().ply());
    if let Some(ply) = graph::show(ui, cx, review, ply) {
        go_to(cx, ply);
    }
    ui.columns(2, |columns| {
        Side::BOTH.into_iter().zip(columns).for_each(|(side, ui)| marks(ui, cx, review, side))
    });
    for line in text.review_story(review) {
        ui.add(Label::new(RichText::new(line).size(13.0)).wrap());
    }
    ui.horizontal_wrapped(|ui| actions(ui, cx, review));
    crate::views::puzzles::offer(ui, cx, review.theme_to_practise(session.lone_human()));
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
    let again = |ui: &mut Ui| widgets::primary(ui, &say!(cx.text, "coach-try-again"));
    if ui.add_enabled(has_errors, again).clicked() {
        cx.act(Action::Class(Subject::Mistakes(Box::new(review.clone()), side)));
    }
    let add = ui.button(say!(cx.text, "review-add-notes"));
    if add.on_hover_text(say!(cx.text, "review-add-notes-about")).clicked() {
        cx.act(Action::Annotate(Box::new(review.clone())));
    }
}

fn show_error(ui: &mut Ui, cx: &Cx<'_>, error: &Judgement, is_shown: bool) {
    let (name, words) = (cited(error), cx.text.judgement(error));
    let mut job = LayoutJob::simple_singleline(name.clone(), bold(13.5), ink(ui, error.verdict()));
    job.append(&words, 8.0, TextFormat::simple(FontId::proportional(13.0), Colours::of(ui).text));
    let row = egui::Button::selectable(is_shown, job)
        .wrap()
        .min_size(egui::vec2(ui.available_width(), 0.0));
    if ui.add(row).accessible_name(format!("{name} {words}")).clicked() {
        go_to(cx, error.ply());
    }
    let line = error.demonstration();
    if is_shown && !line.is_empty() && ui.button(say!(cx.text, "review-show-line")).clicked() {
        go_to(cx, error.ply() - 1);
        cx.act(Action::AddLine(line));
    }
    // The refutation starts from the position after the move, and the better move from the one before.
    let arrow = if is_shown {
        error.sequel().first()
    } else {
        error.better().first().filter(|_| cx.model.position() == error.position())
    };
    if let Some(&mv) = arrow {
        cx.point_at(mv);
    }
}
