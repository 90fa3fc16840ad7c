//! The person's repertoire: what there is to drill, and what is wrong with it or missing.

mod adding;
mod survey;

use egui::{Label, ProgressBar, ScrollArea, Ui};
use tammi_coach::{Judgement, Reviewer};
use tammi_core::{Game, Side};
use tammi_store::seconds_now;
use tammi_text::say;

use crate::action::{Action, Focus, Next};
use crate::cx::Cx;
use crate::look::{Colours, Icon, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::panel::{Panel, Place};
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::verbs::REPERTOIRE;
use crate::views::{line, page};
use survey::{AT_A_TIME, Source, Survey};

pub(super) use adding::Adding;

pub(super) struct Lines {
    focus: Focus,
    lookup: Lookup<Source, Result<Survey, String>>,
    engine: Engine,
    picker: Picker<Side>,
}

/// The work that takes the engine, and what came of it.
#[derive(Default)]
struct Engine {
    /// It tells what share of the moves is done.
    checking: Task<Vec<(Game, Judgement)>, f32>,
    losing: Option<Vec<(Game, Judgement)>>,
    filling: Task<Result<usize, String>>,
    filled: Option<Notice>,
    revision: u64,
}

impl Default for Lines {
    fn default() -> Self {
        let (ballot, opponent, lookup, engine, picker) = Default::default();
        Self { focus: Focus { side: Side::Black, ballot, opponent }, lookup, engine, picker }
    }
}

impl Panel for Lines {
    fn place(&self) -> Place {
        Place::Screen(REPERTOIRE.name)
    }

    fn hear(&mut self, _: &Cx<'_>, action: &Action) -> bool {
        match action {
            Action::Prepare(focus) => self.focus = focus.clone(),
            _ if REPERTOIRE.is(action) => {}
            _ => return false,
        }
        (self.lookup, self.engine) = Default::default();
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let before = self.source(cx);
        page::show(
            ui,
            cx,
            &cx.text.get(REPERTOIRE.name),
            &crate::files::name(&before.path),
            |ui| {
                self.form(ui, cx, &before);
                let (source, host) = (self.source(cx), cx.host.clone());
                if source != before {
                    self.engine = Engine { revision: source.revision, ..Engine::default() };
                }
                match self.lookup.get(cx.host, source, move |it| it.survey(&host)) {
                    Some((source, Ok(survey))) => {
                        let area = ScrollArea::vertical().auto_shrink(false);
                        area.show(ui, |ui| show(ui, cx, source, survey, &mut self.engine));
                    }
                    Some((_, Err(reason))) => _ = ui.weak(reason),
                    None => _ = ui.spinner(),
                }
            },
        );
    }

    fn update(&mut self, cx: &Cx<'_>) {
        let engine = &mut self.engine;
        if let Some(losing) = engine.checking.take() {
            engine.losing = Some(losing).filter(|_| !engine.checking.stop.is_stopped());
            cx.host.ctx.request_repaint();
        }
        if let Some(filled) = engine.filling.take() {
            let told = |count: usize| Notice::news(say!(cx.text, "repertoire-answers", count));
            engine.filled = Some(filled.map_or_else(Notice::problem, told));
            engine.revision += 1;
            cx.host.ctx.request_repaint();
        }
        // JSON cannot hold any other path, and one such would stop the settings being saved.
        if let Some((path, side)) = self.picker.show(cx).filter(|it| it.0.to_str().is_some()) {
            engine.losing = None;
            cx.set(|settings| settings.repertoires[side.index()] = Some(path));
        }
    }
}

impl Lines {
    fn source(&self, cx: &Cx<'_>) -> Source {
        let path = cx.model.settings.repertoire(&cx.host.home, self.focus.side);
        Source { path, focus: self.focus.clone(), revision: self.engine.revision, text: cx.text }
    }

    fn form(&mut self, ui: &mut Ui, cx: &Cx<'_>, source: &Source) {
        let (text, Focus { side, ballot, opponent }) = (cx.text, &mut self.focus);
        ui.columns(3, |columns| {
            let sides = Side::BOTH.map(|it| (it, text.side(it)));
            widgets::choice_of(&mut columns[0], &say!(text, "repertoire-side"), side, &sides);
            widgets::field(&mut columns[1], ballot, &say!(text, "repertoire-any-ballot"));
            widgets::field(&mut columns[2], opponent, &say!(text, "repertoire-against"));
        });
        ui.horizontal(|ui| {
            let edit =
                |ui: &mut Ui| widgets::button(ui, Icon::Pencil, &say!(text, "repertoire-edit"));
            if ui.add_enabled(source.path.is_file(), edit).clicked() {
                cx.leave_for(Next::File(source.path.clone()));
            }
            if widgets::button(ui, Icon::FolderOpen, &say!(text, "repertoire-choose")).clicked() {
                self.picker.ask(Question::for_games(text, "repertoire-choose"), *side);
            }
            if cx.model.settings.repertoires[side.index()].is_some()
                && ui.button(say!(text, "repertoire-own-file")).clicked()
            {
                self.engine.losing = None;
                cx.set(|settings| settings.repertoires[side.index()] = None);
            }
        });
    }
}

fn show(ui: &mut Ui, cx: &Cx<'_>, source: &Source, survey: &Survey, engine: &mut Engine) {
    let (text, side, load) = (cx.text, source.focus.side, survey.drill.workload());
    for problem in &survey.problems {
        widgets::announcement(ui, &Notice::problem(problem.clone()));
    }
    widgets::card(ui, |ui| {
        if let Ok(Some(ballot)) = source.ballot() {
            widgets::note(ui, text.ballot(ballot));
        }
        ui.horizontal(|ui| {
            let drill = |ui: &mut Ui| widgets::primary(ui, &say!(text, "repertoire-drill"));
            if ui.add_enabled(load.positions > 0, drill).clicked() {
                cx.act(Action::Drill(Box::new(survey.drill.clone())));
            }
            let words = match load.positions {
                0 => [say!(text, "repertoire-empty", side), say!(text, "repertoire-how-here")]
                    .join(" "),
                _ => text.workload(load, seconds_now()),
            };
            ui.add(Label::new(words).wrap());
        });
    });
    let entry = |ui: &mut Ui, line: &Game, caption: String| {
        if line::show(ui, cx, (line, side), &caption, |_| {}) {
            cx.leave_for(Next::study(line));
        }
    };
    let none =
        |ui: &mut Ui, is_empty: bool| is_empty.then(|| ui.weak(say!(text, "repertoire-none")));

    widgets::caption(ui, &say!(text, "repertoire-losing"));
    engine.offer_check(ui, cx, survey);
    none(ui, engine.losing.as_ref().is_some_and(Vec::is_empty));
    for (line, judgement) in engine.losing.iter().flatten() {
        entry(ui, line, text.judgement(judgement));
    }

    widgets::caption(ui, &say!(text, "repertoire-gaps"));
    engine.filled.iter().for_each(|filled| widgets::announcement(ui, filled));
    if none(ui, survey.gaps.is_empty()).is_none() {
        engine.offer_fill(ui, cx, source);
    }
    survey.gaps.iter().take(AT_A_TIME).for_each(|gap| entry(ui, &gap.line, text.gap(gap)));
    if let count @ 1.. = survey.gaps.len().saturating_sub(AT_A_TIME) {
        ui.weak(say!(text, "report-more", count));
    }

    widgets::caption(ui, &say!(text, "repertoire-departures"));
    none(ui, survey.departures.is_empty());
    for &(number, ref departure) in &survey.departures {
        let game = say!(text, "review-game", number);
        entry(ui, &departure.line, format!("{game}: {}", text.departure(departure, side)));
    }
}

impl Engine {
    fn offer_check(&mut self, ui: &mut Ui, cx: &Cx<'_>, survey: &Survey) {
        if self.checking.is_running() {
            let bar = ProgressBar::new(self.checking.news().unwrap_or_default());
            ui.add(bar.fill(Colours::of(ui).accent).desired_height(12.0));
            if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                self.checking.stop.stop();
            }
            return;
        }
        let check =
            |ui: &mut Ui| widgets::button(ui, Icon::Cpu, &say!(cx.text, "repertoire-check"));
        if self.losing.is_none()
            && ui.add_enabled(survey.drill.workload().positions > 0, check).clicked()
        {
            let (lines, tables) = (survey.lines.clone(), cx.host.tables.clone());
            self.checking = cx.host.watch(move |watch| {
                let mut reviewer = Reviewer::new().tables(tables).stop(watch.stop.clone());
                lines.losing_moves(&mut reviewer, |done, all| watch.tell(done as f32 / all as f32))
            });
        }
    }

    fn offer_fill(&mut self, ui: &mut Ui, cx: &Cx<'_>, source: &Source) {
        ui.horizontal(|ui| {
            if self.filling.is_running() {
                ui.spinner();
                if ui.button(say!(cx.text, "answer-cancel")).clicked() {
                    self.filling.stop.stop();
                }
            } else if widgets::button(ui, Icon::ListPlus, &say!(cx.text, "repertoire-fill"))
                .clicked()
            {
                let (source, host) = (source.clone(), cx.host.clone());
                self.filling = cx.host.watch(move |watch| {
                    let reviewer = Reviewer::new().tables(host.tables.clone());
                    source.fill(&host, reviewer.stop(watch.stop.clone()))
                });
            }
            widgets::note(ui, say!(cx.text, "repertoire-fill-about"));
        });
    }
}
