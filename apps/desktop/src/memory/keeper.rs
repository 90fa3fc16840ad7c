//! Keeps a small file up to date without making the window wait for it.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io};

use tammi_store::{Document, Error};

use crate::host::Host;
use crate::task::Task;

/// Changes that come closer together than this, such as typing, are written together.
const DELAY: Duration = Duration::from_millis(300);

pub(crate) struct Keeper<T> {
    path: PathBuf,
    /// When to write next, and what. No document means that the file is to go.
    pending: Option<(Instant, Option<T>)>,
    writing: Task<Result<(), Error>>,
    has_failed: bool,
}

impl<T: Document + Send + 'static> Keeper<T> {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, pending: None, writing: Task::default(), has_failed: false }
    }

    pub(crate) fn keep(&mut self, document: Option<T>) {
        let due = self.pending.as_ref().map_or_else(|| Instant::now() + DELAY, |(due, _)| *due);
        self.pending = Some((due, document));
    }

    /// Writes what is due. Gives the first of any run of failures.
    pub(crate) fn work(&mut self, host: &Host) -> Option<Error> {
        let result = self.writing.take();
        let is_free = !self.writing.is_running();
        if let Some((_, document)) =
            self.pending.take_if(|(due, _)| is_free && *due <= Instant::now())
        {
            let path = self.path.clone();
            self.writing = host.spawn(move || write(path, document));
        } else if self.pending.is_some() {
            host.ctx.request_repaint_after(DELAY);
        }
        let error = result?.err();
        let had_failed = std::mem::replace(&mut self.has_failed, error.is_some());
        error.filter(|_| !had_failed)
    }

    /// Writes what is left, for use once the window has closed.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        let earlier = self.writing.wait().unwrap_or(Ok(()));
        self.pending.take().map_or(earlier, |(_, document)| write(self.path.clone(), document))
    }
}

fn write<T: Document>(path: PathBuf, document: Option<T>) -> Result<(), Error> {
    match document {
        Some(document) => tammi_store::save(path, &document),
        None => match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::new(path, error)),
            _ => Ok(()),
        },
    }
}
