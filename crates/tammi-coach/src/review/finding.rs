//! Where a record says one thing and its position another.

use serde::{Deserialize, Serialize};
use tammi_core::{Move, Side};

use super::Claim;

/// What a [`Finding`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FindingKind {
    /// The game's result.
    Result,
    /// A variation in its notes.
    Variation,
}

impl FindingKind {
    /// Its name in JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Result => "result",
            Self::Variation => "variation",
        }
    }
}

/// A result or a note that the position belies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// What it is about.
    pub kind: FindingKind,
    /// The game's last ply, or the ply of the variation's first move, from 1.
    pub ply: usize,
    /// The number of the move at that ply, and who makes it.
    pub number: (usize, Side),
    /// The variation's moves.
    pub line: Vec<Move>,
    /// What the record says.
    pub claim: Claim,
    /// Who wins in fact. `None` if neither side does.
    pub winner: Option<Side>,
    /// Whether that is proved. Otherwise it is the engine's opinion.
    pub is_proved: bool,
    /// Where the line lets that win go: its own move, and the one that wins.
    pub correction: Option<(Move, Move)>,
}
