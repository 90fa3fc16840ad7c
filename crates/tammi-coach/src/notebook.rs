//! Analysis that stays.

use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};
use tammi_ai::Analysis;
use tammi_core::{Game, Move, Position, Side};
use tammi_store::{Document, Error, ErrorKind, Home};

/// A search of fewer positions is done again sooner than it is missed.
const WORTH_KEEPING: u64 = 2_000_000;
/// With more plies than this since a capture or a man's move, the 40-move rule may have shaped a result.
const QUIET: usize = 30;

/// The results of deep searches, by position. Each has a file in the folder `analysis`, so that finding one costs the same
/// however many there are, and damage stays in one.
#[derive(Clone, Debug)]
pub struct Notebook {
    folder: PathBuf,
}

/// A result from the [`Notebook`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kept {
    /// What was found, with the work that it took then.
    pub analysis: Analysis,
    /// The threads that searched.
    pub threads: usize,
}

#[derive(Serialize, Deserialize)]
struct Page {
    fen: Position,
    /// None is both deeper than another and has as many lines.
    searches: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    depth: u32,
    nodes: u64,
    milliseconds: u64,
    threads: usize,
    /// Each with its score in the engine's own units.
    lines: Vec<(i32, Vec<Move>)>,
}

impl Document for Page {
    const VERSION: u32 = 1;
}

impl Entry {
    fn outranks(&self, other: &Self) -> bool {
        self.depth >= other.depth
            && self.lines.len() >= other.lines.len()
            && (self.depth > other.depth || self.nodes >= other.nodes)
    }

    fn restore(mut self, position: Position, most_lines: usize) -> Option<Kept> {
        self.lines.truncate(most_lines.max(1));
        let is_legal =
            |moves: &[Move]| moves.iter().try_fold(position, |at, &mv| at.play(mv)).is_ok();
        let lines =
            Some(self.lines).filter(|lines| lines.iter().all(|(_, moves)| is_legal(moves)))?;
        let time = Duration::from_millis(self.milliseconds);
        let analysis = Analysis::restore(lines, self.depth, self.nodes, time)?;
        Some(Kept { analysis, threads: self.threads })
    }
}

impl Notebook {
    /// The user's own. Nothing is read yet.
    pub fn new(home: &Home) -> Self {
        Self { folder: home.data_dir().join("analysis") }
    }

    /// The deepest result for the position where a game stands, however it was reached, with this many lines or all that
    /// there are.
    ///
    /// # Errors
    /// Refuses a file that is newer or damaged.
    pub fn find(&self, game: &Game, lines: usize) -> Result<Option<Kept>, Error> {
        let (position, path) = (game.position(), self.path(&game.position()));
        let Some(page) = tammi_store::load::<Page>(&path)? else { return Ok(None) };
        let is_its = page.fen == position;
        let all: Option<Vec<_>> =
            page.searches.into_iter().map(|it| it.restore(position, lines)).collect();
        let damage =
            || Error::new(&path, ErrorKind::Damaged("its lines do not fit its position".into()));
        let all = all.filter(|_| is_its).ok_or_else(damage)?.into_iter();
        let fits = |it: &Kept| {
            it.analysis.lines().len() >= lines.min(position.count_moves())
                && is_free_of_history(game, &it.analysis)
        };
        Ok(all.filter(fits).max_by_key(|it| it.analysis.depth()))
    }

    /// Keeps the result of a search on so many threads, unless it was short or a better one is kept.
    ///
    /// # Errors
    /// Fails if the file cannot be written, and leaves one that is newer or damaged as it is.
    pub fn keep(&self, game: &Game, analysis: &Analysis, threads: usize) -> Result<(), Error> {
        if analysis.nodes() < WORTH_KEEPING || !is_free_of_history(game, analysis) {
            return Ok(());
        }
        let lines = analysis.lines().iter().map(|it| (it.score().raw(), it.moves().to_vec()));
        let entry = Entry {
            depth: analysis.depth(),
            nodes: analysis.nodes(),
            milliseconds: analysis.time().as_micros().div_ceil(1000).try_into().unwrap_or(u64::MAX),
            threads,
            lines: lines.collect(),
        };
        let (fen, path) = (game.position(), self.path(&game.position()));
        let mut searches =
            tammi_store::load::<Page>(&path)?.map(|it| it.searches).unwrap_or_default();
        if searches.iter().any(|old| old.outranks(&entry)) {
            return Ok(());
        }
        searches.retain(|old| !entry.outranks(old));
        searches.push(entry);
        tammi_store::save(path, &Page { fen, searches })
    }

    fn path(&self, position: &Position) -> PathBuf {
        let [black, white] = Side::BOTH.map(|side| position.pieces(side).bits());
        let (kings, turn) = (position.crowned().bits(), ['b', 'w'][position.turn().index()]);
        self.folder.join(format!("{turn}{black:08x}{white:08x}{kings:08x}.json"))
    }
}

/// Whether a result is true of the position, and not only of this way to it: no line goes back to where the game has been.
fn is_free_of_history(game: &Game, analysis: &Analysis) -> bool {
    let earlier = game.positions().iter().rev().skip(1).take(game.quiet_plies());
    let goes_back = |moves: &[Move]| {
        let mut steps = crate::tactics::steps(game.position(), moves);
        steps.any(|(at, mv)| earlier.clone().any(|it| *it == at.play_unchecked(mv)))
    };
    game.outcome().is_none()
        && game.quiet_plies() <= QUIET
        && !analysis.lines().iter().any(|it| goes_back(it.moves()))
}
