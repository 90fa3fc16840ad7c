//! A client's picture of a game that a server referees. It has no I/O or clock, so a thread or a browser can feed it.

use std::{mem, time::Duration};

use tammi_core::{Move, Position, Side};
use tammi_session::{Command, Session};

use crate::{
    Act, Error,
    wire::{DrawAction, Event, GameState, Happening, Status},
};

/// What the network tells a [`Mirror`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Signal {
    /// The event stream is open.
    Open,
    /// The next event has come.
    Event(Event),
    /// The game stands so, whatever was heard before: the server may have been restored from a backup.
    Reset(Box<GameState>),
    /// The stream has broken, or an act has to be sent again.
    Lost(Error),
    /// Nothing more will come, because the game is long over or for the reason given.
    Closed(Option<Error>),
    /// An act has had its answer.
    Done(Act, Result<Box<GameState>, Error>),
}

/// Something that an online game has to tell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum News {
    /// This happened, in this position.
    Happened(Happening, Position),
    /// The connection is down. It is tried again and again, and a move that was made is sent when it is back.
    Lost(Error),
    /// The connection is back.
    Restored,
    /// What the player did was not done.
    Refused(Error),
    /// Nothing more will come, because the game is long over or for the reason given.
    Closed(Option<Error>),
}

/// A game as a player or a spectator knows it. Times count from any one moment.
#[derive(Clone, Debug)]
pub struct Mirror {
    state: GameState,
    side: Option<Side>,
    /// When the state's clocks were read.
    heard: Duration,
    /// A move that has been made, and whose event has not come yet.
    pending: Option<(usize, Move)>,
    /// How many acts are unanswered, and the last event that the answered ones caused.
    unanswered: usize,
    awaited_event: u64,
    is_lost: bool,
    is_closed: bool,
}

impl Mirror {
    /// A game that has just been read from its server, for the player of `side` or for a spectator.
    ///
    /// # Errors
    /// If it breaks the rules.
    pub fn new(state: GameState, side: Option<Side>, now: Duration) -> Result<Self, Error> {
        Ok(Self {
            state: checked(state)?,
            side,
            heard: now,
            pending: None,
            unanswered: 0,
            awaited_event: 0,
            is_lost: false,
            is_closed: false,
        })
    }

    /// The player's side.
    pub fn side(&self) -> Option<Side> {
        self.side
    }

    /// The game as the server last told it.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Whether the player may move now.
    pub fn is_own_move(&self) -> bool {
        self.side.is_some() && self.state.awaited() == self.side && self.pending.is_none()
    }

    /// Whether something that the player has done is still to be answered, or to come back as news.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0 || self.state.event < self.awaited_event
    }

    /// Whether the connection is down.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// The game as a session to show, with any move that is on its way.
    pub fn session(&self, now: Duration) -> Session {
        self.session_between(self.heard, now)
    }

    /// As [`session`](Self::session), for times that count from another moment, by which it is `there` at `now`.
    #[cfg(feature = "client")]
    pub(crate) fn session_by(&self, now: Duration, there: Duration) -> Session {
        self.session_between((self.heard + there).saturating_sub(now), there)
    }

    fn session_between(&self, heard: Duration, now: Duration) -> Session {
        let mut session =
            self.state.session(self.side, heard).expect("the moves have been checked");
        if let Some((_, mv)) = self.pending.filter(|_| self.state.status == Status::Playing) {
            // Only the server can say that a flag has fallen.
            let last_moment =
                session.deadline().map(|it| it.saturating_sub(Duration::from_nanos(1)));
            _ = session.apply(Command::Play(mv), now.min(last_moment.unwrap_or(now)));
        }
        session
    }

    /// Makes a move, if it is [the player's](Self::is_own_move), and gives what to send.
    pub fn play(&mut self, mv: Move) -> Option<Act> {
        let ply = self.is_own_move().then_some(self.state.moves.len() + 1)?;
        self.pending = Some((ply, mv));
        self.act(Act::Play(ply, mv))
    }

    /// What to send for a command that was meant for the [session](Self::session), if a server takes its kind.
    pub fn command(&mut self, command: Command) -> Option<Act> {
        match command {
            Command::Play(mv) => self.play(mv),
            Command::OfferDraw(_) => self.act(Act::Draw(DrawAction::Offer)),
            Command::AcceptDraw(_) => self.act(Act::Draw(DrawAction::Accept)),
            Command::DeclineDraw(_) => self.act(Act::Draw(DrawAction::Decline)),
            Command::Resign(_) => self.act(Act::Resign),
            _ => None,
        }
    }

    /// Gives what to send, which [`Signal::Done`] has to answer. A spectator can do nothing.
    pub fn act(&mut self, act: Act) -> Option<Act> {
        self.side?;
        self.unanswered += 1;
        Some(act)
    }

    /// Takes in what has come from the network.
    pub fn hear(&mut self, signal: Signal, now: Duration) -> Option<News> {
        let news = match signal {
            Signal::Done(act, answer) => {
                self.unanswered = self.unanswered.saturating_sub(1);
                match answer {
                    Ok(state) => self.awaited_event = self.awaited_event.max(state.event),
                    Err(error) => {
                        self.pending.take_if(|&mut (ply, mv)| act == Act::Play(ply, mv));
                        return Some(News::Refused(error));
                    }
                }
                return self.hear(Signal::Open, now);
            }
            // Events that follow a bad one would be applied to a game that lacks it.
            _ if self.is_closed => return None,
            Signal::Open => mem::take(&mut self.is_lost).then_some(Ok(News::Restored))?,
            Signal::Lost(error) => {
                (!mem::replace(&mut self.is_lost, true)).then_some(Ok(News::Lost(error)))?
            }
            Signal::Event(event) => self.take_in(event, now),
            Signal::Reset(state) => checked(*state).map(|state| {
                self.pending.take_if(|_| self.unanswered == 0 || state.moves != self.state.moves);
                (self.state, self.heard, self.awaited_event, self.is_lost) = (state, now, 0, false);
                News::Restored
            }),
            Signal::Closed(error) => Ok(News::Closed(error)),
        };
        let news = news.unwrap_or_else(|error| News::Closed(Some(error)));
        self.is_closed = matches!(news, News::Closed(_));
        Some(news)
    }

    fn take_in(&mut self, event: Event, now: Duration) -> Result<News, Error> {
        let (before, mut state) = (self.state.fen, self.state.clone());
        state.apply(&event);
        (self.state, self.heard) = (checked(state)?, event.clocks.map_or(self.heard, |_| now));
        self.pending
            .take_if(|(ply, _)| *ply <= self.state.moves.len() || self.state.status.is_over());
        Ok(News::Happened(event.happening, before))
    }
}

/// A server is not trusted to keep the rules.
fn checked(state: GameState) -> Result<GameState, Error> {
    match state.game().map_err(Error::bad_reply)?.position() == state.fen {
        true => Ok(state),
        false => Err(Error::bad_reply("its moves do not lead to its position")),
    }
}
