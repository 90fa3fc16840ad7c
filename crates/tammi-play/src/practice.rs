//! The course of an exercise: a try, the coach's word on it, and the board meanwhile.

use std::time::Duration;

use tammi_coach::{Course, Feedback, Stage, chore::Task};
use tammi_core::Move;
use tammi_session::{Command, Options, Session};

use crate::{
    question::{Answer, Finding, Question, Topic},
    table::Table,
};

/// What the coach has to say.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remark {
    /// The opponent has made the first move, or found that there is none.
    Began,
    /// What came of a move. A wrong one stays on the board until it is [taken back](Practice::take_back).
    Tried(Move, Feedback),
    /// The move to play.
    Hint(Move),
}

/// A [`Course`] on a board, with the thinking left to a [`Computer`](crate::Computer).
#[derive(Debug)]
pub struct Practice {
    course: Course,
    table: Table,
    task: Task,
    remark: Option<Remark>,
}

impl Practice {
    /// Sets out the course's exercise.
    pub fn new(course: Course) -> Self {
        let table = Table::new(Session::new(&Options::default()));
        let mut practice = Self { course, table, task: Task::Begin, remark: None };
        practice.take_back();
        practice
    }

    /// The exercise, and the player's progress.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The same, to refresh its progress or to take a fault in saving it.
    pub fn course_mut(&mut self) -> &mut Course {
        &mut self.course
    }

    /// The board to show.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The last thing that the coach said of this exercise.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// Whether the exercise has been solved or failed.
    pub fn is_over(&self) -> bool {
        self.course.current().is_some_and(|(_, exercise)| exercise.stage() != Stage::Open)
    }

    /// Whether the player may try a move, or ask for a hint.
    pub fn may_move(&self) -> bool {
        let is_open = |game| !self.is_over() && self.table.session().game() == game;
        self.question().is_none() && self.course.current().is_some_and(|(_, it)| is_open(it.game()))
    }

    /// Shows a move on the board, and puts it to the coach.
    pub fn play(&mut self, mv: Move) {
        if self.may_move() && self.table.apply(Command::Play(mv), Duration::ZERO).is_ok() {
            (self.task, self.remark) = (Task::Try(mv), None);
        }
    }

    /// Asks for the move to play. A puzzle then counts as missed.
    pub fn ask_for_hint(&mut self) {
        if self.may_move() {
            self.task = Task::Hint;
        }
    }

    /// Shows the exercise as it stands, without any move that was wrong.
    pub fn take_back(&mut self) {
        if let Some((_, exercise)) = self.course.current() {
            self.table.replace(exercise.session());
        }
    }

    /// Begins the exercise again.
    pub fn restart(&mut self) {
        self.turn(false);
    }

    /// Goes on to the next exercise.
    pub fn advance(&mut self) {
        self.turn(true);
    }

    fn turn(&mut self, goes_on: bool) {
        self.course.turn(goes_on);
        (self.task, self.remark) = (Task::Begin, None);
        self.take_back();
    }

    /// What the computer should be thinking about now.
    pub fn question(&self) -> Option<Question> {
        self.course.chore(self.task).map(|chore| Question::about(Topic::Exercise(chore)))
    }

    /// Takes the computer's answer, and gives the remark that it makes.
    pub fn hear(&mut self, answer: &Answer) -> Option<Remark> {
        let Finding::Coached(done) = &answer.finding else { return None };
        if !answer.is_to(self.question()) {
            return None;
        }
        self.course.take(done);
        self.remark = match std::mem::replace(&mut self.task, Task::Begin) {
            Task::Begin => Some(Remark::Began),
            Task::Try(mv) => done.feedback.clone().map(|feedback| Remark::Tried(mv, feedback)),
            Task::Hint => done.hint.map(Remark::Hint),
        };
        if matches!(self.remark, Some(Remark::Began | Remark::Tried(_, Feedback::Taken(_)))) {
            self.take_back();
        }
        self.remark.clone()
    }
}
