//! Playing one game.

use std::{
    ops::AddAssign,
    time::{Duration, Instant},
};

use tammi_ai::Stop;
use tammi_core::{Game, Move, Outcome, Side};
use tammi_endgame::{Tables, Verdict};

use crate::{Fault, Pace, Report, Seat, brain::Task, pace::Account};

/// The thinking that a player did. Moves that were played without asking it do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// From asking for each move to getting it, by the wall clock.
    pub time: Duration,
    /// How many moves it was asked for.
    pub moves: u64,
    /// The positions that it says it visited. Libraries and the lower levels do not say.
    pub nodes: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, more: Self) {
        self.time = self.time.saturating_add(more.time);
        self.moves = self.moves.saturating_add(more.moves);
        self.nodes = self.nodes.saturating_add(more.nodes);
    }
}

/// Calls a game drawn once both engines have thought it level for long enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adjudication {
    pub(super) plies: u32,
    pub(super) margin: u32,
}

impl Adjudication {
    /// A draw after this many searches in a row, at least one by each side, have scored within `margin`
    /// hundredths of a man of zero.
    pub fn draw(plies: u32, margin: u32) -> Self {
        Self { plies: plies.max(2), margin }
    }
}

pub(super) enum End {
    OnTheBoard(Outcome),
    Adjudicated,
    Forfeit(Side, Fault),
}

/// A game in play. The arrays are by side.
pub(super) struct Referee {
    pub(super) game: Game,
    pub(super) efforts: [Effort; 2],
    accounts: [Account; 2],
    adjudication: Option<Adjudication>,
    draw_tables: Option<Tables>,
    /// How many searches in a row each side has scored as level, since either last did not.
    level_searches: [u32; 2],
}

impl Referee {
    pub(super) fn new(
        game: Game,
        paces: [Pace; 2],
        adjudication: Option<Adjudication>,
        draw_tables: Option<Tables>,
    ) -> Self {
        let (efforts, accounts) = (Default::default(), paces.map(Account::new));
        Self { game, efforts, accounts, adjudication, draw_tables, level_searches: [0; 2] }
    }

    /// Plays to the end; `None` if stopped.
    pub(super) fn play(&mut self, seats: [&mut Seat; 2], stop: &Stop) -> Option<End> {
        for side in Side::BOTH {
            if let Err(fault) = seats[side.index()].new_game() {
                return Some(End::Forfeit(side, fault));
            }
        }
        loop {
            if let Some(outcome) = self.game.outcome() {
                return Some(End::OnTheBoard(outcome));
            }
            if self.is_level() || self.is_known_draw() {
                return Some(End::Adjudicated);
            }
            let side = self.game.position().turn();
            let chosen = self.next_move(seats[side.index()], stop);
            if stop.is_stopped() {
                return None;
            }
            match chosen {
                Ok(mv) => self.game.push(mv).expect("a seat gives a legal move"),
                Err(fault) => return Some(End::Forfeit(side, fault)),
            }
        }
    }

    fn next_move(&mut self, seat: &mut Seat, stop: &Stop) -> Result<Move, Fault> {
        let position = self.game.position();
        let side = position.turn().index();
        // Some libraries learn of repetitions only from the boards that they are shown, so they are shown
        // every one that could come again.
        if let [forced] = *position.legal_moves()
            && !position.is_quiet(forced)
        {
            return self.accounts[side].settle(None).map(|()| forced);
        }
        let budget = self.accounts[side].budget();
        let task = Task { game: &self.game, budget, is_analysis: false, stop };
        let (began, mut last) = (Instant::now(), Report::default());
        let chosen = seat.think(&task, &mut |report| last = report)?;
        let spent = began.elapsed();
        self.efforts[side] +=
            Effort { time: spent, moves: 1, nodes: last.work(spent).unwrap_or(0) };
        self.accounts[side].settle(Some(spent))?;
        if let Some(rule) = self.adjudication
            && position.count_moves() > 1
        {
            match last.margin() {
                Some(margin) if margin <= rule.margin => self.level_searches[side] += 1,
                _ => self.level_searches = [0; 2],
            }
        }
        Ok(chosen)
    }

    fn is_known_draw(&self) -> bool {
        let verdict = |tables: &Tables| tables.verdict(&self.game.position());
        self.draw_tables.as_ref().and_then(verdict) == Some(Verdict::Draw)
    }

    fn is_level(&self) -> bool {
        let [black, white] = self.level_searches;
        self.adjudication.is_some_and(|rule| black.min(white) > 0 && black + white >= rule.plies)
    }
}
