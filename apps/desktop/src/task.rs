//! Work that the window must not wait for.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use egui::Context;

/// A job on a thread of its own, which wakes the window when it is done.
#[derive(Debug)]
pub(crate) struct Task<T> {
    result: Option<Receiver<T>>,
}

/// No job.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { result: None }
    }
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(ctx: &Context, job: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        thread::spawn(move || {
            if sender.send(job()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result: Some(receiver) }
    }

    /// Whether there is a job whose result has not been taken yet.
    pub(crate) fn is_running(&self) -> bool {
        self.result.is_some()
    }

    /// The result, once.
    pub(crate) fn take(&mut self) -> Option<T> {
        let received = self.result.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.result = None;
        }
        received.ok()
    }

    /// Waits for the result. Only for use once the window has closed.
    pub(crate) fn wait(&mut self) -> Option<T> {
        self.result.take()?.recv().ok()
    }
}
