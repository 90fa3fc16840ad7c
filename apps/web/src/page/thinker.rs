//! The worker, from both ends. Jobs and reports cross as JSON.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gloo::{events::EventListener, timers::callback::Timeout};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use super::browser::{self, listen};
use crate::job::{Job, Report, Worker};

/// In the worker: answers each job with its reports.
pub(crate) fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let worker = RefCell::new(Worker::default());
    let hearing = listen(&scope.clone(), "message", move |event: &MessageEvent| {
        let post = |report: Report| _ = scope.post_message(&write(&report));
        post(worker.borrow_mut().work(&read(event), post));
    });
    hearing.forget();
}

fn write(message: &impl serde::Serialize) -> wasm_bindgen::JsValue {
    serde_json::to_string(message).expect("a message is plain data").into()
}

fn read<T: serde::de::DeserializeOwned>(event: &MessageEvent) -> T {
    let json = event.data().as_string().unwrap_or_default();
    serde_json::from_str(&json).expect("both ends run the same module")
}

/// A job, and who is waiting for it.
pub(crate) struct Wish {
    pub(crate) job: Job,
    /// The least time until its last report, so that a reply does not tread on the move before it.
    pub(crate) pause: Duration,
    pub(crate) hear: Callback<Report>,
}

/// In the page: keeps a worker on the one job that is wanted now.
#[derive(Clone)]
pub(crate) struct Thinker(Rc<RefCell<State>>);

struct State {
    url: String,
    on_failure: Callback<()>,
    worker: Option<(web_sys::Worker, [EventListener; 2])>,
    wish: Option<Wish>,
    /// What the worker is doing, which may no longer be wanted, and since when.
    running: Option<(Job, Duration)>,
    pause: Option<Timeout>,
}

impl Thinker {
    /// Starts the worker at once, while the network that brought the page is still there.
    pub(crate) fn new(url: String, on_failure: Callback<()>) -> Self {
        let state = State { url, on_failure, worker: None, wish: None, running: None, pause: None };
        let thinker = Self(Rc::new(RefCell::new(state)));
        thinker.hire();
        thinker
    }

    /// Says what is wanted now. Wishing for the same job again changes nothing.
    pub(crate) fn want(&self, wish: Option<Wish>) {
        let mut state = self.0.borrow_mut();
        state.wish = wish;
        let is_wasted =
            state.running.as_ref().is_some_and(|(job, _)| job.is_long() && !state.is_wanted());
        if is_wasted {
            state.dismiss();
        }
        drop(state);
        self.go_on();
    }

    fn go_on(&self) {
        let state = self.0.borrow();
        let (None, Some(wish)) = (&state.running, &state.wish) else { return };
        let job = wish.job.clone();
        drop(state);
        if let Some(worker) = self.hire() {
            _ = worker.post_message(&write(&job));
        }
        self.0.borrow_mut().running = Some((job, browser::now()));
    }

    fn hire(&self) -> Option<web_sys::Worker> {
        let mut state = self.0.borrow_mut();
        if state.worker.is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker = web_sys::Worker::new_with_options(&state.url, &options).ok()?;
            _ = worker.post_message(&wasm_bindgen::module());
            let (hearer, mourner) = (self.clone(), self.clone());
            let listeners = [
                listen(&worker, "message", move |event| hearer.hear(read(event))),
                listen(&worker, "error", move |_: &Event| mourner.fail()),
            ];
            state.worker = Some((worker, listeners));
        }
        state.worker.as_ref().map(|(worker, _)| worker.clone())
    }

    fn hear(&self, report: Report) {
        let is_last = report.is_last();
        let mut state = self.0.borrow_mut();
        let wish = state.wish.as_ref().filter(|_| state.is_wanted());
        let due = wish.zip(state.running.as_ref()).map(|(wish, (_, since))| *since + wish.pause);
        if let Some(wait) = due.and_then(|due| due.checked_sub(browser::now())).filter(|_| is_last)
        {
            let thinker = self.clone();
            state.pause = Some(browser::after(wait, move || thinker.hear(report)));
            return;
        }
        let hear = wish.map(|wish| wish.hear.clone());
        if is_last {
            state.running = None;
            state.wish.take_if(|_| hear.is_some());
        }
        drop(state);
        if let Some(hear) = hear {
            hear.emit(report);
        }
        self.go_on();
    }

    /// The job is tried again, on a new worker, when it is next wished for.
    fn fail(&self) {
        let mut state = self.0.borrow_mut();
        state.dismiss();
        let on_failure = state.wish.take().map(|_| state.on_failure.clone());
        drop(state);
        on_failure.unwrap_or_default().emit(());
    }
}

impl State {
    fn is_wanted(&self) -> bool {
        self.wish.as_ref().map(|wish| &wish.job) == self.running.as_ref().map(|(job, _)| job)
    }

    fn dismiss(&mut self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        (self.running, self.pause) = (None, None);
    }
}

impl PartialEq for Thinker {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
