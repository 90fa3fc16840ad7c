//! Live analysis of the position that is shown.

use std::thread;

use tammi_ai::{Engine, Limit, Line, Score, Search};
use tammi_arena::{Fault, Report, Seat};
use tammi_core::Side;
use tammi_endgame::Tables;
use tammi_play::Place;

use super::outside::Process;
use crate::host::Host;
use crate::model::Model;
use crate::worker::Worker;

pub(crate) struct Analysis {
    tammi: Worker<Engine, (Place, usize), (), tammi_ai::Analysis>,
    guest: Process<Place, (), Result<Report, Fault>>,
    /// What Tammi has found about the position shown, if anything yet.
    pub(crate) latest: Option<tammi_ai::Analysis>,
    /// The same, if an outside engine is the analyst.
    pub(crate) outside: Option<Result<Report, Fault>>,
    /// The score for Black. It outlives its position, so that the bar does not jump back between moves.
    pub(crate) balance: Score,
}

impl Analysis {
    pub(super) fn new(host: &Host) -> Self {
        let mut engine = Engine::new();
        // A larger table takes so long to page in that the first lines would come late.
        engine.set_hash(64);
        engine.set_tables(host.tables.clone());
        let (guest, latest, outside) = Default::default();
        Self { tammi: Worker::new(engine), guest, latest, outside, balance: Score::DRAW }
    }

    pub(crate) fn lines(&self) -> &[Line] {
        self.latest.as_ref().map_or(&[], |analysis| analysis.lines())
    }

    /// Keeps the search on the position shown, or stopped while nobody looks.
    pub(super) fn follow(&mut self, model: &Model, host: &Host) {
        let choice = &model.settings.outside;
        let place = (model.is_analysing && model.screen().is_none()).then(|| model.place());
        let question = place.filter(|_| !choice.analyses).zip(Some(model.settings.analysis_lines));
        self.tammi.want(host, question, |&(_, lines)| {
            let (host, game) = (host.clone(), model.game_to_search());
            move |engine, watch| {
                if host.may.basic_tables && Tables::is_near_basic(&game.position()) {
                    host.tables.build_basic_in_background();
                }
                // Half the machine is left for the window, the opponent and everything else.
                engine.set_threads(thread::available_parallelism().map_or(1, |all| all.get() / 2));
                let search = Search::new(Limit::none()).lines(lines).stop(watch.stop.clone());
                watch.tell(engine.search_with(&game, &search, |found| watch.tell(found.clone())));
            }
        });
        let guest = self.guest.of(choice.analyses.then_some(&choice.program));
        guest.want(host, place.filter(|_| choice.analyses), |_| {
            let (number, game) = (model.game_number(), model.game());
            move |guest, watch| {
                let ask =
                    |seat: &mut Seat| seat.analyse(&game, &watch.stop, |it| watch.tell(Ok(it)));
                if game.outcome().is_none()
                    && let Err(fault) = guest.ask(number, ask)
                {
                    watch.tell(Err(fault));
                }
            }
        });
        (self.latest, self.outside) = (self.tammi.news(), guest.news());
        if let Some(score) = self.latest.as_ref().map(tammi_ai::Analysis::score) {
            self.balance = if model.position().turn() == Side::Black { score } else { -score };
        }
    }
}
