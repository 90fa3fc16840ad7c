//! A solution as a plain value, which can cross to another thread or from a web worker.

use serde::{Deserialize, Serialize};
use tammi_ai::{Solution, Step};
use tammi_core::{Move, Position, Side};
use tammi_endgame::Verdict;

/// What the solver has found in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    position: Position,
    is_proved: bool,
    centimen: i32,
    line: Vec<(Move, Need)>,
    second_solutions: Vec<Move>,
    not_ruled_out: Vec<Move>,
}

/// Whether a move of a solution had to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Need {
    /// There was no choice, or another move may do as well.
    Ordinary,
    /// A search finds every other move worse.
    SeemsOnly,
    /// Every other move is proved worse.
    Only,
}

impl Solved {
    /// The solution of this position.
    pub fn new(position: Position, solution: &Solution) -> Self {
        let need = |step: &Step| match step {
            _ if step.is_only() => Need::Only,
            _ if step.seems_only() => Need::SeemsOnly,
            _ => Need::Ordinary,
        };
        Self {
            position,
            is_proved: solution.outcome().is_some(),
            centimen: solution.score().centimen(),
            line: solution.steps().iter().map(|step| (step.mv(), need(step))).collect(),
            second_solutions: solution.second_solutions().to_vec(),
            not_ruled_out: solution
                .steps()
                .first()
                .map_or(Vec::new(), |it| it.unsettled().to_vec()),
        }
    }

    /// The position that was solved.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The result for the side to move, if it is proved.
    pub fn outcome(&self) -> Option<Verdict> {
        self.is_proved.then_some(match self.centimen {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        })
    }

    /// The side that wins or seems to stand better, and by how many hundredths of a man.
    pub fn lead(&self) -> (Side, u32) {
        let turn = self.position.turn();
        (if self.centimen < 0 { !turn } else { turn }, self.centimen.unsigned_abs())
    }

    /// The main line.
    pub fn line(&self) -> &[(Move, Need)] {
        &self.line
    }

    /// Its moves alone.
    pub fn moves(&self) -> Vec<Move> {
        self.line.iter().map(|&(mv, _)| mv).collect()
    }

    /// The other first moves that are proved to be as good.
    pub fn second_solutions(&self) -> &[Move] {
        &self.second_solutions
    }

    /// Those that are proved neither as good nor worse.
    pub fn not_ruled_out(&self) -> &[Move] {
        &self.not_ruled_out
    }
}
