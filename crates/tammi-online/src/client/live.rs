//! Following a game as it is played, and playing in it.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use backon::BlockingRetryable;
use tammi_core::{Move, Side};
use tammi_session::{Command, Session};

use super::{feed, http};
use crate::{Act, Error, Link, Mirror, News, Seat, Signal, wire::GameState};

/// A [`Mirror`] that keeps itself up to date. Threads of its own do the waiting, so only making one blocks.
#[derive(Debug)]
pub struct Live {
    link: Link,
    mirror: Mirror,
    /// What the mirror's times count from.
    opened: Instant,
    inbox: Receiver<(Duration, Signal)>,
    player: Option<(Seat, Sender<Act>)>,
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
        let (state, opened) = (link.server().game(link.game())?, Instant::now());
        let mirror = Mirror::new(state, seat.as_ref().map(Seat::side), Duration::ZERO)?;
        let ((sender, inbox), life) = (mpsc::channel(), Arc::new(()));
        let post = Arc::new(move |signal| {
            sender.send((opened.elapsed(), signal)).map(|()| wake()).map_or(Break(()), Continue)
        });
        let player = seat.map(|seat| {
            let (outbox, acts) = mpsc::channel();
            let (own, post, life) = (seat.clone(), post.clone(), Arc::downgrade(&life));
            thread::spawn(move || {
                acts.iter().try_for_each(|act| deliver(&own, act, &life, &*post))
            });
            (seat, outbox)
        });
        let (followed, last) = (link.clone(), mirror.state().event);
        thread::spawn(move || feed::run(&followed, last, &*post));
        Ok(Self { link, mirror, opened, inbox, player, _life: life })
    }

    /// The game as it is known here.
    pub fn mirror(&self) -> &Mirror {
        &self.mirror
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
        Some(self.seat()?.in_rematch(self.state().rematch.clone()?))
    }

    /// The player's side.
    pub fn side(&self) -> Option<Side> {
        self.mirror.side()
    }

    /// The game as the server last told it.
    pub fn state(&self) -> &GameState {
        self.mirror.state()
    }

    /// Whether the player may move now.
    pub fn is_own_move(&self) -> bool {
        self.mirror.is_own_move()
    }

    /// Whether something that the player has done is still to be answered, or to come back as news.
    pub fn is_busy(&self) -> bool {
        self.mirror.is_busy()
    }

    /// Whether the connection is down.
    pub fn is_lost(&self) -> bool {
        self.mirror.is_lost()
    }

    /// The game as a session to show, with any move that is on its way. Its clocks count from `epoch`.
    pub fn session(&self, epoch: Instant) -> Session {
        let now = Instant::now();
        self.mirror.session_by(now - self.opened, now - epoch)
    }

    /// Makes a move, if it is [the player's](Self::is_own_move). It is sent until the server has it, and counts once.
    pub fn play(&mut self, mv: Move) {
        self.send(|mirror| mirror.play(mv));
    }

    /// Does something else. A failure comes as news. A spectator can do nothing.
    pub fn act(&mut self, act: Act) {
        self.send(|mirror| mirror.act(act));
    }

    /// Sends a move, a resignation or a word about a draw, given as for a session. Other commands do nothing.
    pub fn command(&mut self, command: Command) {
        self.send(|mirror| mirror.command(command));
    }

    fn send(&mut self, make: impl FnOnce(&mut Mirror) -> Option<Act>) {
        if let (Some(act), Some((_, outbox))) = (make(&mut self.mirror), &self.player) {
            _ = outbox.send(act);
        }
    }

    /// Takes in what has come, up to the next piece of news; `None` when there is no more for now.
    pub fn poll(&mut self) -> Option<News> {
        self.inbox.try_iter().find_map(|(when, signal)| self.mirror.hear(signal, when))
    }
}

fn deliver(
    seat: &Seat,
    act: Act,
    life: &Weak<()>,
    post: impl Fn(Signal) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let answer = (|| seat.act(act))
        .retry(http::waits())
        .when(|error| error.is_passing() && act.is_repeatable() && life.strong_count() > 0)
        .notify(|error, _| _ = post(Signal::Lost(error.clone())))
        .call();
    post(Signal::Done(act, answer.map(Box::new)))
}
