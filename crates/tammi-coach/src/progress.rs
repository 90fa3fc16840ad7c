//! What the player has learnt.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tammi_store::{Document, Error, Home};

use crate::{Experience, Lesson, Puzzle, Unit};

const FILE_NAME: &str = "progress.json";
const DAY: u64 = 24 * 60 * 60;
/// The seconds until a missed puzzle comes back, and then after each time that it is solved. A miss begins again.
const INTERVALS: [u64; 5] = [10 * 60, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/// The lessons that the player has finished, their puzzle rating, and when each missed puzzle comes back.
///
/// It is kept in `progress.json` in the [learner's folder](Home::own_dir). Times are seconds from the start of 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    lessons: BTreeSet<String>,
    rating: f32,
    rated_puzzles: u32,
    /// By FEN, which is the same in every set. One that need not come back has `null`.
    puzzles: BTreeMap<String, Option<Reminder>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Reminder {
    due: u64,
    solved_since: usize,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

impl Default for Progress {
    fn default() -> Self {
        Self { lessons: BTreeSet::new(), rating: 900.0, rated_puzzles: 0, puzzles: BTreeMap::new() }
    }
}

impl Progress {
    /// Reads it. With no file it is a newcomer's.
    ///
    /// # Errors
    /// Refuses a file that is newer or damaged.
    pub fn load(home: &Home) -> Result<Self, Error> {
        Ok(tammi_store::load(home.own_dir().join(FILE_NAME))?.unwrap_or_default())
    }

    /// Reads it, or if its file is newer or damaged the one that [stands in](tammi_store::load_or_stand_in) for that.
    pub fn load_or_stand_in(home: &Home) -> (Self, Option<Error>) {
        let (progress, _, damage) = tammi_store::load_or_stand_in(&home.own_dir().join(FILE_NAME));
        (progress, damage)
    }

    /// Makes a change to the file as it is now, which another window may have added to. If that fails, the change is
    /// made here only.
    pub(crate) fn change(&mut self, home: &Home, change: impl Fn(&mut Self)) -> Result<(), Error> {
        change(self);
        let (_, file, _) = tammi_store::load_or_stand_in::<Self>(&home.own_dir().join(FILE_NAME));
        *self = tammi_store::update(file, |stored: &mut Self| {
            change(stored);
            stored.clone()
        })?;
        Ok(())
    }

    /// Whether a lesson has been played to its end.
    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.key())
    }

    /// How many lessons have been played to their end.
    pub fn lessons_finished(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    /// The first lesson that is unfinished, passing over the rules for somebody who knows them.
    pub fn next_lesson(&self, experience: Option<Experience>) -> Option<usize> {
        let knows_rules = experience.is_some_and(|it| it != Experience::New);
        let is_wanted = |lesson: &Lesson| !(knows_rules && lesson.unit() == Unit::Rules);
        Lesson::all().iter().position(|lesson| is_wanted(lesson) && !self.has_finished(lesson))
    }

    /// Starts the rating where such a player is likely to be, unless puzzles have already moved it.
    pub fn start_as(&mut self, experience: Experience) {
        if self.rated_puzzles == 0 {
            self.rating = experience.first_rating();
        }
    }

    /// The player's rating, on the scale of the puzzles' difficulties.
    pub fn rating(&self) -> u16 {
        self.rating.round() as u16
    }

    /// Whether a puzzle has been tried.
    pub(crate) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains_key(&puzzle.position().to_string())
    }

    /// When a missed puzzle comes back.
    pub(crate) fn due(&self, puzzle: &Puzzle) -> Option<u64> {
        self.puzzles.get(&puzzle.position().to_string())?.map(|reminder| reminder.due)
    }

    pub(crate) fn finish(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.key().to_owned());
    }

    /// Notes a try at a puzzle. Only the first moves the rating.
    pub(crate) fn note(&mut self, puzzle: &Puzzle, is_solved: bool, now: u64) {
        if let Some(difficulty) = puzzle.difficulty().filter(|_| !self.has_tried(puzzle)) {
            let chance = 1.0 / (1.0 + 10_f32.powf((f32::from(difficulty) - self.rating) / 400.0));
            // The first few move it most, so that it soon finds its level.
            let step = 24.0 + 240.0 / (2.0 + self.rated_puzzles as f32);
            self.rating = (self.rating + step * (f32::from(is_solved) - chance)).max(100.0);
            self.rated_puzzles = self.rated_puzzles.saturating_add(1);
        }
        let reminder = self.puzzles.entry(puzzle.position().to_string()).or_default();
        let solved_since = match *reminder {
            _ if !is_solved => 0,
            Some(it) if it.due <= now => it.solved_since.saturating_add(1),
            // Solving it again early shows nothing.
            _ => return,
        };
        *reminder = INTERVALS
            .get(solved_since)
            .map(|wait| Reminder { due: now.saturating_add(*wait), solved_since });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_known() {
        let (puzzle, mut progress, mut now) = (&Puzzle::built_in()[0], Progress::default(), 0);
        progress.note(puzzle, false, now);
        progress.note(puzzle, true, 1);
        let mut waits = Vec::new();
        while let Some(due) = progress.due(puzzle) {
            waits.push(due - std::mem::replace(&mut now, due));
            progress.note(puzzle, true, now);
        }
        assert_eq!(waits, [600, DAY, 3 * DAY, 7 * DAY, 21 * DAY]);
    }

    #[test]
    fn progress_of_version_1_keeps_its_puzzles() {
        let folder = tempfile::tempdir().unwrap();
        let stored = include_str!("../tests/fixtures/progress-v1.json");
        std::fs::write(folder.path().join(FILE_NAME), stored).unwrap();
        let progress = Progress::load(&Home::at(folder.path())).unwrap();
        let mut dues: Vec<_> = progress.puzzles.values().map(|it| it.map(|it| it.due)).collect();
        dues.sort();
        assert_eq!(dues, [None, Some(1_800_000_000)]);
    }
}
