//! An outside engine at work. The opponent and the analyst each have a process of their own.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;
use tammi_ai::Stop;
use tammi_arena::{Fault, Pace, Report, Seat};
use tammi_core::Move;
use tammi_endgame::Tables;

use super::Place;
use super::worker::Worker;
use crate::model::Model;
use crate::outside::Program;

/// The analyst's last word on the position shown, if it has had one.
pub(crate) type Finding = Option<Result<Report, Fault>>;

/// An engine that is started when it is first needed, and again after a fault.
#[derive(Clone, Default)]
struct Process {
    program: Program,
    /// With the number of the game that it last saw.
    seat: Arc<Mutex<Option<(Seat, u64)>>>,
}

impl Process {
    /// Ends the process when it is no longer the one that is wanted.
    fn keep_if(&mut self, wanted: Option<&Program>) {
        if wanted != Some(&self.program) {
            *self = Self { program: wanted.cloned().unwrap_or_default(), seat: Arc::default() };
        }
    }

    fn ask(
        &self,
        game: u64,
        ask: impl FnOnce(&mut Seat) -> Result<Move, Fault>,
    ) -> Result<Move, Fault> {
        let mut kept = self.seat.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut seat, last_game) = match kept.take() {
            Some(running) => running,
            None => (self.program.start()?, game),
        };
        if last_game != game {
            seat.new_game()?;
        }
        let mv = ask(&mut seat)?;
        *kept = Some((seat, game));
        Ok(mv)
    }
}

pub(crate) struct Opponent {
    process: Process,
    worker: Worker<(Place, Program), Result<Move, Fault>>,
}

impl Opponent {
    pub(super) fn new(tables: &Tables) -> Self {
        Self { process: Process::default(), worker: Worker::new(tables, 1) }
    }

    /// Sets it thinking if it is its turn and it `may_think`. Returns whether it is its turn.
    pub(super) fn ponder(&mut self, ctx: &Context, model: &Model, may_think: bool) -> bool {
        let (session, choice) = (model.session(), &model.settings.outside);
        let turn = session.game().position().turn();
        let has_turn = session.awaited().is_some_and(|player| player.is_engine())
            && choice.side(session) == Some(turn);
        self.process.keep_if(choice.plays.then_some(&choice.program));
        let place = (model.place().0, session.tip());
        let question = (has_turn && may_think).then(|| (place, choice.program.clone()));
        self.worker.want(ctx, question, |_, stop| {
            let pace = match session.time_to_think(model.now()) {
                Some((time, increment)) => Pace::Clock { time, increment: increment.min(time) },
                None => Pace::Time(Duration::from_secs(choice.seconds.into())),
            };
            let (process, game) = (self.process.clone(), session.game().clone());
            move |_, _| process.ask(place.0, |seat| seat.choose(&game, pace, &stop))
        });
        has_turn
    }

    /// Its move or its failure, once.
    pub(crate) fn reply(&mut self) -> Option<Result<Move, Fault>> {
        self.worker.take()
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }
}

pub(super) struct Analyst {
    process: Process,
    worker: Worker<(Place, Program), ()>,
    reports: Option<Receiver<Result<Report, Fault>>>,
    /// `None` while the analysis is Tammi's own, or is off.
    finding: Option<Finding>,
}

impl Analyst {
    pub(super) fn new(tables: &Tables) -> Self {
        let worker = Worker::new(tables, 1);
        Self { process: Process::default(), worker, reports: None, finding: None }
    }

    pub(super) fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    /// Keeps it on the position shown, while analysis `is_wanted` and the job is its. Returns whether it is.
    pub(super) fn follow(&mut self, ctx: &Context, model: &Model, is_wanted: bool) -> bool {
        let choice = &model.settings.outside;
        self.process.keep_if(choice.analyses.then_some(&choice.program));
        let is_working = is_wanted && choice.analyses;
        let question = is_working.then(|| (model.place(), choice.program.clone()));
        self.worker.want(ctx, question, |&((number, _), _), stop: Stop| {
            let (sender, receiver) = mpsc::channel();
            (self.reports, self.finding) = (Some(receiver), Some(None));
            let (ctx, process, game) = (ctx.clone(), self.process.clone(), model.game());
            let tell = move |news| {
                if sender.send(news).is_ok() {
                    ctx.request_repaint_after(super::analysis::REPORT_DELAY);
                }
            };
            move |_, _| {
                let analyse = |seat: &mut Seat| seat.analyse(&game, &stop, |it| tell(Ok(it)));
                if game.outcome().is_none()
                    && let Err(fault) = process.ask(number, analyse)
                {
                    tell(Err(fault));
                }
            }
        });
        if !is_working {
            (self.reports, self.finding) = (None, None);
        }
        if let Some(news) = self.reports.iter().flat_map(Receiver::try_iter).last() {
            self.finding = Some(Some(news));
        }
        is_working
    }
}
