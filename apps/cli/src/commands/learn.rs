//! `tammi learn`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use tammi_coach::{Course, Lesson, Progress, Reviewer, Unit};
use tammi_term::Look;
use tammi_text::{Text, say};

use crate::{desk, input, pupil, pupil::Pupil, tables::EngineTables};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The lesson to begin with [default: the first that you have not finished]
    #[arg(value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lesson: Option<u16>,
    /// List the lessons, and mark those that you have finished and the next
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
    #[command(flatten)]
    pieces: desk::Pieces,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    if args.list {
        list(&input::progress(&input::home(text)?, text), text)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (from, count) = (args.lesson.map(|number| usize::from(number) - 1), Lesson::all().len());
    ensure!(from < Some(count), say!(text, "coach-no-such-lesson", count));
    Pupil::load(text).greet()?;
    take(from, args.pieces.set, text)
}

/// Takes the lessons from the one of this index, or else from the learner's next.
pub(super) fn take(from: Option<usize>, look: Look, text: &Text) -> Result<ExitCode> {
    let home = input::home(text)?;
    let next = input::progress(&home, text).next_lesson(pupil::at_keyboard().experience());
    let reviewer = Reviewer::new().tables(EngineTables::of_user().tables().clone());
    let course = Course::lessons(from.or(next), reviewer, &home)?;
    desk::run(course, look, text.language(), "coach-lessons-over")
}

fn list(progress: &Progress, text: &Text) -> io::Result<()> {
    let (mut out, next) = (io::stdout(), progress.next_lesson(pupil::at_keyboard().experience()));
    for &unit in Unit::ALL {
        writeln!(out, "{}", text.unit(unit))?;
        for (index, lesson) in unit.lessons() {
            let mark = if progress.has_finished(lesson) { 'x' } else { ' ' };
            let pointer =
                (Some(index) == next).then(|| format!("  <- {}", say!(text, "course-next")));
            writeln!(
                out,
                "[{mark}] {:>2}. {}{}",
                index + 1,
                text.lesson(lesson),
                pointer.unwrap_or_default()
            )?;
        }
    }
    writeln!(out, "{}", text.lessons_done(progress))
}
