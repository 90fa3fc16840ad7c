//! The engine's part in a game.

use std::time::Duration;

use tammi_ai::{Engine, Level, Stop, Turn};
use tammi_core::{Game, Move, Side};
use tammi_session::Session;
use tammi_text::Text;

use crate::{arguments, tables::EngineTables};

pub(super) struct Computer {
    engine: Engine,
    tables: EngineTables,
    seed: u64,
    is_repeatable: bool,
}

impl Computer {
    pub(super) fn new(seed: u64, is_repeatable: bool) -> Self {
        let (mut engine, tables) = (Engine::new(), EngineTables::of_user());
        engine.set_tables(tables.tables().clone());
        if !is_repeatable {
            engine.set_threads(arguments::usual_threads());
        }
        Self { engine, tables, seed, is_repeatable }
    }

    /// Whether a move at this level takes long enough to notice.
    pub(super) fn is_slow(level: u8) -> bool {
        level == Level::MAX.number()
    }

    pub(super) fn new_game(&mut self, seed: u64) {
        self.seed = seed;
        self.engine.clear();
    }

    pub(super) fn choose(
        &mut self,
        session: &Session,
        level: u8,
        now: Duration,
        text: &Text,
    ) -> Option<Move> {
        let (game, level) = (session.game(), Level::new(level).unwrap_or_default());
        let mut turn = Turn::new(level).seed(self.seed);
        let time = session.time_to_think(now);
        if let Some((left, increment)) = time {
            turn = turn.clock(left, increment);
        }
        // Only full strength uses the tables.
        if level == Level::MAX {
            self.ready_tables(game, time.is_none());
        }
        let mv = self.engine.choose(game, &turn);
        self.tables.report_faults(text);
        mv
    }

    pub(super) fn hint(&mut self, game: &Game, text: &Text) -> Option<Move> {
        self.ready_tables(game, false);
        let mv = self.engine.hint(game, Stop::new());
        self.tables.report_faults(text);
        mv
    }

    pub(super) fn reviewer(&self) -> tammi_coach::Reviewer {
        tammi_coach::Reviewer::new().tables(self.tables.tables().clone())
    }

    pub(super) fn accepts_draw(&mut self, game: &Game, side: Side) -> bool {
        self.engine.accepts_draw(game, side)
    }

    fn ready_tables(&mut self, game: &Game, has_time: bool) {
        self.tables.prepare(&game.position());
        if has_time {
            self.tables.require(&game.position());
        }
        // Tables that arrived in the middle of a search would make its result depend on the machine's speed.
        if has_time && self.is_repeatable {
            self.tables.wait();
        }
    }
}
