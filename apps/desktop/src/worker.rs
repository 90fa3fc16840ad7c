//! A tool that works on whatever question is current, and drops any other.

use std::sync::{Arc, Mutex, PoisonError};

use tammi_play::Computer;

use crate::host::Host;

use crate::task::{Task, Watch};

pub(crate) struct Worker<Tool, Question, Answer, News = ()> {
    tool: Arc<Mutex<Tool>>,
    question: Option<Question>,
    task: Task<Option<Answer>, News>,
}

impl<Tool, Question, Answer, News> Worker<Tool, Question, Answer, News>
where
    Tool: Send + 'static,
    Question: PartialEq,
    Answer: Send + 'static,
    News: Clone + Send + 'static,
{
    pub(crate) fn new(tool: Tool) -> Self {
        Self { tool: Arc::new(Mutex::new(tool)), question: None, task: Task::default() }
    }

    /// Says what is wanted now. If that is new, the last job is stopped and `plan` makes the next.
    pub(crate) fn want<Job>(
        &mut self,
        host: &Host,
        question: Option<Question>,
        plan: impl FnOnce(&Question) -> Job,
    ) where
        Job: FnOnce(&mut Tool, &Watch<News>) -> Answer + Send + 'static,
    {
        if question == self.question {
            return;
        }
        (self.task, self.question) = (Task::default(), question);
        let Some(job) = self.question.as_ref().map(plan) else { return };
        let tool = self.tool.clone();
        self.task = host.watch(move |watch| {
            // The job before this one has been stopped, so the wait is short.
            let mut tool = tool.lock().unwrap_or_else(PoisonError::into_inner);
            (!watch.stop.is_stopped()).then(|| job(&mut tool, watch))
        });
    }

    /// The last word of the job that is wanted.
    pub(crate) fn news(&self) -> Option<News> {
        self.task.news()
    }

    /// The answer, once. The same question is then a new one.
    pub(crate) fn take(&mut self) -> Option<Answer> {
        self.task.take()?.inspect(|_| self.question = None)
    }
}

/// The computer, as the opponent, the adviser or the coach.
pub(crate) type Thinker = Worker<Computer, tammi_play::Question, tammi_play::Answer>;

impl Thinker {
    pub(crate) fn at(host: &Host) -> Self {
        let computer = Computer::new();
        Self::new(if host.may.basic_tables {
            computer.tables(host.tables.clone())
        } else {
            computer
        })
    }

    pub(crate) fn ponder(&mut self, host: &Host, question: Option<tammi_play::Question>) {
        self.want(host, question, |question| {
            let question = question.clone();
            move |computer, watch| computer.answer(&question, watch.stop.clone())
        });
    }
}
