//! One exercise after another, with the player's progress kept.

use std::{collections::HashSet, time::SystemTime};

use fastrand::Rng;
use tammi_core::{Move, Side};
use tammi_store::{Error, Home};

use crate::{
    Exercise, Feedback, Judgement, Lesson, Progress, Puzzle, Review, Reviewer, Stage,
    chore::{Chore, Done, Task},
};

/// The next puzzle is drawn from so many of those nearest to the player's rating.
const NEAREST: usize = 20;

/// What a course is at.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Topic<'a> {
    /// A lesson, and its step from 0.
    Lesson(&'static Lesson, usize),
    /// A puzzle or a problem.
    Puzzle(&'a Puzzle),
    /// One of the player's errors.
    Mistake(&'a Judgement),
}

#[derive(Debug)]
enum Material {
    Lessons(Vec<(&'static Lesson, usize)>),
    Puzzles(Vec<Puzzle>),
    Mistakes(Vec<Judgement>),
}

/// Takes a player through lessons, puzzles or their own mistakes. Its methods think, and write to disk if it has a
/// home, before they return. `tammi_play::Practice` takes one and leaves the thinking to whoever drives it.
#[derive(Debug)]
pub struct Course {
    material: Material,
    reviewer: Reviewer,
    /// Where the progress is kept, unless that is left to the caller.
    home: Option<Home>,
    progress: Progress,
    /// Seconds from the start of 1970, where the caller tells the time.
    time: Option<u64>,
    luck: Rng,
    at: Option<(usize, Exercise)>,
    /// Whether the exercise has been noted as solved or missed.
    is_noted: bool,
    /// The puzzles that were left without a try.
    passed_over: HashSet<usize>,
    fault: Option<Error>,
}

impl Course {
    /// The lessons from the one of this index, or else from the first that is unfinished.
    ///
    /// # Errors
    /// None at present: a damaged file of progress has a [stand-in](Progress::load_or_stand_in).
    pub fn lessons(from: Option<usize>, reviewer: Reviewer, home: &Home) -> Result<Self, Error> {
        Ok(Self::lessons_for(Progress::load_or_stand_in(home).0, from).settle(reviewer, Some(home)))
    }

    /// The same lessons, for a caller who keeps the progress.
    pub fn lessons_for(progress: Progress, from: Option<usize>) -> Self {
        let from = from.or(progress.next_lesson(None));
        let lessons = Lesson::all().iter().skip(from.unwrap_or(0));
        let steps =
            lessons.flat_map(|lesson| (0..lesson.steps().len()).map(move |step| (lesson, step)));
        Self::new(Material::Lessons(steps.collect()), progress).at(Some(0))
    }

    /// Puzzles, beginning with the one of index `first` if there is one. Missed ones come when they are due. Of the
    /// others, those with a difficulty come near the player's rating, and those without in order.
    ///
    /// # Errors
    /// None at present: a damaged file of progress has a [stand-in](Progress::load_or_stand_in).
    pub fn puzzles(
        set: Vec<Puzzle>,
        first: Option<usize>,
        reviewer: Reviewer,
        home: &Home,
    ) -> Result<Self, Error> {
        let course = Self::new(Material::Puzzles(set), Progress::load_or_stand_in(home).0);
        Ok(course.at(first).settle(reviewer, Some(home)))
    }

    /// The same puzzles, for a caller who keeps the progress, tells the time in seconds from the start of 1970, and
    /// gives a random number.
    pub fn puzzles_for(progress: Progress, set: Vec<Puzzle>, now: u64, seed: u64) -> Self {
        let course = Self::new(Material::Puzzles(set), progress);
        Self { time: Some(now), luck: Rng::with_seed(seed), ..course }.at(None)
    }

    /// The errors of one side in a game, or of both.
    pub fn mistakes(review: &Review, side: Option<Side>, reviewer: Reviewer) -> Self {
        let errors = review.errors().filter(|error| side.is_none_or(|side| error.side() == side));
        let material = Material::Mistakes(errors.cloned().collect());
        Self::new(material, Progress::default()).at(Some(0)).settle(reviewer, None)
    }

    fn new(material: Material, progress: Progress) -> Self {
        let (reviewer, home, time, luck, at, is_noted, passed_over, fault) = Default::default();
        Self { material, reviewer, home, progress, time, luck, at, is_noted, passed_over, fault }
    }

    fn at(mut self, first: Option<usize>) -> Self {
        let first = first.or_else(|| self.following());
        self.set(first);
        self
    }

    fn settle(mut self, reviewer: Reviewer, home: Option<&Home>) -> Self {
        (self.reviewer, self.home) = (reviewer, home.cloned());
        self.carry_out(Task::Begin);
        self
    }

    /// Gives it the progress as the caller now has it, which another window may have added to, and the time.
    pub fn refresh(&mut self, progress: Progress, now: u64) {
        (self.progress, self.time) = (progress, Some(now));
    }

    /// What it is at; `None` when there is no more.
    pub fn current(&self) -> Option<(Topic<'_>, &Exercise)> {
        let (index, exercise) = self.at.as_ref()?;
        Some((self.topic(*index)?, exercise))
    }

    /// The player's progress.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Why the progress could not be saved, once.
    pub fn take_fault(&mut self) -> Option<Error> {
        self.fault.take()
    }

    /// Tries a move. One that is not legal is wrong, but no miss.
    pub fn play(&mut self, mv: Move) -> Feedback {
        self.carry_out(Task::Try(mv))
            .and_then(|done| done.feedback)
            .unwrap_or(Feedback::Wrong(None))
    }

    /// The move to play. A puzzle then counts as missed.
    pub fn hint(&mut self) -> Option<Move> {
        self.carry_out(Task::Hint)?.hint
    }

    /// Begins the exercise again.
    pub fn restart(&mut self) {
        self.turn(false);
        self.carry_out(Task::Begin);
    }

    /// Goes on to the next exercise.
    pub fn advance(&mut self) {
        self.turn(true);
        self.carry_out(Task::Begin);
    }

    /// Gives up the reviewer that it was made with, to whoever is to do its thinking.
    #[doc(hidden)]
    pub fn take_reviewer(&mut self) -> Reviewer {
        std::mem::take(&mut self.reviewer)
    }

    /// Sets out the next exercise, or the same one afresh, without thinking.
    #[doc(hidden)]
    pub fn turn(&mut self, goes_on: bool) {
        let mut index = self.at.as_ref().map(|&(index, _)| index);
        if goes_on {
            let was_noted = std::mem::take(&mut self.is_noted);
            self.passed_over.extend(index.filter(|_| !was_noted));
            index = self.following();
        }
        self.set(index);
    }

    /// The work that a task takes, if it has any point.
    #[doc(hidden)]
    pub fn chore(&self, task: Task) -> Option<Chore> {
        let (_, exercise) = self.at.as_ref().filter(|(_, it)| it.stage() == Stage::Open)?;
        let has_point = match task {
            Task::Begin => !exercise.has_begun(),
            Task::Try(mv) => exercise.game().position().is_legal(mv),
            Task::Hint => true,
        };
        has_point.then(|| Chore { exercise: exercise.clone(), task })
    }

    /// Takes what came of a chore.
    #[doc(hidden)]
    pub fn take(&mut self, done: &Done) {
        let Some((_, exercise)) = &mut self.at else { return };
        exercise.clone_from(&done.exercise);
        match (&done.feedback, exercise.stage()) {
            (Some(Feedback::Taken(_)), Stage::Open) => {}
            (None, _) if done.hint.is_none() => {}
            (_, stage) => self.note(stage == Stage::Solved),
        }
    }

    fn carry_out(&mut self, task: Task) -> Option<Done> {
        let done = self.chore(task)?.carry_out(&mut self.reviewer);
        self.take(&done);
        Some(done)
    }

    fn topic(&self, index: usize) -> Option<Topic<'_>> {
        match &self.material {
            Material::Lessons(steps) => {
                steps.get(index).map(|&(lesson, step)| Topic::Lesson(lesson, step))
            }
            Material::Puzzles(set) => set.get(index).map(Topic::Puzzle),
            Material::Mistakes(errors) => errors.get(index).map(Topic::Mistake),
        }
    }

    fn set(&mut self, index: Option<usize>) {
        let exercise = index.and_then(|index| self.topic(index)).map(|topic| match topic {
            Topic::Lesson(lesson, step) => lesson.steps()[step].clone(),
            Topic::Puzzle(puzzle) => puzzle.exercise(),
            Topic::Mistake(mistake) => Exercise::after_mistake(mistake),
        });
        self.at = index.zip(exercise);
    }

    fn following(&mut self) -> Option<usize> {
        let after = self.at.as_ref().map(|&(index, _)| index + 1);
        let Material::Puzzles(set) = &self.material else { return after };
        // From the current one on, and round to the start.
        let order = (0..set.len()).map(|step| (after.unwrap_or(0) + step) % set.len());
        let open = order.filter(|index| !self.passed_over.contains(index));
        let due =
            open.clone().filter_map(|index| Some((self.progress.due(&set[index])?, index))).min();
        if let Some((_, index)) = due.filter(|&(due, _)| due <= self.now()) {
            return Some(index);
        }
        let mut fresh: Vec<_> =
            open.filter(|&index| !self.progress.has_tried(&set[index])).collect();
        fresh.sort_by_key(|&index| {
            set[index].difficulty().map(|it| it.abs_diff(self.progress.rating()))
        });
        let choices = if set[*fresh.first()?].difficulty().is_some() { NEAREST } else { 1 };
        self.luck.choice(&fresh[..choices.min(fresh.len())]).copied()
    }

    fn note(&mut self, is_solved: bool) {
        let Some((index, _)) = self.at else { return };
        let is_first = !std::mem::replace(&mut self.is_noted, true);
        let change: Box<dyn Fn(&mut Progress)> = match &self.material {
            Material::Puzzles(set) if is_first => {
                let now = self.now();
                Box::new(move |progress| progress.note(&set[index], is_solved, now))
            }
            Material::Lessons(steps)
                if is_solved && steps[index].1 + 1 == steps[index].0.steps().len() =>
            {
                Box::new(move |progress| progress.finish(steps[index].0))
            }
            _ => return,
        };
        match &self.home {
            Some(home) => self.fault = self.progress.change(home, change).err(),
            None => change(&mut self.progress),
        }
    }

    fn now(&self) -> u64 {
        self.time.unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }
}
