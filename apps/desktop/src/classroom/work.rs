//! What the classroom has done on other threads.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;
use tammi_ai::Stop;
use tammi_coach::{Course, Feedback, Miner, Puzzle, Review, Reviewer, Theme};
use tammi_core::{Move, Side};
use tammi_endgame::Tables;
use tammi_pdn::Reader;
use tammi_store::Home;
use tammi_text::{Text, say};

/// What is to be worked through.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// From this one, or from the first unfinished.
    Lessons(Option<usize>),
    Puzzles(Option<Theme>),
    /// Problems, or games to mine.
    Files(Vec<PathBuf>),
    Mistakes(Box<Review>, Option<Side>),
}

pub(super) enum Done {
    /// Another exercise is on.
    Began,
    Played(Move, Feedback),
    Hinted(Option<Move>),
}

/// How far mining has got, in words. Dropping this stops it.
#[derive(Default)]
pub(super) struct Mining {
    pub(super) stop: Stop,
    told: Arc<Mutex<Option<String>>>,
}

/// The miner's end of that.
pub(super) struct Watch(Stop, Box<dyn Fn(String) + Send>);

impl Mining {
    pub(super) fn watch(&self, ctx: &Context) -> Watch {
        let (told, ctx) = (self.told.clone(), ctx.clone());
        let tell = move |words| {
            *told.lock().unwrap_or_else(PoisonError::into_inner) = Some(words);
            ctx.request_repaint();
        };
        Watch(self.stop.clone(), Box::new(tell))
    }

    pub(super) fn told(&self) -> Option<String> {
        self.told.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Mining {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl Subject {
    /// The id of what to say when there is no more.
    pub(super) fn farewell(&self) -> &'static str {
        match self {
            Self::Lessons(_) => "coach-lessons-over",
            Self::Puzzles(_) | Self::Files(_) => "coach-puzzles-over",
            Self::Mistakes(..) => "coach-mistakes-over",
        }
    }

    pub(super) fn open(
        self,
        home: &Home,
        tables: Tables,
        text: Text,
        watch: &Watch,
    ) -> Result<Course, String> {
        let reviewer = Reviewer::new().tables(tables.clone());
        let set: Vec<_> = match self {
            Self::Lessons(from) => {
                return Course::lessons(from, reviewer, home)
                    .map_err(|error| text.store_error(&error));
            }
            Self::Mistakes(review, side) => return Ok(Course::mistakes(&review, side, reviewer)),
            Self::Puzzles(theme) => Puzzle::built_in()
                .into_iter()
                .filter(|it| theme.is_none() || it.theme() == theme)
                .collect(),
            Self::Files(paths) => {
                let read = |path: PathBuf| {
                    let (reader, refusal) = match File::open(&path) {
                        Ok(file) => (Some(Reader::new(file)), None),
                        Err(error) => (None, Some(Err(error))),
                    };
                    let entries = refusal.into_iter().chain(reader.into_iter().flatten());
                    entries.map(move |it| it.map_err(|error| tammi_store::Error::new(&path, error)))
                };
                let mut failure = Ok(());
                let entries = paths.into_iter().flat_map(read);
                let entries = entries.map_while(|it| {
                    it.map_err(|error| failure = Err(text.store_error(&error))).ok()
                });
                let records =
                    entries.filter_map(|entry| entry.final_position().map(|_| entry.into_record()));
                let miner = Miner::new()
                    .tables(tables)
                    .stop(watch.0.clone())
                    .at_most(Miner::ENOUGH_TO_PLAY);
                let tell = |games: usize, found: usize| {
                    watch.1(say!(text, "coach-mining", games, puzzles = found))
                };
                let puzzles = miner.gather(records, tell);
                failure.map(|()| puzzles)?
            }
        };
        if set.is_empty() {
            return Err(say!(text, "coach-no-puzzles"));
        }
        Course::puzzles(set, None, reviewer, home).map_err(|error| text.store_error(&error))
    }
}
