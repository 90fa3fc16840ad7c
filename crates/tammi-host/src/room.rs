//! A game that is in memory, and the one way to change it.

use std::{sync::Arc, time::Duration};

use tammi_online::wire::{Happening, Problem};
use tokio::sync::{Mutex, watch};

use crate::{game::Game, limits::Permit, store::Store};

pub(crate) struct Room {
    /// Held from reading the game to showing its change, so that of two racing moves one comes second.
    turn: Mutex<()>,
    /// Only what is on the disk. Readers take it at their own pace, so none holds up a writer.
    game: watch::Sender<Arc<Game>>,
}

/// A change that is being made.
pub(crate) struct Draft {
    pub(crate) game: Game,
    pub(crate) now: Duration,
    /// Another game, which is to be stored with this one or not at all.
    pub(crate) rematch: Option<Newcomer>,
}

/// A game for which the limits have room.
pub(crate) struct Newcomer {
    pub(crate) game: Arc<Game>,
    pub(crate) place: Permit,
    pub(crate) engine: Option<Permit>,
}

impl Room {
    pub(crate) fn new(game: Arc<Game>) -> Arc<Self> {
        Arc::new(Self { turn: Mutex::new(()), game: watch::Sender::new(game) })
    }

    pub(crate) fn game(&self) -> Arc<Game> {
        self.game.borrow().clone()
    }

    /// Its sender is dropped when the game has closed.
    pub(crate) fn subscribe(&self) -> watch::Receiver<Arc<Game>> {
        self.game.subscribe()
    }

    /// Lets time have its effect, makes a change, stores both, and only then shows them.
    pub(crate) async fn change<T>(
        &self,
        store: &Store,
        abandon_after: Duration,
        change: impl FnOnce(&mut Draft) -> Result<T, Problem>,
        admit: impl FnOnce(Newcomer),
    ) -> Result<T, Problem> {
        let _turn = self.turn.lock().await;
        let mut draft =
            Draft { game: Game::clone(&self.game()), now: store.uptime.now(), rematch: None };
        let stored = draft.game.events().len();
        draft.game.lapse(abandon_after, draft.now);
        let lapsed = draft.game.clone();
        let result = change(&mut draft);
        let game = Arc::new(if result.is_ok() { draft.game } else { lapsed });
        if game.events().len() > stored {
            let others = draft.rematch.iter().map(|it| (it.game.clone(), 0));
            store.write(others.chain([(game.clone(), stored)]).collect()).await?;
            if let Some(rematch) = draft.rematch {
                admit(rematch);
            }
            log_endings(&game, stored);
            self.game.send_replace(game);
        }
        result
    }
}

fn log_endings(game: &Game, from: usize) {
    let is_ending = |it: &Happening| matches!(it, Happening::Ended { .. } | Happening::Abandoned);
    if game.events()[from..].iter().any(|(_, event)| is_ending(&event.happening)) {
        let state = game.state();
        tracing::info!(game = %state.id, result = state.result, plies = state.moves.len(), "game ended");
    }
}
