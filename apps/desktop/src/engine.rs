//! The engine at work on other threads: as the opponent, as an adviser and as an analyst.

mod analysis;
mod outside;
mod worker;

use egui::Context;
use tammi_ai::{Level, Turn};
use tammi_core::{Game, Move, Side};
use tammi_endgame::Tables;
use tammi_pdn::NodeId;
use tammi_session::{Command, Player};

use crate::model::Model;
pub(crate) use analysis::Analysis;
pub(crate) use outside::Finding;
use worker::Worker;

/// A node of one of this run's games.
type Place = (u64, NodeId);

pub(crate) struct Engines {
    pub(crate) analysis: Analysis,
    pub(crate) tables: Tables,
    pub(crate) outside: outside::Opponent,
    opponent: Worker<(Place, u8), Option<Move>>,
    judge: Worker<(Place, Side), bool>,
    adviser: Worker<Place, Option<Move>>,
    /// Where a hint has been asked for, and the move once it is known.
    hint: Option<(Place, Option<Move>)>,
}

/// Starts to make the smallest tables when a game comes near them.
fn prepare(tables: &Tables, game: &Game) {
    // A test would leave the builder running in a folder that is about to be removed.
    if Tables::is_near_basic(&game.position()) && !cfg!(test) {
        tables.build_basic_in_background();
    }
}

/// The line to search for the position shown. A record may go on past a draw that nobody claimed,
/// and there the history is dropped, since the engine would only say that the game is over.
fn line_shown(model: &Model) -> Game {
    let game = model.game();
    if game.outcome().is_some() { Game::from_position(game.position()) } else { game }
}

impl Engines {
    pub(crate) fn new(tables: Tables) -> Self {
        Self {
            analysis: Analysis::new(&tables),
            outside: outside::Opponent::new(&tables),
            opponent: Worker::new(&tables, 64),
            judge: Worker::new(&tables, 4),
            adviser: Worker::new(&tables, 16),
            hint: None,
            tables,
        }
    }

    /// Sets the engine thinking if it is its turn and it `may_think`, and stops it otherwise.
    pub(crate) fn ponder(&mut self, ctx: &Context, model: &Model, may_think: bool) {
        let session = model.session();
        let may_think = !self.outside.ponder(ctx, model, may_think) && may_think;
        let level = match session.awaited() {
            Some(Player::Engine { level, .. }) if may_think => Some(level),
            _ => None,
        };
        let place = (model.place().0, session.tip());
        self.opponent.want(ctx, level.map(|level| (place, level)), |&(_, level), stop| {
            let game = session.game().clone();
            let level = Level::new(level).unwrap_or_default();
            let mut turn = Turn::new(level).seed(fastrand::u64(..)).stop(stop);
            if let Some((left, increment)) = session.time_to_think(model.now()) {
                turn = turn.clock(left, increment);
            }
            move |engine, tables| {
                if level == Level::MAX {
                    prepare(tables, &game);
                }
                engine.choose(&game, &turn)
            }
        });
    }

    /// The engine's move, once.
    pub(crate) fn reply(&mut self) -> Option<Command> {
        self.opponent.take().flatten().map(Command::Play)
    }

    /// The engine's answer to an offer of a draw, once.
    pub(crate) fn answer(&mut self, ctx: &Context, model: &Model) -> Option<Command> {
        let session = model.session();
        let asked = session.draw_offer().map(|offerer| !offerer);
        let asked = asked.filter(|&side| session.player(side).is_engine());
        let place = (model.place().0, session.tip());
        self.judge.want(ctx, asked.map(|side| (place, side)), |&(_, side), _| {
            let game = session.game().clone();
            move |engine, _| engine.accepts_draw(&game, side)
        });
        let answer = if self.judge.take()? { Command::AcceptDraw } else { Command::DeclineDraw };
        asked.map(answer)
    }

    pub(crate) fn ask_for_hint(&mut self, model: &Model) {
        self.hint = Some((model.place(), None));
        self.adviser.forget();
    }

    /// The hint for the position shown, if one was asked for.
    pub(crate) fn hint(&self) -> Option<Move> {
        self.hint?.1
    }

    /// Looks for the hint that was asked for, and gives it once when it is found.
    pub(crate) fn advise(&mut self, ctx: &Context, model: &Model) -> Option<Move> {
        self.hint.take_if(|(place, _)| *place != model.place());
        self.adviser.want(ctx, self.hint.map(|(place, _)| place), |_, stop| {
            let game = line_shown(model);
            move |engine, tables| {
                prepare(tables, &game);
                engine.hint(&game, stop)
            }
        });
        let found = self.adviser.take().flatten()?;
        self.hint = Some((model.place(), Some(found)));
        Some(found)
    }

    /// Whether an answer is on its way.
    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        self.outside.is_busy()
            || self.opponent.is_busy()
            || self.judge.is_busy()
            || self.adviser.is_busy()
    }
}
