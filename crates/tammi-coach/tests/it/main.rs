//! The coach, with searches counted in nodes so that every run is the same.

mod claims;
mod help;
mod learners;
mod lessons;
mod preparation;
mod puzzles;
mod repertoire;
mod review;

use std::sync::LazyLock;

use tammi_ai::Limit;
use tammi_coach::{Course, Feedback, Reviewer, Stage};
use tammi_endgame::Tables;
use tammi_pdn::{Reader, Record};
use tammi_store::Home;
use tempfile::TempDir;

fn tables() -> Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::in_memory);
    TABLES.clone()
}

fn reviewer() -> Reviewer {
    Reviewer::new().threads(1).limit(Limit::nodes(20_000)).tables(tables())
}

fn record(pdn: &str) -> Record {
    let entry = Reader::new(pdn.as_bytes()).next().unwrap().unwrap();
    assert_eq!(entry.error(), None);
    entry.into_record()
}

fn home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn stage(course: &Course) -> Stage {
    course.current().unwrap().1.stage()
}

fn play(course: &mut Course, text: &str) -> Feedback {
    course.play(course.current().unwrap().1.game().position().parse_move(text).unwrap())
}

/// Plays the hints until the exercise is over.
fn play_out(course: &mut Course) -> Stage {
    while let Some(mv) = course.hint() {
        assert!(matches!(course.play(mv), Feedback::Taken(_)), "{mv} in {:?}", course.current());
    }
    stage(course)
}
