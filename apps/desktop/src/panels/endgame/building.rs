//! Starting a build of the tables, and watching it.

use std::time::Duration;

use egui::{ProgressBar, Ui};
use tammi_endgame::{Error, Estimate, Metric, Plan, Progress};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, Icon, widgets};
use crate::lookup::Lookup;
use crate::notice::Notice;
use crate::task::Task;

/// The sets on offer, by their pieces in all and on one side.
const OFFERS: [(usize, usize); 4] = [(5, 5), (6, 6), (7, 4), (8, 4)];

/// A set that is still to be built, and what that would take on this machine.
type Offer = (usize, Plan, Result<Estimate, Error>);

#[derive(Default)]
pub(super) struct Building {
    task: Task<Result<usize, Error>>,
    progress: Progress,
    finished: usize,
    /// As they stood when so many builds had ended.
    offers: Lookup<usize, Vec<Offer>>,
}

impl Building {
    /// How many builds have ended, well or not.
    pub(super) fn finished(&self) -> usize {
        self.finished
    }

    pub(super) fn update(&mut self, cx: &Cx<'_>) {
        let Some(result) = self.task.take() else { return };
        self.finished += 1;
        cx.act(Action::Notify(match result {
            Ok(pieces) => Notice::news(say!(cx.text, "endgame-ready", pieces)),
            Err(Error::Cancelled) => Notice::news(say!(cx.text, "endgame-cancelled")),
            Err(error) => Notice::problem(cx.text.endgame_error(&error)),
        }));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        ui.add_space(6.0);
        widgets::caption(ui, &say!(cx.text, "endgame-tables"));
        if self.task.is_running() {
            return self.show_progress(ui, cx);
        }
        let outcomes = cx.host.tables.complete_pieces(Metric::Outcome).max(Plan::BASIC_PIECES);
        widgets::note(ui, say!(cx.text, "endgame-covered", pieces = outcomes));
        let tables = cx.host.tables.clone();
        let offers = self.offers.get(cx.host, self.finished, move |_| {
            let plans = OFFERS.map(|(pieces, side)| (pieces, Plan::new(pieces).per_side(side)));
            let lacking = plans.into_iter().filter(|&(_, plan)| !tables.has(plan));
            lacking.map(|(pieces, plan)| (pieces, plan, tables.estimate(plan))).collect()
        });
        for &(pieces, plan, ref estimate) in offers.iter().flat_map(|(_, offers)| offers) {
            let label = say!(cx.text, "endgame-build", pieces);
            let button = |ui: &mut Ui| widgets::button(ui, Icon::Hammer, &label);
            if ui.add_enabled(estimate.is_ok(), button).clicked() {
                self.progress = Progress::new();
                let (tables, progress) = (cx.host.tables.clone(), self.progress.clone());
                self.task = cx.host.spawn(move || tables.build(plan, &progress).map(|_| pieces));
            }
            let cost = match estimate {
                Ok(estimate) => cx.text.endgame_estimate(estimate),
                Err(error) => cx.text.endgame_error(error),
            };
            let reach = (pieces > 6).then(|| say!(cx.text, "endgame-four-a-side") + " ");
            widgets::note(ui, reach.unwrap_or_default() + &cost);
        }
    }

    fn show_progress(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let bar = ProgressBar::new(self.progress.fraction() as f32).desired_height(10.0);
        let words = cx.text.endgame_progress(&self.progress);
        ui.add(bar.fill(Colours::of(ui).accent)).accessible_name(&words);
        ui.label(words);
        if widgets::button(ui, Icon::Square, &say!(cx.text, "endgame-stop")).clicked() {
            self.progress.cancel();
        }
        widgets::note(ui, say!(cx.text, "endgame-may-leave"));
        ui.ctx().request_repaint_after(Duration::from_millis(500));
    }
}

impl Drop for Building {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
