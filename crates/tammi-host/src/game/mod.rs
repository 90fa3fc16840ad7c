//! One game: how it opened, all that has happened in it, and who may play. Nothing here waits or does I/O.

mod opening;
mod referee;

use std::time::Duration;

use tammi_core::Side;
use tammi_online::wire::{Clocks, Code, Event, GameState, Happening, Problem, Status};
use tammi_pdn::Record;
use tammi_session::Session;

use crate::secret::{self, Hash};

const HOUR: Duration = Duration::from_secs(60 * 60);
/// How long the players of a finished game have to agree on another.
const TIME_FOR_REMATCH: Duration = Duration::from_secs(10 * 60);

/// All times are [uptimes](crate::uptime::Uptime).
#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) opening: GameState,
    pub(crate) opened: Duration,
    /// Whether its ballot has been played with the other colours.
    pub(crate) is_second_of_pair: bool,
    pub(crate) tokens: [Option<Hash>; 2],
    pub(crate) invite: Option<Hash>,
    events: Vec<(Duration, Event)>,
    state: GameState,
}

impl Game {
    /// A game in which nothing has happened, and nobody has a token.
    pub(crate) fn new(opening: GameState, opened: Duration) -> Self {
        let state = opening.clone();
        Self {
            opening,
            opened,
            is_second_of_pair: false,
            tokens: [None; 2],
            invite: None,
            events: Vec::new(),
            state,
        }
    }

    /// Takes in the next event, which came at `time`.
    pub(crate) fn record_event(&mut self, time: Duration, event: Event) {
        self.state.apply(&event);
        self.events.push((time, event));
    }

    pub(crate) fn events(&self) -> &[(Duration, Event)] {
        &self.events
    }

    /// How it stood after its last event.
    pub(crate) fn state(&self) -> &GameState {
        &self.state
    }

    pub(crate) fn state_at(&self, now: Duration) -> GameState {
        let mut state = self.state.clone();
        state.clocks = self.clocks_at(now);
        state
    }

    pub(crate) fn clocks_at(&self, now: Duration) -> Option<Clocks> {
        match self.state.clocks {
            Some(clocks) if clocks.running => Clocks::of(&self.session(), now),
            stopped => stopped,
        }
    }

    pub(crate) fn session(&self) -> Session {
        self.state.session(None, self.last_changed()).expect("the moves have been checked")
    }

    /// The game's record, with the time that each move left its player.
    pub(crate) fn record(&self) -> Record {
        let mut record = self.session().record().clone();
        let nodes: Vec<_> = record.main_line().collect();
        for (_, event) in &self.events {
            if let Happening::Move { ply, .. } = event.happening {
                let node = &mut record[nodes[ply - 1]];
                node.set_clock(event.clocks.map(|clocks| clocks.left(node.side())));
            }
        }
        record
    }

    /// The seat that a token is for.
    pub(crate) fn side_of(&self, token: &str) -> Result<Side, Problem> {
        let hash = Some(secret::hash(token));
        let side = Side::BOTH.into_iter().find(|side| self.tokens[side.index()] == hash);
        side.ok_or_else(|| Problem::new(Code::WrongToken, "the token is for no seat of this game"))
    }

    /// The side and the level of the server's engine, if it plays.
    pub(crate) fn engine(&self) -> Option<(Side, u8)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.state.player(side)?.level?)))
    }

    /// From when nothing more can happen in a game that is over.
    pub(crate) fn closes(&self) -> Option<Duration> {
        let may_go_on = self.state.status == Status::Finished && self.state.rematch.is_none();
        let grace = if may_go_on { TIME_FOR_REMATCH } else { Duration::ZERO };
        self.state.status.is_over().then(|| self.last_changed() + grace)
    }

    pub(crate) fn is_closed(&self, now: Duration) -> bool {
        self.closes().is_some_and(|closes| closes <= now)
    }

    /// When the mere passing of time next changes something: a flag falls, or the game expires or closes.
    pub(crate) fn due(&self, abandon_after: Duration) -> Duration {
        let patience = match self.state.status {
            Status::Waiting if self.is_correspondence() => abandon_after,
            Status::Waiting if self.state.lobby => HOUR,
            Status::Waiting => 24 * HOUR,
            _ if self.engine().is_some() => 24 * HOUR,
            _ => abandon_after,
        };
        let running = self.state.clocks.filter(|clocks| clocks.running);
        let wait = running.map_or(patience.min(abandon_after), |it| it.left(self.state.fen.turn()));
        self.closes().unwrap_or(self.last_changed() + wait)
    }

    fn is_correspondence(&self) -> bool {
        self.state.clocks.is_some_and(|clocks| clocks.control.days_a_move().is_some())
    }

    fn last_changed(&self) -> Duration {
        self.events.last().map_or(self.opened, |&(time, _)| time)
    }

    /// Makes an event of something that has just happened, and left the clocks as the session has them.
    fn tell(&mut self, happening: Happening, session: &Session, now: Duration) {
        self.record_event(
            now,
            Event::new(self.state.event + 1, happening, Clocks::of(session, now)),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_nobody_joins_expires_in_a_day_or_in_the_lobby_in_an_hour() {
        for (wanted, hours) in [("{}", 24), (r#"{"lobby":true}"#, 1), (r#"{"clock":"3d"}"#, 168)] {
            let wanted = serde_json::from_str(wanted).unwrap();
            let mut game = Game::open(&wanted, &secret::draw(), HOUR).unwrap();
            let statuses = [hours, hours + 1].map(|hour| {
                game.lapse(168 * HOUR, hour * HOUR);
                game.state.status
            });
            assert_eq!(statuses, [Status::Waiting, Status::Abandoned]);
        }
    }
}
