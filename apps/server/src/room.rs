//! A game that is in memory, and the one way to change it.

use std::{sync::Arc, time::Duration};

use tammi_online::wire::{Code, Happening, Problem};
use tokio::sync::{Mutex, watch};

use crate::{
    game::Game,
    hall::{Hall, Newcomer},
};

pub(crate) struct Room {
    /// Held from reading the game to showing its change, so that of two racing moves one comes second.
    turn: Mutex<()>,
    /// Only what is on the disk. Readers take it at their own pace, so none holds up a writer.
    game: watch::Sender<Arc<Game>>,
}

/// A change that is being made.
pub(crate) struct Draft<'a> {
    pub(crate) hall: &'a Hall,
    pub(crate) game: Game,
    pub(crate) now: Duration,
    /// Another game, which is to be stored with this one or not at all.
    pub(crate) rematch: Option<Newcomer>,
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
    pub(crate) async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        hall: &Arc<Hall>,
        change: impl FnOnce(&mut Draft) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (room, hall) = (self.clone(), hall.clone());
        to_the_end(async move {
            let _turn = room.turn.lock().await;
            let game = Game::clone(&room.game());
            let mut draft = Draft { hall: &hall, game, now: hall.now(), rematch: None };
            let stored = draft.game.events().len();
            draft.game.lapse(hall.limits.abandon_after, draft.now);
            let lapsed = draft.game.clone();
            let result = change(&mut draft);
            let game = Arc::new(if result.is_ok() { draft.game } else { lapsed });
            if game.events().len() > stored {
                let others = draft.rematch.iter().map(|it| (it.game.clone(), 0));
                hall.store.write(others.chain([(game.clone(), stored)]).collect()).await?;
                draft.rematch.into_iter().for_each(|rematch| hall.admit(rematch));
                log_endings(&game, stored);
                room.game.send_replace(game);
            }
            result
        })
        .await
    }
}

/// Runs work in a task of its own, which goes on if the client hangs up. Memory would otherwise fall behind the disk.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work)
        .await
        .unwrap_or_else(|_| Err(Problem::new(Code::Failed, "the server failed")))
}

fn log_endings(game: &Game, from: usize) {
    let is_ending = |it: &Happening| matches!(it, Happening::Ended { .. } | Happening::Abandoned);
    if game.events()[from..].iter().any(|(_, event)| is_ending(&event.happening)) {
        let state = game.state();
        tracing::info!(game = %state.id, result = state.result, plies = state.moves.len(), "game ended");
    }
}
