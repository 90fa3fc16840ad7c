//! One exercise after another, with the player's progress kept.

use std::{collections::HashSet, time::SystemTime};

use tammi_core::{Move, Side};
use tammi_store::{Error, Home};

use crate::{Exercise, Feedback, Judgement, Lesson, Progress, Puzzle, Review, Reviewer, Stage};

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

/// Takes a player through lessons, puzzles or their own mistakes. Its methods think, and write to disk, before they return.
#[derive(Debug)]
pub struct Course {
    material: Material,
    reviewer: Reviewer,
    /// Mistakes leave nothing to keep.
    home: Option<Home>,
    progress: Progress,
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
    /// If the player's progress cannot be read.
    pub fn lessons(from: Option<usize>, reviewer: Reviewer, home: &Home) -> Result<Self, Error> {
        let progress = Progress::load(home)?;
        let from = from.or(Lesson::all().iter().position(|lesson| !progress.has_finished(lesson)));
        let lessons = Lesson::all().iter().skip(from.unwrap_or(0));
        let steps =
            lessons.flat_map(|lesson| (0..lesson.steps().len()).map(move |step| (lesson, step)));
        Ok(Self::begin(Material::Lessons(steps.collect()), reviewer, Some(home), progress, Some(0)))
    }

    /// Puzzles, beginning with the one of index `first` if there is one. Missed ones come when they are due. Of the
    /// others, those with a difficulty come near the player's rating, and those without in order.
    ///
    /// # Errors
    /// If the player's progress cannot be read.
    pub fn puzzles(
        set: Vec<Puzzle>,
        first: Option<usize>,
        reviewer: Reviewer,
        home: &Home,
    ) -> Result<Self, Error> {
        Ok(Self::begin(Material::Puzzles(set), reviewer, Some(home), Progress::load(home)?, first))
    }

    /// The errors of one side in a game, or of both.
    pub fn mistakes(review: &Review, side: Option<Side>, reviewer: Reviewer) -> Self {
        let errors = review.errors().filter(|error| side.is_none_or(|side| error.side() == side));
        Self::begin(
            Material::Mistakes(errors.cloned().collect()),
            reviewer,
            None,
            Progress::default(),
            Some(0),
        )
    }

    fn begin(
        material: Material,
        reviewer: Reviewer,
        home: Option<&Home>,
        progress: Progress,
        first: Option<usize>,
    ) -> Self {
        let (home, passed_over) = (home.cloned(), HashSet::new());
        let mut course = Self {
            material,
            reviewer,
            home,
            progress,
            at: None,
            is_noted: false,
            passed_over,
            fault: None,
        };
        course.set(first.or_else(|| course.following()));
        course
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
        let takes = |it: &Exercise| it.stage() == Stage::Open && it.game().position().is_legal(mv);
        let Some((_, exercise)) = self.at.as_mut().filter(|(_, it)| takes(it)) else {
            return Feedback::Wrong(None);
        };
        let feedback = exercise.attempt(mv, &mut self.reviewer);
        match (&feedback, exercise.stage()) {
            (Feedback::Taken(_), Stage::Open) => {}
            (_, stage) => self.note(stage == Stage::Solved),
        }
        feedback
    }

    /// The move to play. A puzzle then counts as missed.
    pub fn hint(&mut self) -> Option<Move> {
        let hint = self.at.as_ref()?.1.hint(&mut self.reviewer);
        hint.inspect(|_| self.note(false))
    }

    /// Begins the exercise again.
    pub fn restart(&mut self) {
        let was_noted = self.is_noted;
        self.set(self.at.as_ref().map(|&(index, _)| index));
        self.is_noted = was_noted;
    }

    /// Goes on to the next exercise.
    pub fn advance(&mut self) {
        self.passed_over
            .extend(self.at.as_ref().filter(|_| !self.is_noted).map(|&(index, _)| index));
        self.set(self.following());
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
        (self.at, self.is_noted) = (index.zip(exercise), false);
        self.at.iter_mut().for_each(|(_, exercise)| exercise.begin(&mut self.reviewer));
    }

    fn following(&self) -> Option<usize> {
        let after = self.at.as_ref().map(|&(index, _)| index + 1);
        let Material::Puzzles(set) = &self.material else { return after };
        // From the current one on, and round to the start.
        let order = (0..set.len()).map(|step| (after.unwrap_or(0) + step) % set.len());
        let open = order.filter(|index| !self.passed_over.contains(index));
        let due =
            open.clone().filter_map(|index| Some((self.progress.due(&set[index])?, index))).min();
        if let Some((_, index)) = due.filter(|&(due, _)| due <= now()) {
            return Some(index);
        }
        let mut fresh: Vec<_> =
            open.filter(|&index| !self.progress.has_tried(&set[index])).collect();
        fresh.sort_by_key(|&index| {
            set[index].difficulty().map(|it| it.abs_diff(self.progress.rating()))
        });
        let choices = if set[*fresh.first()?].difficulty().is_some() { NEAREST } else { 1 };
        fastrand::choice(&fresh[..choices.min(fresh.len())]).copied()
    }

    fn note(&mut self, is_solved: bool) {
        let (Some(home), Some((index, _))) = (&self.home, &self.at) else { return };
        let saved = match &self.material {
            Material::Puzzles(set) if !std::mem::replace(&mut self.is_noted, true) => {
                self.progress.change(home, |progress| progress.note(&set[*index], is_solved, now()))
            }
            Material::Lessons(steps)
                if is_solved && steps[*index].1 + 1 == steps[*index].0.steps().len() =>
            {
                self.progress.change(home, |progress| progress.finish(steps[*index].0))
            }
            _ => return,
        };
        self.fault = saved.err();
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
