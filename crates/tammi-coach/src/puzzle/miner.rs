//! Finding puzzles in games.

use std::collections::HashSet;

use rayon::prelude::*;
use tammi_ai::{Analysis, Engine, Limit, Search, Stop};
use tammi_core::{Game, Move, Position};
use tammi_endgame::Tables;
use tammi_pdn::Record;

use super::{Puzzle, Theme};
use crate::tactics::{fill_out, gain, steps};

/// The positions searched for a first look, and to confirm what it finds.
const GLANCE: u64 = 6_000;
const PROOF: u64 = 500_000;
/// In hundredths of a man: what the answer must reach, and what no other move may.
const WINNING: i32 = 100;
const NOT_WINNING: i32 = 25;
/// Where the defender has choices, a longer answer would be only one line among many.
const LONGEST_TRAP: usize = 5;
/// The longest answer that ends the game without first winning a piece.
const LONGEST_WIN: usize = 9;
/// How many games are shared among the threads at a time.
const BATCH: usize = 32;

/// Finds positions where exactly one move wins, and wins something that can be seen within a few moves.
///
/// It searches by node counts, so the same games and tables give the same puzzles.
#[derive(Clone, Debug, Default)]
pub struct Miner {
    tables: Option<Tables>,
    stop: Stop,
    most: Option<usize>,
    is_games_only: bool,
    nodes: Option<u64>,
}

impl Miner {
    /// As many as are worth waiting for, when they are to be played at once.
    pub const ENOUGH_TO_PLAY: usize = 30;

    /// With no tables and no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets these tables settle the endings.
    #[must_use]
    pub fn tables(self, tables: Tables) -> Self {
        Self { tables: Some(tables), ..self }
    }

    /// Gives what it has when this is stopped.
    #[must_use]
    pub fn stop(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Stops reading records once this many have been mined. Problems that are set already do not count.
    #[must_use]
    pub fn at_most(self, puzzles: usize) -> Self {
        Self { most: Some(puzzles), ..self }
    }

    /// Confirms each puzzle with a search of this many positions, in place of half a million.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Mines every record, as suits games that were played: one that began with few pieces is then no problem.
    #[must_use]
    pub fn games_only(self) -> Self {
        Self { is_games_only: true, ..self }
    }

    /// Takes the records that [are puzzles](Puzzle::from_record) as they are, and mines the others on all cores.
    /// `progress` hears how many records have been read and how many puzzles there are.
    pub fn gather(
        &self,
        records: impl IntoIterator<Item = Record>,
        mut progress: impl FnMut(usize, usize),
    ) -> Vec<Puzzle> {
        let (mut records, mut puzzles, mut seen) =
            (records.into_iter().fuse(), Vec::new(), HashSet::new());
        let (mut read, mut room) = (0, self.most.unwrap_or(usize::MAX));
        while room > 0 && !self.stop.is_stopped() {
            let batch: Vec<_> = records.by_ref().take(BATCH).collect();
            if batch.is_empty() {
                break;
            }
            let set: Vec<_> = batch
                .iter()
                .map(|it| Puzzle::from_record(it).filter(|_| !self.is_games_only))
                .collect();
            let games = batch.par_iter().zip(&set).filter(|(_, set)| set.is_none());
            let mined: Vec<_> =
                games.flat_map_iter(|(record, _)| self.mine(&record.game())).collect();
            let fresh: Vec<_> =
                mined.into_iter().filter(|it| seen.insert(it.position)).take(room).collect();
            (read, room) = (read + batch.len(), room - fresh.len());
            puzzles.extend(set.into_iter().flatten().chain(fresh));
            progress(read, puzzles.len());
        }
        puzzles
    }

    /// The puzzles of one game.
    pub fn mine(&self, game: &Game) -> Vec<Puzzle> {
        let (mut engine, mut puzzles) = (self.engine(), Vec::<Puzzle>::new());
        for &position in game.positions().iter().take_while(|_| !self.stop.is_stopped()) {
            // The rest of an answer is no new idea.
            let is_sequel = puzzles
                .last()
                .is_some_and(|it| steps(it.position, &it.solution).any(|(at, _)| at == position));
            if !is_sequel && !position.has_capture() && position.count_moves() >= 3 {
                puzzles.extend(examine(&mut engine, position, self.nodes));
            }
        }
        puzzles
    }

    /// The puzzle in one position, which may be a choice of jumps.
    pub fn examine(&self, position: Position) -> Option<Puzzle> {
        examine(&mut self.engine(), position, self.nodes)
    }

    fn engine(&self) -> Engine {
        let mut engine = Engine::new();
        engine.set_hash(2);
        engine.set_tables(self.tables.clone());
        engine
    }
}

fn has_one_win(analysis: &Analysis) -> bool {
    matches!(analysis.lines(), [best, next] if best.score().centimen() >= WINNING && next.score().centimen() <= NOT_WINNING)
}

fn examine(engine: &mut Engine, position: Position, nodes: Option<u64>) -> Option<Puzzle> {
    let (game, search) =
        (Game::from_position(position), |nodes| Search::new(Limit::nodes(nodes)).lines(2));
    if !has_one_win(&engine.search_with(&game, &search(GLANCE), |_| {})) {
        return None;
    }
    // With nothing remembered, the depth at which the answer comes says how hard it is to see.
    engine.clear();
    let mut unseen_at = 0;
    let analysis = engine.search_with(&game, &search(nodes.unwrap_or(PROOF)), |so_far| {
        unseen_at = if so_far.score().centimen() < WINNING { so_far.depth() } else { unseen_at };
    });
    let best = analysis.lines().first().filter(|_| has_one_win(&analysis))?;
    let line = fill_out(engine, position, best.moves());
    let gain = gain(position, &line, 0).filter(|it| it.is_forced || it.plies <= LONGEST_TRAP);
    let ends_game = (best.score().is_win() && line.len() <= LONGEST_WIN).then_some(line.len());
    let plies = gain.map(|it| it.plies).or(ends_game)?;
    // It ends on the solver's move.
    let solution = line[..plies - (plies + 1) % 2].to_vec();
    Some(Puzzle {
        title: None,
        position,
        winner: Some(position.turn()),
        theme: Some(Theme::of(position, solution[0], gain)),
        difficulty: Some(difficulty(position, &solution, unseen_at)),
        solution,
    })
}

/// More to choose from, more choices to get right, more to give away and further to look all make it harder.
fn difficulty(position: Position, solution: &[Move], unseen_at: u32) -> u16 {
    let choices =
        steps(position, solution).step_by(2).filter(|(at, _)| at.count_moves() > 1).count();
    let given: usize = solution.iter().skip(1).step_by(2).map(|mv| mv.captured().len()).sum();
    let points = 300
        + 25 * position.count_moves()
        + 140 * choices
        + 110 * given
        + 50 * unseen_at.min(12) as usize;
    points as u16
}
