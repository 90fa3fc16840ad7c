//! Making a course, which may mean reading files and mining games, on another thread.

use std::fs::File;

use tammi_coach::{Course, Miner, Progress, Puzzle, Reviewer};
use tammi_pdn::{Reader, Record};
use tammi_play::Practice;
use tammi_store::{Error, History};
use tammi_text::{Text, say};

use crate::action::Subject;
use crate::cx::Cx;
use crate::host::Host;
use crate::task::{Task, Watch};

pub(super) struct Opening {
    /// It tells how far mining has got.
    pub(super) task: Task<Result<(Practice, Option<String>), String>, String>,
    /// Why there is no course, or what is wrong with the file of progress.
    pub(super) problem: Option<String>,
}

impl Opening {
    pub(super) fn start(cx: &Cx<'_>, subject: Subject) -> Self {
        let (host, text) = (cx.host.clone(), cx.text);
        let experience = cx.model.learners.current().experience();
        let task = cx.host.watch(move |watch| {
            let (progress, damage) = Progress::load_or_stand_in(&host.home);
            let subject = match subject {
                Subject::Lessons(None) => Subject::Lessons(progress.next_lesson(experience)),
                other => other,
            };
            Ok((open(subject, &host, text, watch)?, damage.map(|it| text.stood_in(&it))))
        });
        Self { task, problem: None }
    }

    /// What there is to practise, once.
    pub(super) fn take(&mut self) -> Option<Practice> {
        let (practice, damage) = self.task.take()?.map_err(|it| self.problem = Some(it)).ok()?;
        self.problem = damage;
        Some(practice)
    }
}

fn open(
    subject: Subject,
    host: &Host,
    text: Text,
    watch: &Watch<String>,
) -> Result<Practice, String> {
    let (reviewer, word) = (Reviewer::new(), |error: Error| text.store_error(&error));
    let mine = |miner: Miner, records: &mut dyn Iterator<Item = Record>| {
        let miner = miner.tables(host.tables.clone()).stop(watch.stop.clone());
        let tell =
            |games: usize, puzzles: usize| watch.tell(say!(text, "coach-mining", games, puzzles));
        miner.at_most(Miner::ENOUGH_TO_PLAY).gather(records, tell)
    };

    let set = match subject {
        Subject::Lessons(from) => {
            return Course::lessons(from, reviewer, &host.home).map(Practice::new).map_err(word);
        }
        Subject::Mistakes(review, side) => {
            return Ok(Practice::new(Course::mistakes(&review, side, reviewer)));
        }
        Subject::Recap(game, side) => return Ok(Practice::recap_of(game, side)),
        Subject::Puzzles(selection) => selection.filter(Puzzle::built_in()),
        Subject::Own(game) => {
            // Damage is named in the list of games.
            let all = game.is_none().then(|| History::new(&host.home).games(drop));
            let games = game.map(|game| *game).into_iter().chain(all.into_iter().flatten());
            mine(Miner::new().games_only(), &mut games.map(|game| game.record().clone()))
        }
        Subject::File(path) => {
            let file = File::open(&path).map_err(|error| word(Error::new(&path, error)))?;
            let entries = Reader::new(file).map_while(Result::ok);
            mine(
                Miner::new(),
                &mut entries.filter_map(|it| it.final_position().map(|_| it.into_record())),
            )
        }
    };
    if set.is_empty() {
        return Err(say!(text, "coach-no-puzzles"));
    }
    Course::puzzles(set, None, reviewer, &host.home).map(Practice::new).map_err(word)
}
