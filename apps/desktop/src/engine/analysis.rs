//! Live analysis of the position that is shown.

use std::thread;

use tammi_ai::{Engine, Limit, Line, Score, Search};
use tammi_arena::{Fault, Report, Seat};
use tammi_coach::Notebook;
use tammi_core::{Game, Side};
use tammi_endgame::Tables;
use tammi_play::Place;

use super::outside::Process;
use crate::host::Host;
use crate::model::Model;
use crate::task::Watch;
use crate::worker::Worker;

/// A larger table takes so long to page in that the first lines would come late.
pub(crate) const USUAL_MEGABYTES: usize = 64;

/// A result, and whether it is one that an earlier search has left.
type Found = (tammi_ai::Analysis, bool);

pub(crate) struct Analysis {
    tammi: Worker<Engine, (Place, usize), (), Found>,
    guest: Process<Place, (), Result<Report, Fault>>,
    /// What Tammi has found about the position shown, if anything yet.
    pub(crate) latest: Option<tammi_ai::Analysis>,
    /// Whether that is from an earlier search, which this one has yet to outdo.
    pub(crate) is_kept: bool,
    /// The same, if an outside engine is the analyst.
    pub(crate) outside: Option<Result<Report, Fault>>,
    /// The score for Black. It outlives its position, so that the bar does not jump back between moves.
    pub(crate) balance: Score,
}

impl Analysis {
    pub(super) fn new(host: &Host) -> Self {
        let mut engine = Engine::new();
        engine.set_hash(host.analyst.megabytes.unwrap_or(USUAL_MEGABYTES));
        engine.set_tables(host.tables.clone());
        let (guest, latest, is_kept, outside) = Default::default();
        Self { tammi: Worker::new(engine), guest, latest, is_kept, outside, balance: Score::DRAW }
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
            let game = model.game_to_search();
            let may_build = host.may.basic_tables;
            // Half the machine is left for the window, the opponent and everything else.
            let half = || thread::available_parallelism().map_or(1, |all| (all.get() / 2).max(1));
            let threads = host.analyst.threads.unwrap_or_else(half);
            let (tables, notebook) = (host.tables.clone(), Notebook::new(&host.home));
            move |engine, watch| {
                if may_build && Tables::is_near_basic(&game.position()) {
                    tables.build_basic_in_background();
                }
                // The tables know more than any search did.
                let notebook = tables.verdict(&game.position()).is_none().then_some(&notebook);
                search(engine, notebook, &game, (threads, lines), watch);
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
        let (latest, is_kept) = self.tammi.news().unzip();
        (self.latest, self.is_kept, self.outside) = (latest, is_kept == Some(true), guest.news());
        if let Some(score) = self.latest.as_ref().map(tammi_ai::Analysis::score) {
            self.balance = if model.position().turn() == Side::Black { score } else { -score };
        }
    }
}

/// Shows what is kept of a position until the search has gone as deep, and keeps each depth as it comes.
fn search(
    engine: &mut Engine,
    notebook: Option<&Notebook>,
    game: &Game,
    (threads, lines): (usize, usize),
    watch: &Watch<Found>,
) {
    engine.set_threads(threads);
    // A page that cannot be read or written costs only time.
    let kept = notebook.iter().flat_map(|it| [lines, 1].map(|lines| it.find(game, lines)));
    let kept = kept.flatten().flatten().next().map(|kept| kept.analysis);
    kept.iter().for_each(|kept| watch.tell((kept.clone(), true)));
    let tell = |found: &tammi_ai::Analysis| {
        let is_proved = found.score().is_win() || found.score().is_loss();
        if is_proved || kept.as_ref().is_none_or(|kept| found.depth() >= kept.depth()) {
            watch.tell((found.clone(), false));
        }
        _ = notebook.map(|it| it.keep(game, found, threads));
    };
    let search = Search::new(Limit::none()).lines(lines).stop(watch.stop.clone());
    tell(&engine.search_with(game, &search, tell));
}
