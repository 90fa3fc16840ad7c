//! A match: many pairs of games between two players.

mod error;
mod journal;
mod openings;
mod referee;
mod schedule;
mod sheet;
mod summary;
mod table;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

pub use error::MatchError;
use journal::Journal;
pub use openings::Openings;
pub use referee::Adjudication;
use schedule::Schedule;
pub use schedule::Shard;
use sheet::{Pair, Terms};
pub use summary::{Effort, Summary};
use table::Table;
use tammi_ai::Stop;
use tammi_pdn::Record;

use crate::{Pace, Player, Sprt, brain::lock, player::Kind};

/// A match to be played. Make one with [`Match::new`], and change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// Results are given for the first.
    pub players: [Player; 2],
    /// The limit for a player that has none of its own.
    pub pace: Pace,
    /// Each is played twice, with the colours swapped. They are shuffled, and repeated when they run out.
    pub openings: Openings,
    /// How many plies chosen by lot are added to each opening, so that a repeated deck gives new games.
    pub random_plies: u8,
    /// Decides the order of the openings, the random plies and the luck of the lower levels.
    pub seed: u64,
    /// How many pairs of games, over all shards. By default, one for each opening.
    pub pairs: Option<u64>,
    /// The part of the match that is played here.
    pub shard: Shard,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Ends the match when it has a verdict.
    pub sprt: Option<Sprt>,
    /// Ends level games early.
    pub adjudication: Option<Adjudication>,
    /// How late an outside engine may be before it counts as hung.
    pub patience: Duration,
    /// The PDN file that the games are added to. The pairs that it already holds are not played again.
    pub output: Option<PathBuf>,
}

impl Match {
    /// The three-move deck in both colours, one game at a time. Books and endgame tables are off unless a
    /// player asks for them.
    pub fn new(first: Player, second: Player, pace: Pace) -> Self {
        Self {
            players: [first, second],
            pace,
            openings: Openings::default(),
            random_plies: 0,
            seed: 0,
            pairs: None,
            shard: Shard::default(),
            concurrency: 1,
            sprt: None,
            adjudication: None,
            patience: Duration::from_secs(60),
            output: None,
        }
    }

    /// How many pairs fall to this shard.
    pub fn pairs_here(&self) -> u64 {
        self.shard.share_of(self.all_pairs())
    }

    /// Plays the match. `progress` is called with what the file held at the start, and after each pair.
    ///
    /// # Errors
    /// If a player cannot be started, or the file belongs to another match or cannot be written.
    /// The pairs that were finished are in the file.
    pub fn play(&self, mut progress: impl FnMut(&Summary)) -> Result<Summary, MatchError> {
        self.check_paces()?;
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
        self.play_pairs(numbers, &terms, |games| {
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

    fn all_pairs(&self) -> u64 {
        self.pairs.unwrap_or(self.openings.games().len() as u64)
    }

    fn pace_of(&self, player: usize) -> Pace {
        self.players[player].pace.unwrap_or(self.pace)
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
        mut take: impl FnMut(&[Record; 2]) -> Result<bool, MatchError>,
    ) -> Result<(), MatchError> {
        let (numbers, schedule, stop) = (Mutex::new(numbers), Schedule::new(self), Stop::new());
        let next = || lock(&numbers).next();
        thread::scope(|scope| {
            // No table runs ahead of the file, so a kill loses only the pairs in play.
            let (sender, finished) = mpsc::sync_channel(1);
            for _ in 0..self.concurrency.max(1) {
                let (sender, mut table) =
                    (sender.clone(), Table::new(self, terms, &schedule, &stop));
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
