//! `tammi review`

mod json;
pub(crate) mod words;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tammi_ai::{Limit, Stop};
use tammi_coach::{Course, Review, Reviewer};
use tammi_core::Side;
use tammi_diagram::{Page, Style};
use tammi_pdn::{Entry, Format, Record, Writer};
use tammi_term::{app::flags, paragraph};
use tammi_text::{Language, Text, say};

use crate::{arguments, desk, diagnostics, input, interrupt, output, tables::EngineTables};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of PDN or JSON, or - for standard input
    file: PathBuf,
    /// Only this game of the file [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Search each move for this long, and an error up to three times, which is not repeatable
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Search this many positions for each move, on one thread [default: 250000]
    #[arg(long, value_name = "N", conflicts_with_all = ["time", "threads"], value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many threads to search with [default: 1, or with --time up to 4]
    #[arg(long, value_name = "N", value_parser = arguments::threads())]
    threads: Option<usize>,
    /// The folder of endgame tables [default: your own]
    #[arg(long, value_name = "DIR")]
    endgame: Option<PathBuf>,
    /// Write the games with the review in their notes, as PDN, .json or .html; it may be FILE itself
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Pass over the games that have a review in their notes, to go on after a stop
    #[arg(long)]
    resume: bool,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Afterwards, go back to before each error of the first game, or of one side, and try again
    #[arg(long = "try", value_name = "SIDE", value_parser = flags::side(), conflicts_with = "json")]
    try_again: Option<Option<Side>>,
    #[command(flatten)]
    pieces: desk::Pieces,
}

struct Run<'a> {
    args: &'a Args,
    text: &'a Text,
    reviewer: Reviewer,
    stop: Stop,
    /// Whether the output takes the input's place, and so must have every game.
    is_in_place: bool,
    reviewed: usize,
    has_failed: bool,
    last: Option<Review>,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let mut tables = match &args.endgame {
        Some(folder) => EngineTables::in_folder(folder, text)?,
        None => EngineTables::of_user(),
    };
    let mut reviewer = Reviewer::new().tables(tables.tables().clone());
    if let Some(limit) = args.nodes.map(Limit::nodes).or(args.time.map(Limit::time)) {
        reviewer = reviewer.limit(limit);
    }
    if let Some(threads) = args.threads.or(args.time.map(|_| arguments::usual_threads())) {
        reviewer = reviewer.threads(threads);
    }
    let stop = if args.try_again.is_some() { Stop::new() } else { interrupt::stop() };
    let is_in_place = args.output.as_deref().is_some_and(|out| input::is_same(&args.file, out));
    let reviewer = reviewer.stop(stop.clone());
    let mut run =
        Run { args, text, reviewer, stop, is_in_place, reviewed: 0, has_failed: false, last: None };
    run.write()?;
    tables.report_faults(text);
    if run.stop.is_stopped() {
        output::note(&say!(text, "review-stopped", count = run.reviewed));
    }
    match args.try_again.zip(run.last) {
        Some((side, review)) => {
            desk::pause(text)?;
            let course = Course::mistakes(&review, side, run.reviewer);
            desk::run(course, args.pieces.set, text.language(), "coach-mistakes-over")
        }
        None if run.has_failed || run.stop.is_stopped() => Ok(ExitCode::FAILURE),
        None => Ok(ExitCode::SUCCESS),
    }
}

impl Run<'_> {
    fn write(&mut self) -> Result<()> {
        let (Some(path), text) = (self.args.output.as_deref(), self.text) else {
            return self.each_game(|_, _| Ok(true));
        };
        let is_page = output::names_a_page(path);
        if is_page && self.is_in_place {
            bail!(say!(text, "convert-over-input", file = path.to_string_lossy()));
        }
        output::to(Some(path), text, |out| {
            if is_page {
                let mut page = Page::new(out, Style::default(), text.page_wording());
                self.each_game(|entry, record| match entry.error() {
                    Some(_) => Ok(false),
                    None => page.write(record.unwrap_or(entry.record())).map(|()| true),
                })?;
                page.finish()?;
            } else {
                let mut writer = Writer::new(out, Format::for_path(path));
                self.each_game(|entry, record| match record {
                    Some(record) => writer.write(record).map(|()| true),
                    None => writer.copy(entry),
                })?;
                writer.finish()?;
            }
            Ok(())
        })
    }

    /// `write` gets each game that belongs in the output, with its annotated record if it has one, and says whether it could.
    fn each_game(
        &mut self,
        mut write: impl FnMut(&Entry, Option<&Record>) -> io::Result<bool>,
    ) -> Result<()> {
        let (args, text) = (self.args, self.text);
        let chosen = args.game.or(args.try_again.and(Some(1))).map(|number| number as usize);
        let (file, mut is_found) = (args.file.to_string_lossy(), false);
        for entry in input::games(&args.file, text) {
            let entry = entry?;
            let is_chosen = chosen.is_none_or(|number| number == entry.number());
            let record = if is_chosen { self.review(&entry)? } else { None };
            let is_written = (is_chosen || self.is_in_place) && write(&entry, record.as_ref())?;
            if self.is_in_place && !is_written {
                bail!(say!(text, "convert-not-written", file));
            }
            is_found |= is_chosen;
            let has_no_more_use =
                is_chosen && chosen.is_some() || self.stop.is_stopped() && args.output.is_none();
            if has_no_more_use && !self.is_in_place {
                break;
            }
        }
        let missing = || say!(text, "review-no-such-game", file, number = chosen.unwrap_or(1));
        is_found.then_some(()).with_context(missing)
    }

    fn review(&mut self, entry: &Entry) -> Result<Option<Record>> {
        let (args, text) = (self.args, self.text);
        if self.stop.is_stopped() || args.resume && Review::is_in(entry.record()) {
            return Ok(None);
        }
        let title = say!(text, "review-game", number = entry.number());
        if let Some(error) = entry.error() {
            diagnostics::show(&args.file, entry, text);
            self.has_failed = true;
            if args.json {
                self.print(&json::refused(
                    entry.number(),
                    &Text::new(Language::English).diagnostic(error),
                ))?;
            }
            return Ok(None);
        }
        let bar = ProgressBar::new(entry.record().main_line().count() as u64)
            .with_finish(ProgressFinish::AndClear);
        let bar = bar
            .with_style(ProgressStyle::with_template("{msg} {bar:24} {percent:>3}%")?)
            .with_message(title.clone());
        let review =
            self.reviewer.review(entry.record(), move |done| bar.set_position(done as u64));
        let Some(review) = review else { return Ok(None) };
        let heading = words::heading(&title, entry.record());
        self.print(&match args.json {
            true => json::reviewed(entry.number(), entry.record(), &review),
            false => paragraph(&format!("{heading}\n{}\n\n", words::report(&review, text))),
        })?;
        let mut record = entry.record().clone();
        text.annotate(&review, &mut record);
        (self.reviewed, self.last) = (self.reviewed + 1, Some(review));
        Ok(Some(record))
    }

    /// With an output file, a reader that has gone away is no reason to lose the work.
    fn print(&self, lines: &str) -> io::Result<()> {
        match self.args.output.as_deref() {
            Some(path) if path.as_os_str() == "-" => Ok(()),
            Some(_) => io::stdout().write_all(lines.as_bytes()).or(Ok(())),
            None => io::stdout().write_all(lines.as_bytes()),
        }
    }
}
