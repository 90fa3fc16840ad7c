//! What a position holds for the side to move.

use tammi_core::{Move, Side};
use tammi_endgame::Verdict as Outcome;

/// Below this expected result a game counts as lost.
pub(crate) const LOST: f32 = 0.25;
/// From this one up, it is still to play for.
pub(super) const ALIVE: f32 = 0.4;

/// What is proven of a line, for the side that starts it.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) outcome: Outcome,
    /// Whether the tables cover the position that the line starts from.
    pub(super) is_in_tables: bool,
}

#[derive(Clone)]
pub(super) struct Outlook {
    pub(super) expected: f32,
    pub(super) line: Vec<Move>,
    pub(super) proof: Option<Proof>,
}

impl Outlook {
    /// No line is kept longer than any that is shown, so that a long game costs no more for each move.
    const LONGEST: usize = 40;

    pub(super) fn proven(outcome: Outcome, is_in_tables: bool, line: Vec<Move>) -> Self {
        let expected = match outcome {
            Outcome::Loss => 0.0,
            Outcome::Draw => 0.5,
            Outcome::Win => 1.0,
        };
        Self { expected, line, proof: Some(Proof { outcome, is_in_tables }) }
    }

    /// What the move that leads here holds for its player.
    pub(super) fn by(&self, mv: Move) -> Self {
        let line = [mv].into_iter().chain(self.line.iter().copied().take(Self::LONGEST)).collect();
        let proof = self.proof.map(|it| Proof { outcome: !it.outcome, is_in_tables: false });
        Self { expected: 1.0 - self.expected, line, proof }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.proof.map(|it| it.outcome)
    }
}

/// Turns a side's expected result into Black's, or Black's into that side's.
pub(super) fn as_for(side: Side, expected: f32) -> f32 {
    if side == Side::Black { expected } else { 1.0 - expected }
}
