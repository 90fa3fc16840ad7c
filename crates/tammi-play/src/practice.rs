//! The course of an exercise: what is shown first, a try, the coach's word on it, and the board meanwhile.

use std::time::Duration;

use tammi_coach::{
    Aim, Course, Detail, Feedback, Help, Hint, Pointers, Progress, Recap, Slide, Stage,
    Topic as Matter, Warning, chore::Task,
};
use tammi_core::{Game, Move, Side};
use tammi_session::{Command, Options, Session};

use crate::{
    question::{Answer, Finding, Question, Topic},
    show::Show,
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
    /// The move to play, or a step towards it.
    Hint(Hint),
    /// The move that was tried on a slide is not the one that it shows.
    NotShown,
}

/// A [`Course`] on a board, with the thinking left to a [`Computer`](crate::Computer). A lesson's slides come before
/// its steps.
#[derive(Debug)]
pub struct Practice {
    course: Course,
    table: Table,
    task: Task,
    remark: Option<Remark>,
    help: Help,
    show: Show,
    /// What a wrong move would lose, while it is on the board.
    refutation: Option<Warning>,
    /// A game that is yet to be looked through, and the player's side in it.
    game: Option<(Game, Side)>,
    recap: Option<Recap>,
}

impl Practice {
    /// Sets out the course's exercise.
    pub fn new(course: Course) -> Self {
        let table = Table::new(Session::new(&Options::default()));
        let (remark, help, show, refutation, game, recap) = Default::default();
        let mut practice =
            Self { course, table, task: Task::Begin, remark, help, show, refutation, game, recap };
        practice.open();
        practice
    }

    /// Shows the [`Recap`] of one side's game as slides, once the computer has made it.
    pub fn recap_of(game: Game, side: Side) -> Self {
        let mut practice = Self::new(Course::puzzles_for(Progress::default(), Vec::new(), 0, 0));
        practice.game = Some((game, side));
        practice
    }

    /// Gives hints as this help has them.
    #[must_use]
    pub fn with_help(self, help: Help) -> Self {
        Self { help, ..self }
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

    /// The slide that is shown in place of an exercise.
    pub fn slide(&self) -> Option<&Slide> {
        self.show.slide()
    }

    /// The recap that is being shown.
    pub fn recap(&self) -> Option<&Recap> {
        self.recap.as_ref()
    }

    /// The side at the bottom of the board; `None` when there is nothing to show.
    pub fn side(&self) -> Option<Side> {
        self.slide().map(Slide::side).or(self.course.current().map(|(_, it)| it.side()))
    }

    /// How far it is through a lesson or a recap: the slide or step, from 1, and how many there are.
    pub fn page(&self) -> Option<(usize, usize)> {
        let (slide, slides) = self.show.place();
        match self.course.current() {
            Some((Matter::Lesson(lesson, step), _)) => {
                let before =
                    if self.slide().is_some() { slide } else { lesson.slides().len() + step };
                Some((before + 1, lesson.slides().len() + lesson.steps().len()))
            }
            _ => self.slide().map(|_| (slide + 1, slides)),
        }
    }

    /// What to draw on the board.
    pub fn pointers(&self) -> Pointers {
        match (self.slide(), &self.remark, self.course.current()) {
            (Some(slide), ..) if self.show.beat().is_none() => slide.pointers().clone(),
            (Some(_), ..) => Pointers::default(),
            _ if let Some(warning) = &self.refutation => warning.pointers(),
            (_, Some(Remark::Hint(hint)), _) if hint.detail() > Detail::Idea => hint.pointers(),
            (.., Some((Matter::Lesson(lesson, step), _)))
                if self.table.game().moves().is_empty() =>
            {
                lesson.pointers(step)
            }
            _ => Pointers::default(),
        }
    }

    /// The last thing that the coach said of this exercise.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// How long a wrong move should stay on the board: longer if there are arrows to follow.
    pub fn second_thoughts(&self) -> Duration {
        let arrows = self.refutation.as_ref().map_or(0, |it| it.line().len());
        Duration::from_millis(if arrows == 0 { 800 } else { 2000 + 600 * arrows as u64 })
    }

    /// Whether there is nothing to do but go on: a slide is shown, or the exercise has been solved or failed.
    pub fn is_over(&self) -> bool {
        self.slide().is_some() || self.stage().is_some_and(|stage| stage != Stage::Open)
    }

    /// Whether the exercise has ended without its aim, so that it is better begun again than left.
    pub fn has_failed(&self) -> bool {
        self.slide().is_none() && self.stage() == Some(Stage::Failed)
    }

    /// Whether [`restart`](Self::restart) has anywhere to go.
    pub fn can_restart(&self) -> bool {
        self.slide().is_none() || self.show.place().0 > 0
    }

    /// Whether there is anything to [`skip`](Self::skip).
    pub fn can_skip(&self) -> bool {
        self.slide().is_some() || self.stage() != Some(Stage::Solved)
    }

    fn stage(&self) -> Option<Stage> {
        self.course.current().map(|(_, exercise)| exercise.stage())
    }

    /// Whether the player may try a move. On a slide they may make the one that it shows.
    pub fn may_move(&self) -> bool {
        self.show.invitation().is_some() || self.may_ask_for_hint()
    }

    /// Whether an exercise awaits the player's move.
    pub fn may_ask_for_hint(&self) -> bool {
        let is_open = |game| !self.is_over() && self.table.session().game() == game;
        self.question().is_none() && self.course.current().is_some_and(|(_, it)| is_open(it.game()))
    }

    /// Shows a move on the board, and puts it to the coach.
    pub fn play(&mut self, mv: Move) {
        match self.show.invitation() {
            Some(shown) if shown == mv => self.go_on(),
            Some(_) => self.remark = Some(Remark::NotShown),
            None if self.may_move()
                && self.table.apply(Command::Play(mv), Duration::ZERO).is_ok() =>
            {
                (self.task, self.remark) = (Task::Try(mv), None);
            }
            None => {}
        }
    }

    /// Asks for a hint, or for more of it. A puzzle then counts as missed.
    pub fn ask_for_hint(&mut self) {
        match self.remark {
            Some(Remark::Hint(hint)) => self.remark = Some(Remark::Hint(hint.further())),
            _ if self.may_ask_for_hint() => self.task = Task::Hint,
            _ => {}
        }
    }

    /// Shows the slide or the exercise as it stands, without any move that was wrong.
    pub fn take_back(&mut self) {
        self.refutation = None;
        let exercise = || Some(self.course.current()?.1.session());
        if let Some(session) = self.show.slide().map(Slide::session).or_else(exercise) {
            self.table.replace(session);
        }
    }

    /// Begins the exercise again, or goes back a slide.
    pub fn restart(&mut self) {
        if self.slide().is_some() {
            self.show.turn_to(self.show.place().0.saturating_sub(1));
        }
        self.course.turn(false);
        self.set_out();
    }

    /// Goes on to the next slide or exercise. Moves that lead there are played first, unless they have begun already.
    pub fn advance(&mut self) {
        if self.slide().is_none() {
            self.course.turn(true);
            self.open();
        } else if self.show.beat().is_none() {
            self.go_on();
        } else {
            self.show.turn_to(self.show.place().0 + 1);
            self.set_out();
        }
    }

    /// Passes over the rest of the slides, or else the exercise.
    pub fn skip(&mut self) {
        if self.slide().is_none() {
            return self.advance();
        }
        self.show.turn_to(usize::MAX);
        self.set_out();
    }

    /// Takes up what the course has come to.
    fn open(&mut self) {
        if let Some((Matter::Lesson(lesson, 0), _)) = self.course.current() {
            self.show = Show::new(lesson.slides().to_vec());
        }
        self.set_out();
    }

    fn set_out(&mut self) {
        (self.task, self.remark) = (Task::Begin, None);
        self.take_back();
    }

    fn go_on(&mut self) {
        self.remark = None;
        match self.show.go_on() {
            Some(mv) => _ = self.table.apply(Command::Play(mv), Duration::ZERO),
            None => self.set_out(),
        }
    }

    /// What the computer should be thinking about now. Each move of a slide is a question too, so that it comes at the
    /// pace of any other reply.
    pub fn question(&self) -> Option<Question> {
        Some(Question::about(match (&self.game, self.slide()) {
            (Some((game, side)), _) => Topic::Recap(game.clone(), *side),
            (_, Some(_)) => Topic::Beat(self.show.place().0, self.show.beat()?),
            _ => Topic::Exercise(self.course.chore(self.task)?),
        }))
    }

    /// Takes the computer's answer, and gives any remark that it makes.
    pub fn hear(&mut self, answer: &Answer) -> Option<Remark> {
        match &answer.finding {
            _ if !answer.is_to(self.question()) => return None,
            Finding::Recap(recap) => {
                self.show = Show::new(recap.moments().iter().flat_map(Slide::of_moment).collect());
                (self.game, self.recap) = (None, Some(recap.clone()));
                self.set_out();
            }
            Finding::Coached(done) => self.take(done),
            _ => self.go_on(),
        }
        self.remark.clone()
    }

    fn take(&mut self, done: &tammi_coach::chore::Done) {
        self.course.take(done);
        let Some((_, exercise)) = self.course.current() else { return };
        let position = exercise.game().position();
        // A step that teaches a rule has no idea to find.
        let in_steps = self.help.hint_steps && !matches!(exercise.aim(), Aim::Move | Aim::Follow);
        self.remark = match std::mem::replace(&mut self.task, Task::Begin) {
            Task::Begin => Some(Remark::Began),
            Task::Try(mv) => done.feedback.clone().map(|feedback| Remark::Tried(mv, feedback)),
            Task::Hint => done.hint.map(|mv| Remark::Hint(Hint::new(&position, mv, in_steps))),
        };
        match self.remark {
            Some(Remark::Began | Remark::Tried(_, Feedback::Taken(_))) => self.take_back(),
            Some(Remark::Tried(mv, Feedback::Wrong(Some(_)))) => {
                self.refutation = Warning::by_count(&position, mv)
            }
            _ => {}
        }
    }
}
