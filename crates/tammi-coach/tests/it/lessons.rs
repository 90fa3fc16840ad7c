use tammi_coach::{Course, Feedback, Lesson, Progress, Reason, Stage, Topic};

use crate::{home, play, play_out, reviewer, stage};

fn lesson(key: &str) -> Option<usize> {
    Lesson::all().iter().position(|lesson| lesson.key() == key)
}

#[test]
fn every_lesson_can_be_played_through_and_is_then_remembered() {
    let (_folder, home) = home();
    let mut course = Course::lessons(None, reviewer(), &home).unwrap();
    while course.current().is_some() {
        assert_eq!(play_out(&mut course), Stage::Solved, "{:?}", course.current());
        course.advance();
    }
    let progress = Progress::load(&home).unwrap();
    assert!(Lesson::all().iter().all(|lesson| progress.has_finished(lesson)));
}

#[test]
fn a_wrong_move_is_not_played_and_the_next_sitting_goes_on_from_there() {
    let (_folder, home) = home();
    let mut course = Course::lessons(None, reviewer(), &home).unwrap();
    assert_eq!(play(&mut course, "9-13"), Feedback::Wrong(None));
    assert!(matches!(play(&mut course, "11-15"), Feedback::Taken(Some(_))));
    course.advance();
    play(&mut course, "9-13");
    let later = Course::lessons(None, reviewer(), &home).unwrap();
    assert!(
        matches!(later.current(), Some((Topic::Lesson(lesson, 0), _)) if lesson.key() == "steps")
    );
}

#[test]
fn an_ending_is_judged_by_the_tables() {
    let (_folder, home) = home();
    let mut course = Course::lessons(lesson("first-position"), reviewer(), &home).unwrap();
    assert_eq!(play(&mut course, "27-31"), Feedback::Wrong(Some(Reason::WinToDraw)));
    assert_eq!(stage(&course), Stage::Open);
}
