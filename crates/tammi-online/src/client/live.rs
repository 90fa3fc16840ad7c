//! Following a game as it is played, and playing in it.

use std::{
    ops::ControlFlow::{Break, Continue},
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use tammi_core::{Move, Position, Side};
use tammi_session::{Command, Session};

use super::{
    feed::{self, Signal},
    http,
};
use crate::{
    Act, Error, Link, Seat,
    wire::{Event, GameState, Happening, Status},
};

/// Something that a [`Live`] game has to tell.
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

enum Mail {
    Feed(Signal),
    Done(Act, Result<Box<GameState>, Error>),
}

/// A game that keeps itself up to date. Threads of its own do the waiting, so only making one blocks.
#[derive(Debug)]
pub struct Live {
    link: Link,
    state: GameState,
    /// When the state's clocks were read.
    heard: Instant,
    inbox: Receiver<(Instant, Mail)>,
    player: Option<(Seat, Sender<Act>)>,
    /// A move that has been made, and whose event has not come yet.
    pending: Option<(usize, Move)>,
    /// How many acts are unanswered, and the last event that the answered ones caused.
    unanswered: usize,
    awaited_event: u64,
    is_lost: bool,
    is_closed: bool,
    /// The thread that sends acts gives up once this is gone.
    _life: Arc<()>,
}

impl Live {
    /// Follows a game as a spectator. `wake` is called from another thread when there may be [news](Self::poll).
    ///
    /// # Errors
    /// If the server cannot be reached, or has no such game.
    pub fn watch(link: &Link, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, Error> {
        Self::open(link.watching(), None, wake)
    }

    /// Follows a game as one of its players.
    ///
    /// # Errors
    /// As [`watch`](Self::watch).
    pub fn sit(seat: &Seat, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, Error> {
        Self::open(seat.link(), Some(seat.clone()), wake)
    }

    fn open(
        link: Link,
        seat: Option<Seat>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let state = checked(link.server().game(link.game())?)?;
        let ((sender, inbox), life) = (mpsc::channel(), Arc::new(()));
        let post = Arc::new(move |mail| match sender.send((Instant::now(), mail)) {
            Ok(()) => {
                wake();
                Continue(())
            }
            Err(_) => Break(()),
        });
        let player = seat.map(|seat| {
            let (outbox, acts) = mpsc::channel();
            let (own, post, life) = (seat.clone(), post.clone(), Arc::downgrade(&life));
            thread::spawn(move || {
                acts.iter().try_for_each(|act| {
                    post(Mail::Done(act, deliver(&own, act, &life).map(Box::new)))
                })
            });
            (seat, outbox)
        });
        let (followed, last) = (link.clone(), state.event);
        thread::spawn(move || feed::run(&followed, last, |signal| post(Mail::Feed(signal))));
        Ok(Self {
            link,
            state,
            heard: Instant::now(),
            inbox,
            player,
            pending: None,
            unanswered: 0,
            awaited_event: 0,
            is_lost: false,
            is_closed: false,
            _life: life,
        })
    }

    /// The game's link.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The player's seat; `None` for a spectator.
    pub fn seat(&self) -> Option<&Seat> {
        self.player.as_ref().map(|(seat, _)| seat)
    }

    /// The player's seat in the rematch, once that has begun.
    pub fn seat_in_rematch(&self) -> Option<Seat> {
        Some(self.seat()?.in_rematch(self.state.rematch.clone()?))
    }

    /// The player's side.
    pub fn side(&self) -> Option<Side> {
        self.seat().map(Seat::side)
    }

    /// The game as the server last told it.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// Whether the player may move now.
    pub fn is_own_move(&self) -> bool {
        self.side().is_some() && self.state.awaited() == self.side() && self.pending.is_none()
    }

    /// Whether something that the player has done is still to be answered, or to come back as news.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0 || self.state.event < self.awaited_event
    }

    /// Whether the connection is down.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// The game as a session to show, with any move that is on its way. Its clocks count from `epoch`.
    pub fn session(&self, epoch: Instant) -> Session {
        let then = self.heard.saturating_duration_since(epoch);
        let mut session =
            self.state.session(self.side(), then).expect("the moves have been checked");
        if let Some((_, mv)) = self.pending.filter(|_| self.state.status == Status::Playing) {
            // Only the server can say that a flag has fallen.
            let last_moment =
                session.deadline().map(|it| it.saturating_sub(Duration::from_nanos(1)));
            let now = epoch.elapsed().min(last_moment.unwrap_or(Duration::MAX));
            _ = session.apply(Command::Play(mv), now);
        }
        session
    }

    /// Makes a move, if it is [the player's](Self::is_own_move). It is sent until the server has it, and counts once.
    pub fn play(&mut self, mv: Move) {
        if self.is_own_move() {
            let ply = self.state.moves.len() + 1;
            self.pending = Some((ply, mv));
            self.act(Act::Play(ply, mv));
        }
    }

    /// Does something else. It is tried once, and a failure comes as news. A spectator can do nothing.
    pub fn act(&mut self, act: Act) {
        let is_sent = self.player.as_ref().is_some_and(|(_, outbox)| outbox.send(act).is_ok());
        self.unanswered += usize::from(is_sent);
    }

    /// Takes in what has come, up to the next piece of news; `None` when there is no more for now.
    pub fn poll(&mut self) -> Option<News> {
        loop {
            let (when, mail) = self.inbox.try_recv().ok()?;
            if let Some(news) = self.read(when, mail) {
                self.is_closed |= matches!(news, News::Closed(_));
                return Some(news);
            }
        }
    }

    fn read(&mut self, when: Instant, mail: Mail) -> Option<News> {
        match mail {
            // Events that follow a bad one would be applied to a game that lacks it.
            Mail::Feed(_) if self.is_closed => None,
            Mail::Feed(Signal::Open) => std::mem::take(&mut self.is_lost).then_some(News::Restored),
            Mail::Feed(Signal::Lost(error)) => {
                (!std::mem::replace(&mut self.is_lost, true)).then_some(News::Lost(error))
            }
            Mail::Feed(Signal::Event(event)) => Some(self.take_in(event, when)),
            Mail::Feed(Signal::Reset(state)) => Some(match checked(*state) {
                Ok(state) => {
                    (self.state, self.heard, self.pending, self.awaited_event) =
                        (state, when, None, 0);
                    News::Restored
                }
                Err(error) => News::Closed(Some(error)),
            }),
            Mail::Feed(Signal::Closed(error)) => Some(News::Closed(error)),
            Mail::Done(act, answer) => {
                self.unanswered -= 1;
                match answer {
                    Ok(state) => self.awaited_event = self.awaited_event.max(state.event),
                    Err(error) => {
                        self.pending.take_if(|&mut (ply, mv)| act == Act::Play(ply, mv));
                        return Some(News::Refused(error));
                    }
                }
                None
            }
        }
    }

    fn take_in(&mut self, event: Event, when: Instant) -> News {
        let (before, mut state) = (self.state.fen, self.state.clone());
        state.apply(&event);
        match checked(state) {
            Ok(state) => {
                (self.state, self.heard) = (state, event.clocks.map_or(self.heard, |_| when))
            }
            Err(error) => return News::Closed(Some(error)),
        }
        self.pending
            .take_if(|(ply, _)| *ply <= self.state.moves.len() || self.state.status.is_over());
        News::Happened(event.happening, before)
    }
}

/// A server is not trusted to keep the rules.
fn checked(state: GameState) -> Result<GameState, Error> {
    match state.game().map_err(Error::bad_reply)?.position() == state.fen {
        true => Ok(state),
        false => Err(Error::bad_reply("its moves do not lead to its position")),
    }
}

/// Only a move is safe to repeat, because it names its ply.
fn deliver(seat: &Seat, act: Act, life: &Weak<()>) -> Result<GameState, Error> {
    let mut waits = http::waits();
    loop {
        match seat.act(act) {
            Err(error)
                if error.is_passing()
                    && matches!(act, Act::Play(..))
                    && life.strong_count() > 0 =>
            {
                thread::sleep(waits.next().unwrap_or_default());
            }
            answer => return answer,
        }
    }
}
