//! The computer as opponent, adviser and coach.

use std::time::Duration;

use tammi_ai::{Book, BookChoice, Engine, Level, Limit, Score, Search, Stop, Turn};
use tammi_coach::{Recap, Reviewer, Warning};
use tammi_core::{Game, Side};
use tammi_endgame::{Plan, Tables};
use tammi_pdn::Record;

use crate::{
    question::{Answer, Finding, Question, Topic},
    solved::Solved,
};

/// The level that a newcomer meets in every program.
pub const USUAL_LEVEL: u8 = Level::USUAL.number();

/// The lower levels play to the end, since finishing a win is part of what a learner is learning.
const RESIGNS_FROM_LEVEL: u8 = 7;
const RESIGNS_FROM_PLY: usize = 40;
const HOPELESS: i32 = -250;
/// The moves a side, with no capture or move of a man, after which a level game is offered as a draw.
const OFFERS_AFTER: [usize; 2] = [10, 25];
const LEVEL: i32 = 15;
/// With less on the clock than this, there is no time to wait for the basic tables.
const TIME_FOR_TABLES: Duration = Duration::from_secs(30);
/// The most that is spent on a person's time, so that a game left alone does not keep the machine busy.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A beginner's faults are plain to a short search, and a child does not wait for a long one.
const RECAP_NODES: u64 = 20_000;

/// Answers questions. It remembers its work, so keep one for as long as there are any.
#[derive(Debug, Default)]
pub struct Computer {
    engine: Engine,
    reviewer: Reviewer,
    tables: Option<Tables>,
    is_repeatable: bool,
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

    /// Whether it waits for the basic tables before any search that may reach them, so that a seed repeats a game.
    /// Otherwise they arrive in the middle of one, at a moment that depends on the machine's speed.
    #[must_use]
    pub fn repeatable(self, is_repeatable: bool) -> Self {
        Self { is_repeatable, ..self }
    }

    /// Plays from this book in place of the built-in one.
    pub fn set_book(&mut self, book: Book) {
        self.engine.set_book(book);
    }

    /// Thinks. If it is stopped, it soon gives an answer, which should be thrown away.
    pub fn answer(&mut self, question: &Question, stop: Stop) -> Answer {
        let finding = match &question.topic {
            &Topic::Turn { ref game, level, faces_engine } => {
                let mut turn =
                    Turn::new(Level::new(level).unwrap_or_default()).seed(question.seed).stop(stop);
                if let Some(choice) = question.book_choice.as_deref().and_then(BookChoice::from_key)
                {
                    turn = turn.book_choice(choice);
                }
                if let Some((left, increment)) = question.clock {
                    turn = turn.clock(left, increment);
                }
                let has_time = question.clock.is_none_or(|(left, _)| left > TIME_FOR_TABLES);
                if level == Level::MAX.number() {
                    self.prepare(game, has_time);
                }
                match faces_engine {
                    true => Finding::Move(self.engine.choose(game, &turn)),
                    false => self.take_turn(game, level, &turn),
                }
            }
            Topic::Offer(game, side) => Finding::Accepts(self.engine.accepts_draw(game, *side)),
            Topic::Hint(game) => {
                self.prepare(game, true);
                Finding::Move(self.engine.hint(game, stop))
            }
            Topic::Problem(game, time) => {
                if let Some(tables) = &self.tables {
                    tables.build_basic();
                }
                let search = Search::new(Limit::time(*time)).stop(stop);
                Finding::Solved(Solved::new(
                    game.position(),
                    &self.engine.solve(game, &search, |_| {}),
                ))
            }
            Topic::Wait(game) => {
                self.engine.ponder(game, &Search::new(Limit::time(LONGEST_WAIT)).stop(stop));
                Finding::Move(None)
            }
            Topic::Exercise(chore) => Finding::Coached(chore.carry_out(&mut self.reviewer)),
            Topic::Check(position, mv) => {
                Finding::Warning(Warning::check(&mut self.engine, position, *mv))
            }
            Topic::Recap(game, side) => {
                self.recap(game, *side, stop).map_or(Finding::Move(None), Finding::Recap)
            }
            Topic::Beat(..) => Finding::Move(None),
        };
        Answer { topic: question.topic.clone(), finding }
    }

    fn recap(&self, game: &Game, side: Side, stop: Stop) -> Option<Recap> {
        let reviewer = Reviewer::new().limit(Limit::nodes(RECAP_NODES)).stop(stop);
        let mut reviewer = self.tables.iter().cloned().fold(reviewer, Reviewer::tables);
        Some(Recap::of(&reviewer.review(&Record::from_game(game), |_| {})?, side))
    }

    /// Starts on the smallest tables when a game comes near them. If it `has_time`, it waits for them where they
    /// would answer for this very position.
    fn prepare(&self, game: &Game, has_time: bool) {
        let position = game.position();
        let Some(tables) = self.tables.as_ref().filter(|_| Tables::is_near_basic(&position)) else {
            return;
        };
        if has_time && (self.is_repeatable || position.occupied().len() <= Plan::BASIC_PIECES) {
            tables.build_basic();
        } else {
            tables.build_basic_in_background();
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
