//! Puzzles and problems, and their records.

mod miner;
mod selection;
mod theme;

use tammi_core::{Game, Move, Position, Side};
use tammi_pdn::{GameResult, Reader, Record};

use crate::{Aim, Exercise, combination::winning_moves, tactics::steps};
pub use miner::Miner;
pub use selection::{Grade, Selection};
pub use theme::Theme;

/// A set position with more pieces than this is the start of a game, as in the eleven-man ballot.
const MOST_PIECES_IN_A_PROBLEM: usize = 20;

/// A position to solve: a mined one with its answer, or a problem that is played out against the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    title: Option<String>,
    position: Position,
    /// `None` if the side to move is to draw.
    winner: Option<Side>,
    solution: Vec<Move>,
    theme: Option<Theme>,
    difficulty: Option<u16>,
}

impl Puzzle {
    /// Those that come with the crate, mined from Tammi's own games.
    pub fn built_in() -> Vec<Self> {
        let entries = Reader::new(include_bytes!("../../data/puzzles.pdn").as_slice()).flatten();
        entries.filter_map(|entry| Self::from_record(entry.record())).collect()
    }

    /// The puzzle or problem that a record sets; `None` if it is an ordinary game.
    ///
    /// A record with a `Difficulty` tag has its answer as its main line. In any other, the result says who is to win,
    /// or that the side to move is to draw. With no result the side to move is to win.
    pub fn from_record(record: &Record) -> Option<Self> {
        let (tags, position) = (record.tags(), record.start());
        let difficulty = tags
            .get("Difficulty")
            .and_then(|it| it.parse().ok())
            .filter(|_| record.main_line().next().is_some());
        if position.outcome().is_some()
            || difficulty.is_none() && position.occupied().len() > MOST_PIECES_IN_A_PROBLEM
        {
            return None;
        }
        let is_stated = difficulty.is_none() && tags.result() != GameResult::Unknown;
        Some(Self {
            title: tags.known("Event").map(str::to_owned),
            position,
            winner: if is_stated { tags.result().winner() } else { Some(position.turn()) },
            solution: difficulty.map_or(Vec::new(), |_| record.game().moves().to_vec()),
            theme: tags.get("Theme").and_then(Theme::from_key),
            difficulty,
        })
    }

    /// A record that [`from_record`](Self::from_record) reads back.
    pub fn to_record(&self) -> Record {
        let mut game = Game::from_position(self.position);
        self.solution.iter().for_each(|&mv| _ = game.push(mv));
        let mut record = Record::from_game(&game);
        let tags = record.tags_mut();
        self.title.iter().for_each(|title| tags.set("Event", title));
        tags.set_result(match self.winner {
            Some(Side::Black) => GameResult::BlackWins,
            Some(Side::White) => GameResult::WhiteWins,
            None => GameResult::Draw,
        });
        self.theme.iter().for_each(|theme| tags.set("Theme", theme.key()));
        self.difficulty
            .iter()
            .for_each(|difficulty| tags.set("Difficulty", difficulty.to_string()));
        record
    }

    /// What its collection calls it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Where it starts.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves of both sides; empty for a problem.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// Its idea.
    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// The rating of a player who would solve it half the time, as estimated from its features.
    pub fn difficulty(&self) -> Option<u16> {
        self.difficulty
    }

    /// Whether the answer is proved to be the only one: at each of the solver's turns, every other move has been
    /// played out as far as the answer goes, against every defence, and wins neither a piece nor the game.
    pub fn has_one_answer(&self) -> bool {
        let mut depth = self.solution.iter().filter(|mv| !mv.is_capture()).count();
        let mut lead = 0;
        !self.solution.is_empty()
            && steps(self.position, &self.solution).all(|(position, mv)| {
                let is_own = position.turn() == self.position.turn();
                let is_right = !is_own || winning_moves(&position, depth, -lead) == [mv];
                lead += mv.captured().len() as i32 * if is_own { 1 } else { -1 };
                depth -= usize::from(!mv.is_capture());
                is_right
            })
    }

    pub(crate) fn exercise(&self) -> Exercise {
        let aim = match self.winner {
            _ if !self.solution.is_empty() => Aim::Find,
            Some(_) => Aim::Win,
            None => Aim::Draw,
        };
        Exercise::new(
            self.position,
            self.winner.unwrap_or(self.position.turn()),
            aim,
            &self.solution,
        )
    }
}
