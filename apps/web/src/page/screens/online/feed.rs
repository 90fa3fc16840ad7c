//! Hearing what happens in a game, through sleep and a lost network.
//!
//! Whenever the stream is in doubt it is dropped, the whole game is fetched, and a new stream goes on from there.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    time::Duration,
};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use tammi_online::{Error, Signal, wire::GameState};
use web_sys::{Event, EventSource, MessageEvent};
use yew::Callback;

use super::api;
use crate::page::browser::{self, listen};

/// The server sends something every 15 seconds.
const SILENCE: Duration = Duration::from_secs(35);

/// Follows a game until it is dropped.
pub(super) struct Feed {
    _state: Rc<State>,
    _listeners: [EventListener; 2],
}

struct State {
    id: String,
    on: Callback<Signal>,
    attempt: RefCell<Attempt>,
}

/// One go at following. Beginning another ends it.
#[derive(Default)]
struct Attempt {
    life: Rc<()>,
    stream: Option<(EventSource, [EventListener; 2])>,
    timer: Option<Timeout>,
}

impl Drop for Attempt {
    fn drop(&mut self) {
        if let Some((stream, _)) = &self.stream {
            stream.close();
        }
    }
}

impl Feed {
    pub(super) fn new(id: &str, on: Callback<Signal>) -> Self {
        let state = Rc::new(State { id: id.to_owned(), on, attempt: RefCell::default() });
        state.begin();
        let again = |target: &web_sys::EventTarget, name| {
            let again = state.later(|state| state.begin());
            listen(target, name, move |_: &Event| again())
        };
        let _listeners = [again(&document(), "visibilitychange"), again(&window(), "online")];
        Self { _state: state, _listeners }
    }
}

impl State {
    /// Something to do later, if the game is still being followed.
    fn later<F: Fn(&Rc<Self>)>(self: &Rc<Self>, action: F) -> impl Fn() + use<F> {
        let state = Rc::downgrade(self);
        move || {
            if let Some(state) = state.upgrade() {
                action(&state);
            }
        }
    }

    fn begin_after(self: &Rc<Self>, wait: Duration) {
        self.attempt.borrow_mut().timer = Some(browser::after(wait, self.later(|it| it.begin())));
    }

    fn begin(self: &Rc<Self>) {
        self.attempt.take();
        // A browser has only six connections for a host, so hidden tabs take none.
        if document().hidden() {
            return;
        }
        let (state, life) = (Rc::downgrade(self), Rc::downgrade(&self.attempt.borrow().life));
        let route = format!("games/{}", self.id);
        wasm_bindgen_futures::spawn_local(async move {
            let game = api::get(&route).await;
            if let Some((state, _)) = state.upgrade().zip(Weak::upgrade(&life)) {
                state.fetched(game);
            }
        });
    }

    fn fetched(self: &Rc<Self>, game: Result<Box<GameState>, Error>) {
        match game {
            Ok(game) => {
                self.open(&game);
                self.on.emit(Signal::Reset(game));
                self.on.emit(Signal::Open);
            }
            Err(error) if error.is_passing() => {
                self.begin_after(api::RETRY);
                self.on.emit(Signal::Lost(error));
            }
            Err(error) => self.on.emit(Signal::Closed(Some(error))),
        }
    }

    fn open(self: &Rc<Self>, game: &GameState) {
        let route = format!("games/{}/events?after={}&named=false", self.id, game.event);
        let Ok(stream) = EventSource::new(&api::url(&route)) else { return };
        let (state, was_over, source) =
            (Rc::downgrade(self), game.status.is_over(), stream.clone());
        let heard = listen(&stream, "message", move |message: &MessageEvent| {
            let Some(state) = state.upgrade() else { return };
            state.begin_after(SILENCE);
            // The server's heartbeat is `null`.
            if let Ok(Some(event)) =
                serde_json::from_str(&message.data().as_string().unwrap_or_default())
            {
                state.on.emit(Signal::Event(event));
            }
        });
        let broke = self.later(move |state| {
            // The server turns a stream away once there can be no rematch.
            let is_turned_away = was_over && source.ready_state() == EventSource::CLOSED;
            state.attempt.take();
            if is_turned_away {
                state.on.emit(Signal::Closed(None))
            } else {
                state.begin_after(api::RETRY / 2)
            }
        });
        let broke = listen(&stream, "error", move |_: &Event| broke());
        self.attempt.borrow_mut().stream = Some((stream, [heard, broke]));
        self.begin_after(SILENCE);
    }
}
