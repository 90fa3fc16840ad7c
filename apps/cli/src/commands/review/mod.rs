//! `tammi review`

mod json;
pub(crate) mod words;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tammi_ai::{Limit, Stop};
use tammi_coach::{Course, Review, Reviewer};
use tammi_core::Side;
use tammi_diagram::Style;
use tammi_library::Library;
use tammi_pdn::{Entry, Format, Record};
use tammi_store::{Content, ErrorKind, GameFile, is_same_file};
use tammi_term::{app::flags, paragraph};
use tammi_text::{Language, Text, say};

use crate::{
    arguments, desk, diagnostics, input, interrupt, output, report,
    sheet::{Form, Sheet},
    tables::EngineTables,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("games").required(true))]
pub(crate) struct Args {
    /// A file of PDN or JSON, or - for standard input
    #[arg(group = "games")]
    file: Option<PathBuf>,
    /// Your last game, from the terminal or the window
    #[arg(long, group = "games", conflicts_with = "game")]
    last: bool,
    /// Your own games, numbered as `tammi games` lists them
    #[arg(long, group = "games")]
    own: bool,
    /// Only this game of the file or the list [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// Search each move for this long, and errors and the turning point for longer, which is not repeatable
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
    /// The library whose games to compare with [default: your own]
    #[arg(long, value_name = "DB")]
    db: Option<PathBuf>,
    /// Write the games with the review in their notes, as PDN, .json or .html; it may be FILE itself
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write them in this format, whatever the name; without -o, in place of the report
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "in_place")]
    to: Option<Form>,
    /// Write the review into the notes of each game, where it is kept
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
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

impl Args {
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().or(self.to.map(|_| Path::new("-")))
    }
}

struct Run<'a> {
    args: &'a Args,
    text: &'a Text,
    reviewer: Reviewer,
    library: Option<Library>,
    stop: Stop,
    out: output::Stdout,
    /// Whether each game is saved where it came from, as soon as it is reviewed.
    is_in_place: bool,
    /// The file that was last saved to, and how far other programs have moved its games.
    home: Option<(GameFile, isize)>,
    sheet: Option<Sheet>,
    is_whole: bool,
    reviewed: usize,
    has_failed: bool,
    last: Option<Review>,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let remembered = input::analysis_settings(text).tables;
    let mut tables = EngineTables::chosen(args.endgame.as_deref(), remembered.as_deref(), text)?;
    let mut reviewer = Reviewer::new().tables(tables.tables().clone());
    if let Some(limit) = args.nodes.map(Limit::nodes).or(args.time.map(Limit::time)) {
        reviewer = reviewer.limit(limit);
    }
    if let Some(threads) = args.threads.or(args.time.map(|_| arguments::usual_threads())) {
        reviewer = reviewer.threads(threads);
    }
    let stop = if args.try_again.is_some() { Stop::new() } else { interrupt::stop() };
    let mut run = Run::new(args, reviewer.stop(stop.clone()), stop, text)?;
    match &args.file {
        Some(path) => run.file(path)?,
        None => run.own_games()?,
    }
    if let Some(sheet) = run.sheet.take() {
        sheet.finish(run.is_whole)?;
    }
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

impl<'a> Run<'a> {
    fn new(args: &'a Args, reviewer: Reviewer, stop: Stop, text: &'a Text) -> Result<Self> {
        let is_own_output = |out: &Path| {
            args.to.is_none()
                && out.is_file()
                && args.file.as_ref().is_some_and(|file| is_same_file(file, out))
        };
        let is_in_place = args.in_place || args.output.as_deref().is_some_and(is_own_output);
        let mut sheet = None;
        if is_in_place {
            output::format(args.file.as_deref(), text)?;
        } else if let Some(path) = args.output() {
            let page = Content::named_by(path).filter(|&content| content == Content::Page);
            let content = args
                .to
                .map(Form::content)
                .or(page)
                .unwrap_or(Content::Games(Format::for_path(path)));
            sheet = Some(Sheet::open(Some(path), content, &[], Style::default(), text)?);
        }
        let out = output::Stdout::default();
        Ok(Self {
            args,
            text,
            reviewer,
            library: input::library_if_sound(args.db.as_deref(), text)?,
            stop,
            out,
            is_in_place,
            home: None,
            sheet,
            is_whole: true,
            reviewed: 0,
            has_failed: false,
            last: None,
        })
    }

    fn chosen(&self) -> Option<usize> {
        let is_first = self.args.last || self.args.try_again.is_some();
        self.args.game.map(|number| number as usize).or(is_first.then_some(1))
    }

    fn own_games(&mut self) -> Result<()> {
        let mut games = input::own_games(self.chosen(), self.text)?.peekable();
        ensure!(games.peek().is_some(), say!(self.text, "games-none"));
        for (number, game) in games {
            let annotated = self.review(number, game.record(), (game.path(), game.index()))?;
            if let Some(sheet) = &mut self.sheet {
                sheet.write(annotated.as_ref().unwrap_or(game.record()))?;
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path) -> Result<()> {
        let chosen = self.chosen();
        let mut stream = Some(input::games(path, self.text));
        // Not every Windows file system can replace a file that is open, so there it is read first.
        let whole = stream.take_if(|_| cfg!(windows) && self.is_in_place);
        let read: Vec<_> = whole.into_iter().flatten().collect::<Result<_, _>>()?;
        for entry in read.into_iter().map(Ok).chain(stream.into_iter().flatten()) {
            let entry = entry?;
            if chosen.is_none_or(|number| number == entry.number()) {
                self.entry(path, &entry)?;
                if chosen.is_some() || self.stop.is_stopped() && self.sheet.is_none() {
                    return Ok(());
                }
            }
        }
        let missing = |number: usize| {
            say!(self.text, "review-no-such-game", file = path.to_string_lossy(), number)
        };
        chosen.map_or(Ok(()), |number| Err(anyhow!(missing(number))))
    }

    fn entry(&mut self, path: &Path, entry: &Entry) -> Result<()> {
        let (number, mut annotated) = (entry.number(), None);
        if let Some(error) = entry.error() {
            diagnostics::show(path, entry, self.text);
            self.has_failed = true;
            if self.args.json {
                self.print(&json::refused(
                    number,
                    &Text::new(Language::English).diagnostic(error),
                ))?;
            }
        } else {
            annotated = self.review(number, entry.record(), (path, number - 1))?;
        }
        match (&mut self.sheet, annotated) {
            (Some(sheet), Some(record)) => sheet.write(&record)?,
            (Some(sheet), None) => self.is_whole &= sheet.copy(entry)?,
            (None, _) => {}
        }
        Ok(())
    }

    /// Gives the game with the review in its notes, unless it is passed over.
    fn review(
        &mut self,
        number: usize,
        game: &Record,
        place: (&Path, usize),
    ) -> Result<Option<Record>> {
        let (args, text) = (self.args, self.text);
        // With nobody to read it, only a bad game further on could still matter.
        let is_unwanted = self.out.is_closed() && self.sheet.is_none() && !self.is_in_place;
        if is_unwanted || self.stop.is_stopped() || args.resume && Review::is_in(game) {
            return Ok(None);
        }
        let title = say!(text, "review-game", number);
        let bar = ProgressBar::new(game.main_line().count() as u64)
            .with_finish(ProgressFinish::AndClear)
            .with_style(ProgressStyle::with_template("{msg} {bar:24} {percent:>3}%")?)
            .with_message(title.clone());
        let review = self.reviewer.review(game, move |done| bar.set_position(done as u64));
        let Some(mut review) = review else { return Ok(None) };
        match self.library.as_ref().map(|library| library.departure(game)).transpose() {
            Ok(ply) => review.set_left_library(ply.flatten()),
            Err(error) => report::warning(text, &text.library_error(&error)),
        }
        let heading = words::heading(&title, game);
        self.print(&match args.json {
            true => json::reviewed(number, game, &review),
            false => paragraph(&format!("{heading}\n{}\n\n", words::report(&review, text))),
        })?;
        let mut annotated = game.clone();
        text.annotate(&review, &mut annotated);
        let saved = if self.is_in_place { self.save(place, game, &annotated) } else { Ok(()) };
        match saved {
            Err(error)
                if matches!(error.kind(), ErrorKind::Changed | ErrorKind::NoSuchGame { .. }) =>
            {
                report::warning(text, &say!(text, "games-not-annotated", number));
                self.has_failed = true;
            }
            saved => saved.map_err(|error| anyhow!(text.store_error(&error)))?,
        }
        (self.reviewed, self.last) = (self.reviewed + 1, Some(review));
        Ok(Some(annotated))
    }

    /// Replaces one game, if it is still the one that was reviewed, and no other byte of its file.
    fn save(
        &mut self,
        (path, index): (&Path, usize),
        old: &Record,
        new: &Record,
    ) -> Result<(), tammi_store::Error> {
        let (file, shift) = match &mut self.home {
            Some(home) if home.0.path() == path => home,
            home => home.insert((GameFile::open(path)?, 0)),
        };
        if file.load(index.saturating_add_signed(*shift))?.record() != old {
            return Err(tammi_store::Error::new(path, ErrorKind::Changed));
        }
        *shift = file.replace(new)?.cast_signed() - index.cast_signed();
        Ok(())
    }

    fn print(&mut self, lines: &str) -> Result<()> {
        let is_taken = self.args.output() == Some(Path::new("-"));
        Ok(if is_taken { Ok(()) } else { self.out.write_all(lines.as_bytes()) }?)
    }
}
