//! Keeping games on disk. One thread writes, and all changes that are waiting share one commit.

mod file;
mod rows;

use std::{
    fs::File,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::{Context, Result};
use rusqlite::Connection;
use tammi_online::wire::{Code, GameId, Problem};
use tokio::sync::oneshot;

use crate::{game::Game, uptime::Uptime};
pub(crate) use file::back_up;

/// How often the uptime is written when nothing else is. After a crash or a failed write, a player gets back at most this much time.
const HEARTBEAT: Duration = Duration::from_secs(5);

pub(crate) const CANNOT_WRITE: &str =
    "the server cannot write to its disk, and the clocks stand still until it can";

/// A game, and how many of its events are stored already.
pub(crate) type Change = (Arc<Game>, usize);

struct Job {
    changes: Vec<Change>,
    done: oneshot::Sender<()>,
}

pub(crate) struct Store {
    pub(crate) uptime: Uptime,
    reader: Arc<Mutex<Connection>>,
    jobs: Sender<Job>,
}

/// The thread that writes, which holds the file against other servers.
pub(crate) struct Writer {
    thread: JoinHandle<()>,
    _lock: File,
}

impl Writer {
    /// Waits for the last commit, which comes when the store has been dropped.
    pub(crate) fn finish(self) {
        _ = self.thread.join();
    }
}

impl Store {
    pub(crate) fn open(path: &Path) -> Result<(Self, Writer)> {
        let open = || {
            let lock = file::lock(path)?;
            let db = file::open_to_write(path)?;
            let reader = Arc::new(Mutex::new(file::SCHEMA.open_to_read(path)?));
            let (uptime, (jobs, queue)) = (Uptime::start(rows::read_uptime(&db)?), mpsc::channel());
            let shared = uptime.clone();
            let thread = thread::spawn(move || write_all(db, &queue, &shared));
            anyhow::Ok((Self { uptime, reader, jobs }, Writer { thread, _lock: lock }))
        };
        open().with_context(|| format!("cannot keep games in {}", path.display()))
    }

    /// The games in which something can still happen.
    pub(crate) fn open_games(&self) -> Result<Vec<Game>> {
        let db = lock(&self.reader);
        let ids = rows::open_ids(&db, self.uptime.now())?;
        ids.iter().filter_map(|id| rows::read(&db, id).transpose()).collect()
    }

    pub(crate) async fn read(&self, id: GameId) -> Result<Option<Game>, Problem> {
        let reader = self.reader.clone();
        let read = tokio::task::spawn_blocking(move || rows::read(&lock(&reader), id.as_str()));
        read.await.map_err(anyhow::Error::from).flatten().map_err(|error| {
            tracing::error!(error = format!("{error:#}"), "cannot read");
            Problem::new(Code::Failed, "the server could not read the game")
        })
    }

    /// Returns when all the changes are on the disk. If it fails, none is.
    pub(crate) async fn write(&self, changes: Vec<Change>) -> Result<(), Problem> {
        let (done, written) = oneshot::channel();
        _ = self.jobs.send(Job { changes, done });
        written.await.map_err(|_| Problem::new(Code::Failed, CANNOT_WRITE))
    }
}

fn lock(db: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    db.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write_all(mut db: Connection, queue: &Receiver<Job>, uptime: &Uptime) {
    let mut stored = uptime.now();
    loop {
        let first = queue.recv_timeout(HEARTBEAT);
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let jobs: Vec<_> = first.into_iter().chain(queue.try_iter()).collect();
        match commit(&mut db, &jobs, uptime) {
            Ok(time) => {
                stored = time;
                uptime.go_on();
                jobs.into_iter().for_each(|job| _ = job.done.send(()));
            }
            Err(error) => {
                // As after a crash, this is from before any move that has just been refused.
                uptime.halt_at(stored);
                tracing::error!(error = format!("{error:#}"), "cannot write");
            }
        }
        if is_last {
            return;
        }
    }
}

/// Gives the uptime that it has stored.
fn commit(db: &mut Connection, jobs: &[Job], uptime: &Uptime) -> Result<Duration> {
    if uptime.is_halted() {
        rows::prove_room(db)?;
    }
    let (transaction, now) = (db.transaction()?, uptime.now());
    for (game, stored) in jobs.iter().flat_map(|job| &job.changes) {
        rows::write(&transaction, game, *stored)?;
    }
    rows::write_uptime(&transaction, now)?;
    transaction.commit()?;
    Ok(now)
}
