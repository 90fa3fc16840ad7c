//! The computer as opponent, adviser and coach.

use std::time::Duration;

use tammi_ai::{Engine, Level, Limit, Score, Stop, Turn};
use tammi_coach::Reviewer;
use tammi_core::{Game, Side};
use tammi_endgame::Tables;

use crate::question::{Answer, Finding, Question, Topic};

/// The level that a newcomer meets in every program.
pub const USUAL_LEVEL: u8 = Level::USUAL.number();

/// The lower levels play to the end, since finishing a win is part of what a learner is learning.
const RESIGNS_FROM_LEVEL: u8 = 7;
const RESIGNS_FROM_PLY: usize = 40;
const HOPELESS: i32 = -250;
/// The moves a side, with no capture or move of a man, after which a level game is offered as a draw.
const OFFERS_AFTER: [usize; 2] = [10, 25];
const LEVEL: i32 = 15;
/// With less on the clock than this, there is no time to make the basic tables.
const TIME_FOR_TABLES: Duration = Duration::from_secs(30);

/// Answers questions. It remembers its work, so keep one for as long as there are any.
#[derive(Debug, Default)]
pub struct Computer {
    engine: Engine,
    reviewer: Reviewer,
    tables: Option<Tables>,
}

impl Computer {
    /// One with no endgame tables. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses these tables at level 10, for hints and in exercises. Their basic set is built when it is first needed.
    #[must_use]
    pub fn tables(mut self, tables: Tables) -> Self {
        self.engine.set_tables(tables.clone());
        Self { reviewer: self.reviewer.tables(tables.clone()), tables: Some(tables), ..self }
    }

    /// Judges exercises with this reviewer, and so with its limit and its tables.
    #[must_use]
    pub fn reviewer(self, reviewer: Reviewer) -> Self {
        Self { reviewer, ..self }
    }

    /// Thinks. If it is stopped, it soon gives an answer, which should be thrown away.
    pub fn answer(&mut self, question: &Question, stop: Stop) -> Answer {
        let finding = match &question.topic {
            &Topic::Turn { ref game, level, faces_engine } => {
                let mut turn =
                    Turn::new(Level::new(level).unwrap_or_default()).seed(question.seed).stop(stop);
                if let Some((left, increment)) = question.clock {
                    turn = turn.clock(left, increment);
                }
                let has_time = question.clock.is_none_or(|(left, _)| left > TIME_FOR_TABLES);
                if level == Level::MAX.number() && has_time {
                    self.prepare(game);
                }
                match faces_engine {
                    true => Finding::Move(self.engine.choose(game, &turn)),
                    false => self.take_turn(game, level, &turn),
                }
            }
            Topic::Offer(game, side) => Finding::Accepts(self.engine.accepts_draw(game, *side)),
            Topic::Hint(game) => {
                self.prepare(game);
                Finding::Move(self.engine.hint(game, stop))
            }
            Topic::Exercise(chore) => Finding::Coached(chore.carry_out(&mut self.reviewer)),
        };
        Answer { topic: question.topic.clone(), finding }
    }

    /// Makes the smallest tables when a game comes near them.
    fn prepare(&self, game: &Game) {
        if let Some(tables) = &self.tables
            && Tables::is_near_basic(&game.position())
        {
            tables.build_basic();
        }
    }

    /// Moves, with the manners that a person expects.
    fn take_turn(&mut self, game: &Game, level: u8, turn: &Turn) -> Finding {
        let position = game.position();
        let count = |side: Side| position.pieces(side).len();
        let is_far_behind = count(position.turn()) + 2 <= count(!position.turn());
        if level >= RESIGNS_FROM_LEVEL
            && game.moves().len() >= RESIGNS_FROM_PLY
            && is_far_behind
            && self.glance(game).centimen() <= HOPELESS
        {
            return Finding::Resignation;
        }
        let Some(mv) = self.engine.choose(game, turn) else { return Finding::Move(None) };
        let mut after = game.clone();
        let is_idle = after.push(mv).is_ok()
            && after.outcome().is_none()
            && OFFERS_AFTER.contains(&(after.quiet_plies() / 2));
        match is_idle && self.glance(&after).centimen().abs() <= LEVEL {
            true => Finding::MoveAndOffer(mv),
            false => Finding::Move(Some(mv)),
        }
    }

    fn glance(&mut self, game: &Game) -> Score {
        self.engine.search(game, Limit::nodes(100_000)).score()
    }
}
