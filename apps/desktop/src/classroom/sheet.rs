//! What the column says of the exercise. It outlasts the moments when the course is away thinking.

use tammi_coach::{Course, Lesson, Stage, Topic};
use tammi_text::Text;

pub(super) struct Sheet {
    pub(super) title: String,
    pub(super) task: String,
    pub(super) stage: Stage,
    pub(super) lesson: Option<&'static Lesson>,
    pub(super) rating: Option<String>,
}

impl Sheet {
    pub(super) fn of(course: &Course, text: Text) -> Option<Self> {
        let ((topic, exercise), (title, task)) = course.current().zip(text.task(course))?;
        let lesson = if let Topic::Lesson(lesson, _) = topic { Some(lesson) } else { None };
        let is_rated = matches!(topic, Topic::Puzzle(puzzle) if puzzle.difficulty().is_some());
        Some(Self {
            title,
            task,
            stage: exercise.stage(),
            lesson,
            rating: is_rated.then(|| text.rating(course)),
        })
    }
}
