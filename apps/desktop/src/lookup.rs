//! An answer that follows a changing question.

use crate::host::Host;
use crate::task::Task;

/// Asks one question at a time, so that typing or stepping quickly through a game piles up no work.
/// The last answer stays until the next comes, which keeps the view from flickering.
pub(crate) struct Lookup<Q, A> {
    task: Task<(Q, A)>,
    asked: Option<Q>,
    answered: Option<(Q, A)>,
    last_frame: u64,
}

impl<Q, A> Default for Lookup<Q, A> {
    fn default() -> Self {
        Self { task: Task::default(), asked: None, answered: None, last_frame: 0 }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Lookup<Q, A> {
    /// The latest answer with its question, which may be an earlier one than this.
    pub(crate) fn get(
        &mut self,
        host: &Host,
        question: Q,
        work: impl FnOnce(&Q) -> A + Send + 'static,
    ) -> Option<&(Q, A)> {
        if let Some(answered) = self.task.take() {
            self.answered = Some(answered);
        }
        // While the tab or the window was out of sight, another program may have changed the files.
        let ctx = &host.ctx;
        let frame = ctx.cumulative_frame_nr();
        let refocused = ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if std::mem::replace(&mut self.last_frame, frame) + 1 < frame || refocused {
            self.asked = None;
        }
        if !self.task.is_running() && self.asked.as_ref() != Some(&question) {
            self.asked = Some(question.clone());
            self.task = host.spawn(move || {
                let answer = work(&question);
                (question, answer)
            });
        }
        self.answered.as_ref()
    }
}
