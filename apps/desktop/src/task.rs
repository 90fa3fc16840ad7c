//! Work that the window must not wait for.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use egui::Context;
use tammi_ai::Stop;

/// News that comes faster than this could not be read.
const NEWS_DELAY: Duration = Duration::from_millis(80);

/// A job on a thread of its own, which wakes the window when it is done. Dropping it tells the job to stop.
pub(crate) struct Task<T, News = ()> {
    result: Option<Receiver<T>>,
    news: Arc<Mutex<Option<News>>>,
    pub(crate) stop: Stop,
}

/// The job's end of its task.
pub(crate) struct Watch<News> {
    ctx: Context,
    news: Arc<Mutex<Option<News>>>,
    pub(crate) stop: Stop,
}

impl<News> Watch<News> {
    pub(crate) fn tell(&self, news: News) {
        *self.news.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
        self.ctx.request_repaint_after(NEWS_DELAY);
    }
}

/// No job.
impl<T, News> Default for Task<T, News> {
    fn default() -> Self {
        Self { result: None, news: Arc::default(), stop: Stop::new() }
    }
}

impl<T: Send + 'static, News: Send + 'static> Task<T, News> {
    /// The thread keeps `token` until it has woken the window.
    pub(crate) fn spawn(
        ctx: &Context,
        token: Arc<()>,
        job: impl FnOnce(&Watch<News>) -> T + Send + 'static,
    ) -> Self {
        let ((sender, receiver), mut task) = (mpsc::channel(), Self::default());
        let watch = Watch { ctx: ctx.clone(), news: task.news.clone(), stop: task.stop.clone() };
        thread::spawn(move || {
            if sender.send(job(&watch)).is_ok() {
                watch.ctx.request_repaint();
            }
            drop(token);
        });
        task.result = Some(receiver);
        task
    }

    /// Whether there is a job whose result has not been taken yet.
    pub(crate) fn is_running(&self) -> bool {
        self.result.is_some()
    }

    /// The last thing that the job has told.
    pub(crate) fn news(&self) -> Option<News>
    where
        News: Clone,
    {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).clone()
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

impl<T, News> Drop for Task<T, News> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
