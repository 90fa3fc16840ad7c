//! Starting a server, and stopping it.

use std::{
    net::SocketAddr,
    path::Path,
    thread::{self, JoinHandle},
};

use tokio::{
    net::TcpListener,
    runtime::Runtime,
    sync::{mpsc, oneshot},
};

use crate::{
    hall::Hall,
    listen, minder,
    options::Options,
    routes,
    store::{self, Store},
};

/// Why a server could not start or be backed up, in English, with the file or address.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

/// A running server. Dropping it ends the streams, gives requests five seconds to finish, and closes the file.
#[derive(Debug)]
pub struct Host {
    address: SocketAddr,
    has_site: bool,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    /// Takes up the games in the file, and returns when the server is listening.
    ///
    /// # Errors
    /// If the file, the site or the address cannot be used.
    pub fn start(options: Options) -> Result<Self, Error> {
        Self::try_to_start(options).map_err(Error)
    }

    fn try_to_start(options: Options) -> anyhow::Result<Self> {
        let db = options.db()?;
        let (site, listener) = (options.site(&db)?, options.bind()?);
        let ((store, writer), (arrive, arrivals)) = (Store::open(&db)?, mpsc::unbounded_channel());
        let hall = Hall::open(store, options.limits, arrive)?;
        let router = routes::router(hall.clone(), site.as_deref(), options.allow_origin);

        let (address, runtime, (stop, stopped)) =
            (listener.local_addr()?, Runtime::new()?, oneshot::channel());
        listener.set_nonblocking(true)?;
        let listener = {
            let _inside = runtime.enter();
            TcpListener::from_std(listener)?
        };
        let thread = thread::spawn(move || {
            runtime.spawn(minder::run(hall.clone(), arrivals));
            runtime.block_on(listen::run(listener, hall, router, async { _ = stopped.await }));
            drop(runtime);
            writer.finish();
            tracing::info!("stopped");
        });
        Ok(Self { address, has_site: site.is_some(), running: Some((stop, thread)) })
    }

    /// Where it listens, as in `http://192.168.1.5:7421`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Whether it serves the web app, so that an invite can be opened in a browser.
    pub fn has_site(&self) -> bool {
        self.has_site
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

impl Options {
    /// Copies the games to a new file. A server may be running on them.
    ///
    /// # Errors
    /// If they cannot be read, or the copy exists or cannot be written.
    pub fn back_up(&self, copy: &Path) -> Result<(), Error> {
        self.db().and_then(|db| store::back_up(&db, copy)).map_err(Error)
    }
}
