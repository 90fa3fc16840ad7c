//! `tammi learn`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use tammi_coach::{Course, Lesson, Reviewer};
use tammi_text::{Text, say};

use crate::{desk, input, tables::EngineTables};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The lesson to begin with [default: the first that you have not finished]
    #[arg(value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lesson: Option<u16>,
    /// List the lessons, and mark those that you have finished
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
    #[command(flatten)]
    pieces: desk::Pieces,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let home = input::home(text)?;
    let progress = input::progress(&home, text);
    if args.list {
        for (number, lesson) in (1..).zip(Lesson::all()) {
            let mark = if progress.has_finished(lesson) { 'x' } else { ' ' };
            writeln!(io::stdout(), "[{mark}] {number:>2}. {}", text.lesson(lesson))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let (from, count) = (args.lesson.map(|number| usize::from(number) - 1), Lesson::all().len());
    ensure!(from < Some(count), say!(text, "coach-no-such-lesson", count));
    let reviewer = Reviewer::new().tables(EngineTables::of_user().tables().clone());
    let course = Course::lessons(from, reviewer, &home)?;
    desk::run(course, args.pieces.set, text.language(), "coach-lessons-over")
}
