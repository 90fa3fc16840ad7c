//! The thinking that an exercise needs, as plain values, so that it can be done anywhere.
//! It is for `tammi-play`, and may change.

use serde::{Deserialize, Serialize};
use tammi_core::Move;

use crate::{Exercise, Feedback, Reviewer};

/// What the coach is to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Begin,
    Try(Move),
    Hint,
}

/// A task, and the exercise that it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chore {
    pub(crate) exercise: Exercise,
    pub(crate) task: Task,
}

/// The exercise after a chore, and what the coach has to say.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Done {
    pub(crate) exercise: Exercise,
    pub feedback: Option<Feedback>,
    pub hint: Option<Move>,
}

impl Chore {
    pub fn carry_out(&self, reviewer: &mut Reviewer) -> Done {
        let mut done = Done { exercise: self.exercise.clone(), feedback: None, hint: None };
        match self.task {
            Task::Begin => done.exercise.begin(reviewer),
            Task::Try(mv) => done.feedback = Some(done.exercise.attempt(mv, reviewer)),
            Task::Hint => done.hint = done.exercise.hint(reviewer),
        }
        done
    }
}
