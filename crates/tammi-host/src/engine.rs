//! The server's own player, and the limit on its work.

use std::sync::{Arc, Mutex, PoisonError};

use tammi_ai::Stop;
use tammi_endgame::Tables;
use tammi_play::{Answer, Computer, Question};
use tokio::sync::Semaphore;

use crate::{game::Game, uptime::Uptime};

/// One computer for each thread that may think. Games take turns at them, so memory does not grow with the games.
pub(crate) struct Engines {
    idle: Arc<Mutex<Vec<Computer>>>,
    threads: Arc<Semaphore>,
}

/// Ends a thought that the game no longer waits for.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Engines {
    pub(crate) fn new(threads: usize) -> Self {
        let tables = Tables::in_memory();
        let idle = (0..threads).map(|_| Computer::new().tables(tables.clone())).collect();
        Self { idle: Arc::new(Mutex::new(idle)), threads: Arc::new(Semaphore::new(threads)) }
    }

    /// `None` if the game awaits nothing from the engine.
    pub(crate) async fn decide(&self, game: &Game, uptime: &Uptime) -> Option<Answer> {
        let session = game.session_with_engine()?;
        let ask = || Question::for_opponent(&session, uptime.now(), fastrand::u64(..));
        ask()?;
        let thread = self.threads.clone().acquire_owned().await;
        // The clock is read after the wait for a thread, which may have been long.
        let (question, idle, stop) = (ask()?, self.idle.clone(), Stop::new());
        let _stop = StopOnDrop(stop.clone());
        let think = move || {
            let (_thread, idle) = (thread, || idle.lock().unwrap_or_else(PoisonError::into_inner));
            let mut computer = idle().pop().unwrap_or_default();
            let answer = computer.answer(&question, stop);
            idle().push(computer);
            answer
        };
        tokio::task::spawn_blocking(think).await.ok()
    }
}
