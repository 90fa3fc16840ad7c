//! Slides, steps and the coach's remarks on them, in words.

use tammi_coach::{
    Caption, Feedback, Grade, Lesson, Moment, MomentKind, Progress, Reason, Theme, Topic, Unit,
    Warning,
};
use tammi_core::Move;
use tammi_play::{Practice, Remark};
use tammi_words::say;

use crate::{Text, learners::listed};

impl Text {
    /// The title of a part of the course.
    pub fn unit(&self, unit: Unit) -> String {
        self.get(&format!("unit-{}", unit.key()))
    }

    /// How many lessons are done.
    pub fn lessons_done(&self, progress: &Progress) -> String {
        say!(self, "course-done", done = progress.lessons_finished(), count = Lesson::all().len())
    }

    /// What a theme's puzzles ask for, as a sentence.
    pub fn theme_about(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}-about", theme.key()))
    }

    /// A grade's name, or a word for any.
    pub fn grade(&self, grade: Option<Grade>) -> String {
        self.get(&format!("grade-{}", grade.map_or("any", Grade::key)))
    }

    /// A heading for the slide or the exercise that is shown, and the words under it.
    pub fn page(&self, practice: &Practice) -> Option<(String, String)> {
        let (title, words) =
            match (practice.slide().map(|it| it.caption()), practice.course().current()) {
                (Some(Caption::Happened(moment)), _) => {
                    (self.moment_title(moment), self.happened(moment))
                }
                (Some(Caption::Instead(moment)), _) => {
                    (self.moment_title(moment), self.instead(moment))
                }
                (Some(Caption::Lesson(key, slide)), Some((Topic::Lesson(lesson, _), _))) => {
                    (self.lesson(lesson), self.get(&format!("lesson-{key}-show-{}", slide + 1)))
                }
                (_, Some((Topic::Lesson(lesson, _), _))) => {
                    (self.lesson(lesson), self.task(practice.course())?.1)
                }
                _ => self.task(practice.course())?,
            };
        Some(match practice.page() {
            Some((page, pages @ 2..)) => (format!("{title} ({page}/{pages})"), words),
            _ => (title, words),
        })
    }

    fn moment_title(&self, moment: &Moment) -> String {
        say!(self, "recap-move", number = moment.move_number)
    }

    fn happened(&self, moment: &Moment) -> String {
        let mv = moment.line[0];
        match moment.kind {
            MomentKind::Found(theme) => {
                say!(self, "recap-found", "move" = mv, theme = self.theme(theme))
            }
            MomentKind::Took(count) => say!(self, "recap-took", "move" = mv, count),
            MomentKind::Crowned => say!(self, "recap-crowned", "move" = mv),
            MomentKind::Saved => say!(self, "recap-saved", "move" = mv),
            MomentKind::Lost(Some(count)) => say!(self, "recap-lost", "move" = mv, count),
            MomentKind::Lost(None) => say!(self, "recap-lost-game", "move" = mv),
            MomentKind::Missed => say!(self, "recap-missed", "move" = mv),
            MomentKind::Slipped => say!(self, "recap-slipped", "move" = mv),
            _ => say!(self, "recap-safe", "move" = mv),
        }
    }

    fn instead(&self, moment: &Moment) -> String {
        let id = match moment.kind {
            MomentKind::Lost(_) => "recap-instead-safe",
            MomentKind::Missed => "recap-instead-wins",
            _ => "recap-instead-holds",
        };
        say!(self, id, "move" = moment.better[0])
    }

    /// What the coach says, unless it is nothing.
    pub fn remark(&self, practice: &Practice) -> Option<String> {
        let course = practice.course();
        Some(match practice.remark()? {
            &Remark::Tried(mv, Feedback::Wrong(Some(ref reason)))
                if let Some(words) = self.plainly(practice, mv, reason) =>
            {
                words
            }
            Remark::Tried(mv, feedback) if practice.has_failed() => {
                say!(self, "course-failed", outcome = self.feedback(course, *mv, feedback))
            }
            Remark::Tried(mv, feedback) => self.feedback(course, *mv, feedback),
            &Remark::Hint(hint) => self.hint(hint),
            Remark::NotShown => say!(self, "course-not-shown"),
            _ => return None,
        })
    }

    /// What is wrong with a move in a lesson or a puzzle, in words that a child knows.
    fn plainly(&self, practice: &Practice, mv: Move, reason: &Reason) -> Option<String> {
        let (topic, exercise) = practice.course().current()?;
        let loss = Warning::by_count(&exercise.game().position(), mv);
        let id = match (topic, reason) {
            (Topic::Mistake(_), _) => return None,
            _ if let Some((loss, count)) =
                loss.as_ref().and_then(|it| Some((it, it.pieces()?))) =>
            {
                return Some(say!(
                    self,
                    "course-loses-pieces",
                    "move" = mv,
                    count,
                    moves = listed(loss.line())
                ));
            }
            (_, Reason::WinToDraw) => "course-lets-draw",
            (_, Reason::WinToLoss | Reason::DrawToLoss | Reason::AllowsWin { .. }) => {
                "course-lets-win"
            }
            (Topic::Lesson(..), _) => "course-worse",
            _ => "coach-there-is-better",
        };
        Some(say!(self, id, "move" = mv))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    /// About what a child reads in one breath.
    const LONGEST_SENTENCE: usize = 14;
    /// What fits under a board in 24 rows, and over one on a phone.
    const LONGEST_PAGE: usize = 190;

    #[test]
    fn every_page_of_every_lesson_is_a_few_short_sentences() {
        let mut faults = Vec::new();
        for (lesson, &language) in
            Lesson::all().iter().flat_map(|it| Language::ALL.iter().map(move |l| (it, l)))
        {
            let slides = (1..=lesson.slides().len()).map(|n| format!("show-{n}"));
            let steps =
                (1..=lesson.steps().len()).flat_map(|n| [n.to_string(), format!("{n}-done")]);
            for page in slides.chain(steps) {
                let words = Text::new(language).get(&format!("lesson-{}-{page}", lesson.key()));
                let longest =
                    words.split(['.', '!', '?', ':']).map(|it| it.split_whitespace().count()).max();
                if longest > Some(LONGEST_SENTENCE) || words.chars().count() > LONGEST_PAGE {
                    faults.push(words);
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn every_theme_grade_and_unit_has_its_words() {
        let text = Text::new(Language::Finnish);
        for theme in Theme::ALL.iter().map(|it| it.key()) {
            assert!(
                text.has(&format!("theme-{theme}-about")) && text.has(&format!("idea-{theme}")),
                "{theme}"
            );
        }
        assert!(Grade::ALL.iter().all(|it| text.has(&format!("grade-{}", it.key()))));
        assert!(Unit::ALL.iter().all(|it| text.has(&format!("unit-{}", it.key()))));
    }
}
