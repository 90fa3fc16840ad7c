//! Puzzles and lessons, in words.

use tammi_coach::{Aim, Course, Feedback, Lesson, Stage, Theme, Topic};
use tammi_core::Move;
use tammi_words::say;

use crate::{Text, cited, printable};

impl Text {
    /// A lesson's title.
    pub fn lesson(&self, lesson: &Lesson) -> String {
        self.get(&format!("lesson-{}", lesson.key()))
    }

    /// A theme's name.
    pub fn theme(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}", theme.key()))
    }

    /// A heading for what a course is at, and what the player is to do there.
    pub fn task(&self, course: &Course) -> Option<(String, String)> {
        let (topic, exercise) = course.current()?;
        let side = [("side", exercise.side().into())];
        Some(match topic {
            Topic::Lesson(lesson, step) => {
                let of = lesson.steps().len();
                let steps = if of > 1 { format!(" ({}/{of})", step + 1) } else { String::new() };
                (
                    self.lesson(lesson) + &steps,
                    self.get(&format!("lesson-{}-{}", lesson.key(), step + 1)),
                )
            }
            Topic::Mistake(mistake) => (
                say!(self, "coach-try-again"),
                say!(self, "coach-improve", side = mistake.side(), "move" = cited(mistake)),
            ),
            Topic::Puzzle(puzzle) => {
                let rated = puzzle
                    .difficulty()
                    .map(|it| say!(self, "coach-puzzle", difficulty = it.to_string()));
                let title = rated.or(puzzle.title().map(|it| printable(it).into_owned()));
                let aim = match exercise.aim() {
                    Aim::Find => "coach-find",
                    Aim::Draw => "coach-draw",
                    _ => "coach-win",
                };
                (title.unwrap_or_else(|| say!(self, "coach-problem")), self.with(aim, &side))
            }
            _ => return None,
        })
    }

    /// What the coach says of the move that the player has just tried.
    pub fn feedback(&self, course: &Course, tried: Move, feedback: &Feedback) -> String {
        let (Some((topic, exercise)), tried) = (course.current(), ("move", tried.into())) else {
            return String::new();
        };
        match (feedback, exercise.stage(), topic) {
            // Naming what was missed would give the answer away.
            (Feedback::Wrong(Some(reason)), ..) if reason.is_a_miss() => {
                self.with("coach-there-is-better", &[tried])
            }
            (Feedback::Wrong(Some(reason)), ..) => {
                self.with("coach-wrong-because", &[tried, ("reason", self.reason(reason).into())])
            }
            (Feedback::Wrong(None), ..) => self.with("coach-wrong", &[tried]),
            (_, Stage::Open, _) => say!(self, "coach-go-on"),
            (_, Stage::Solved, Topic::Lesson(lesson, step)) => {
                self.get(&format!("lesson-{}-{}-done", lesson.key(), step + 1))
            }
            (_, Stage::Solved, Topic::Puzzle(puzzle)) => match puzzle.theme() {
                Some(theme) => {
                    say!(self, "coach-solved-theme", theme = self.theme(theme))
                }
                None => say!(self, "coach-solved"),
            },
            (_, Stage::Solved, _) => self.with("coach-improved", &[tried]),
            _ => exercise.game().outcome().map(|outcome| self.outcome(outcome)).unwrap_or_default(),
        }
    }

    /// The player's puzzle rating, as a sentence.
    pub fn rating(&self, course: &Course) -> String {
        say!(self, "coach-rating", rating = course.progress().rating().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn every_lesson_step_and_theme_has_its_words() {
        let steps = |it: &'static Lesson| {
            (1..=it.steps().len())
                .flat_map(|n| ["", "-done"].map(|end| format!("lesson-{}-{n}{end}", it.key())))
        };
        let titles = Lesson::all().iter().map(|lesson| format!("lesson-{}", lesson.key()));
        let themes = Theme::ALL.iter().map(|theme| format!("theme-{}", theme.key()));
        for id in Lesson::all().iter().flat_map(steps).chain(titles).chain(themes) {
            assert!(Text::new(Language::Finnish).has(&id), "{id}");
        }
    }
}
