//! A match: many pairs of games between two players.

mod error;
mod journal;
mod openings;
mod plan;
mod referee;
mod schedule;
mod sheet;
mod summary;
mod table;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, mpsc},
    thread,
};

pub use error::MatchError;
use journal::Journal;
pub use openings::Openings;
pub use plan::{Match, Shard};
pub use referee::{Adjudication, Effort};
use schedule::Schedule;
use sheet::{Pair, Terms};
pub use summary::Summary;
use table::Table;
use tammi_ai::Stop;
use tammi_endgame::Tables;
use tammi_pdn::Record;

use crate::{Pace, brain::lock, player::Kind};

impl Match {
    /// How many pairs fall to this shard.
    pub fn pairs_here(&self) -> u64 {
        self.shard.share_of(self.all_pairs())
    }

    /// Plays the match. `progress` is called with what the file held at the start, and after each pair.
    ///
    /// # Errors
    /// If a player cannot be started, the folder of tables has none, or the file belongs to another match or
    /// cannot be written. The pairs that were finished are in the file.
    pub fn play(&self, mut progress: impl FnMut(&Summary)) -> Result<Summary, MatchError> {
        self.check_paces()?;
        let draw_tables = self.draw_tables.as_deref().map(open_tables).transpose()?;
        let (terms, mut summary) = (Terms::of(self), Summary::default());
        let open = |path| Journal::open(path, &terms, &mut summary);
        let mut journal = self.output.as_deref().map(open).transpose()?;
        progress(&summary);
        let is_decided = |summary: &Summary| {
            self.sprt.and_then(|test| test.verdict(summary.results())).is_some()
        };
        if is_decided(&summary) {
            return Ok(summary);
        }
        let played = summary.clone();
        let numbers = self.shard.numbers(self.all_pairs()).filter(|&number| !played.has(number));
        self.play_pairs(numbers, &terms, draw_tables.as_ref(), |games| {
            journal.iter_mut().try_for_each(|journal| journal.append(games))?;
            summary.add(&Pair::read(games).expect("the tags were just written"));
            progress(&summary);
            Ok(!is_decided(&summary))
        })?;
        Ok(summary)
    }

    /// Reads the files of a match's shards, and gives their joint result. A pair that is in two of them counts
    /// once. With `output`, the pairs that it lacks are added to it.
    ///
    /// # Errors
    /// If a file cannot be read or written, or they are not all of one match.
    pub fn merge(files: &[PathBuf], output: Option<&Path>) -> Result<Summary, MatchError> {
        journal::merge(files, output)
    }

    fn check_paces(&self) -> Result<(), MatchError> {
        for (index, player) in self.players.iter().enumerate() {
            let is_counted = matches!(self.pace_of(index), Pace::Nodes(_) | Pace::Depth(_));
            if is_counted && matches!(player.kind, Kind::Library(_)) {
                return Err(MatchError::NeedsTime { player: player.to_string() });
            }
        }
        Ok(())
    }

    /// Shares the pairs among the tables, and hands each finished one to `take` until that gives `false`.
    fn play_pairs(
        &self,
        numbers: impl Iterator<Item = u64> + Send,
        terms: &Terms,
        draw_tables: Option<&Tables>,
        mut take: impl FnMut(&[Record; 2]) -> Result<bool, MatchError>,
    ) -> Result<(), MatchError> {
        let (numbers, schedule, stop) = (Mutex::new(numbers), Schedule::new(self), Stop::new());
        let next = || lock(&numbers).next();
        thread::scope(|scope| {
            // No table runs ahead of the file, so a kill loses only the pairs in play.
            let (sender, finished) = mpsc::sync_channel(1);
            for _ in 0..self.concurrency.max(1) {
                let (sender, mut table) =
                    (sender.clone(), Table::new(self, terms, &schedule, draw_tables, &stop));
                scope.spawn(move || {
                    while let Some(games) = next().and_then(|number| table.play(number).transpose())
                    {
                        if sender.send(games).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            let mut results = finished.into_iter().map(|games| take(&games?));
            let last = results.find(|go_on| !matches!(go_on, Ok(true)));
            stop.stop();
            last.transpose().map(drop)
        })
    }
}

fn open_tables(folder: &Path) -> Result<Tables, MatchError> {
    let tables = Some(Tables::open(folder)).filter(|tables| tables.pieces() > 0);
    tables.ok_or_else(|| MatchError::NoTables { path: folder.to_owned() })
}
