//! An engine that works on whatever question is current, and drops any other.

use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;
use tammi_ai::{Engine, Stop};
use tammi_endgame::Tables;

use crate::task::Task;

pub(super) struct Worker<Question, Answer> {
    engine: Arc<Mutex<Engine>>,
    tables: Tables,
    question: Option<Question>,
    stop: Stop,
    task: Task<Option<Answer>>,
}

impl<Question: PartialEq, Answer: Send + 'static> Worker<Question, Answer> {
    pub(super) fn new(tables: &Tables, hash_megabytes: usize) -> Self {
        let mut engine = Engine::new();
        engine.set_hash(hash_megabytes);
        engine.set_tables(tables.clone());
        let (engine, tables) = (Arc::new(Mutex::new(engine)), tables.clone());
        Self { engine, tables, question: None, stop: Stop::new(), task: Task::default() }
    }

    /// Says what is wanted now. If that is new, `plan` makes the job that finds it.
    pub(super) fn want<Job>(
        &mut self,
        ctx: &Context,
        question: Option<Question>,
        plan: impl FnOnce(&Question, Stop) -> Job,
    ) where
        Job: FnOnce(&mut Engine, &Tables) -> Answer + Send + 'static,
    {
        if question == self.question {
            return;
        }
        self.forget();
        self.question = question;
        let Some(question) = &self.question else { return };
        let job = plan(question, self.stop.clone());
        let (engine, tables, stop) = (self.engine.clone(), self.tables.clone(), self.stop.clone());
        self.task = Task::spawn(ctx, move || {
            // The job before this one has been stopped, so the wait is short.
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            (!stop.is_stopped()).then(|| job(&mut engine, &tables))
        });
    }

    /// Stops the job, whose answer will never be given.
    pub(super) fn forget(&mut self) {
        std::mem::take(&mut self.stop).stop();
        (self.question, self.task) = (None, Task::default());
    }

    pub(super) fn take(&mut self) -> Option<Answer> {
        self.task.take().flatten()
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.task.is_running()
    }
}

impl<Question, Answer> Drop for Worker<Question, Answer> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
