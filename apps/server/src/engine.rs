//! The server's own player, and the limit on its work.

use std::{sync::Arc, time::Duration};

use tammi_ai::{Engine, Level, Limit, Turn};
use tammi_core::{Move, Side};
use tammi_online::wire::{DrawAction, Problem};
use tokio::sync::Semaphore;

use crate::{game::Game, uptime::Uptime};

const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

/// The threads that may think at once. Games take turns at them.
pub(crate) struct Engines(Arc<Semaphore>);

/// What the engine has decided to do.
pub(crate) enum Deed {
    Play(Side, usize, Move),
    Answer(Side, DrawAction),
}

impl Deed {
    pub(crate) fn carry_out(self, game: &mut Game, now: Duration) -> Result<(), Problem> {
        match self {
            Self::Play(side, ply, mv) => game.play(side, ply, &mv.to_string(), now),
            Self::Answer(side, action) => game.draw(side, action, now),
        }
    }
}

impl Engines {
    pub(crate) fn new(threads: usize) -> Self {
        Self(Arc::new(Semaphore::new(threads)))
    }

    /// `None` if the game awaits nothing from the engine.
    pub(crate) async fn decide(&self, game: &Game, uptime: Uptime) -> Option<Deed> {
        let (side, level) = game.engine()?;
        let is_offered = game.state().draw_offer == Some(!side);
        if !is_offered && game.state().awaited() != Some(side) {
            return None;
        }
        let thread = self.0.clone().acquire_owned().await;
        // The clock is read after the wait for a thread, which may have been long.
        let (session, mut turn) = (game.session(), Turn::new(Level::new(level)?));
        if let Some((left, increment)) = session.time_to_think(uptime.now()) {
            turn = turn.clock(left, increment);
        }
        let turn = turn.seed(fastrand::u64(..)).limit(Limit::time(LONGEST_THOUGHT));
        let played = session.game().clone();
        let think = move || {
            let _thread = thread;
            if is_offered {
                let accepts = Engine::new().accepts_draw(&played, side);
                return Some(Deed::Answer(
                    side,
                    if accepts { DrawAction::Accept } else { DrawAction::Decline },
                ));
            }
            Some(Deed::Play(side, played.moves().len() + 1, Engine::new().choose(&played, &turn)?))
        };
        tokio::task::spawn_blocking(think).await.ok()?
    }
}
