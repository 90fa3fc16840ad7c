//! Live analysis of the position that is shown.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use egui::Context;
use tammi_ai::{Limit, Line, Score, Search};
use tammi_core::Side;
use tammi_endgame::Tables;

use super::outside::{Analyst, Finding};
use super::worker::Worker;
use super::{Place, line_shown, prepare};
use crate::model::Model;

/// The first depths come too fast to read, so they are shown no more often than this.
pub(super) const REPORT_DELAY: Duration = Duration::from_millis(80);

pub(crate) struct Analysis {
    is_on: bool,
    outside: Analyst,
    worker: Worker<(Place, usize), ()>,
    reports: Option<Receiver<tammi_ai::Analysis>>,
    latest: Option<tammi_ai::Analysis>,
    /// The score for Black. It outlives its position, so that the bar does not jump back between moves.
    balance: Score,
}

impl Analysis {
    pub(super) fn new(tables: &Tables) -> Self {
        // A larger table takes so long to page in that the first lines would come late.
        let worker = Worker::new(tables, 64);
        Self {
            is_on: false,
            outside: Analyst::new(tables),
            worker,
            reports: None,
            latest: None,
            balance: Score::DRAW,
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.is_on
    }

    /// What an outside engine has found, while it is the analyst.
    pub(crate) fn outside(&self) -> Option<&Finding> {
        self.outside.finding()
    }

    pub(crate) fn switch(&mut self) {
        self.is_on = !self.is_on;
    }

    /// What has been found about the position shown, if anything yet.
    pub(crate) fn latest(&self) -> Option<&tammi_ai::Analysis> {
        self.latest.as_ref()
    }

    pub(crate) fn lines(&self) -> &[Line] {
        self.latest.as_ref().map_or(&[], |analysis| analysis.lines())
    }

    pub(crate) fn balance(&self) -> Score {
        self.balance
    }

    /// Keeps the search on the position shown, or stopped if that is not `in_view`.
    pub(crate) fn follow(&mut self, ctx: &Context, model: &Model, in_view: bool) {
        let in_view = !self.outside.follow(ctx, model, self.is_on && in_view) && in_view;
        let question = (model.place(), model.settings.analysis_lines);
        self.worker.want(ctx, (self.is_on && in_view).then_some(question), |_, stop| {
            let (sender, receiver) = mpsc::channel();
            (self.reports, self.latest) = (Some(receiver), None);
            let search = Search::new(Limit::none()).lines(question.1).stop(stop);
            let (ctx, game) = (ctx.clone(), line_shown(model));
            move |engine, tables| {
                prepare(tables, &game);
                // Half the machine is left for the window, the opponent and everything else.
                engine.set_threads(thread::available_parallelism().map_or(1, |all| all.get() / 2));
                let report = |analysis: &tammi_ai::Analysis| {
                    if sender.send(analysis.clone()).is_ok() {
                        ctx.request_repaint_after(REPORT_DELAY);
                    }
                };
                report(&engine.search_with(&game, &search, report));
            }
        });
        if !(self.is_on && in_view) {
            (self.reports, self.latest) = (None, None);
        }
        if let Some(report) = self.reports.iter().flat_map(Receiver::try_iter).last() {
            let score = report.score();
            self.balance = if model.position().turn() == Side::Black { score } else { -score };
            self.latest = Some(report);
        }
    }
}
