//! The idea of a puzzle.

use serde::{Deserialize, Serialize};
use tammi_core::{Direction, Move, Position};

use crate::tactics::Gain;

/// With this few pieces, anything without a name of its own is an ending.
const ENDING: usize = 6;

/// How a puzzle is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Theme {
    /// One piece is given for two, by force.
    TwoForOne,
    /// Any other forced exchange that gains.
    Shot,
    /// A king steps between two pieces.
    Breeches,
    /// One piece threatens two in some other way.
    Fork,
    /// A piece is attacked or shut in, and cannot be saved.
    Trap,
    /// The only way to win with few pieces left.
    Ending,
    /// There are several jumps, and only one is good.
    Jump,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Jump,
        Self::TwoForOne,
        Self::Shot,
        Self::Breeches,
        Self::Fork,
        Self::Trap,
        Self::Ending,
    ];

    /// Its name in records and flags.
    pub const fn key(self) -> &'static str {
        match self {
            Self::TwoForOne => "two-for-one",
            Self::Shot => "shot",
            Self::Breeches => "breeches",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::Ending => "ending",
            Self::Jump => "jump",
        }
    }

    /// The theme with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.key() == key)
    }

    pub(crate) fn of(position: Position, first: Move, gain: Option<Gain>) -> Self {
        let threats = position.play_unchecked(first).passed().legal_moves();
        let is_attacked = |direction: &Direction| {
            let landing =
                first.to().neighbour(*direction).and_then(|next| next.neighbour(*direction));
            threats.iter().any(|it| {
                it.is_capture() && it.from() == first.to() && Some(it.path()[1]) == landing
            })
        };
        let attacked: Vec<_> = Direction::ALL.into_iter().filter(is_attacked).collect();
        match gain {
            _ if first.is_capture() => Self::Jump,
            Some(Gain { takes: 2, gives: 1, is_forced: true, .. }) => Self::TwoForOne,
            Some(Gain { gives: 1.., is_forced: true, .. }) => Self::Shot,
            Some(Gain { plies: 3, .. })
                if attacked.iter().any(|it| attacked.contains(&it.opposite())) =>
            {
                Self::Breeches
            }
            Some(Gain { plies: 3, .. }) if attacked.len() > 1 => Self::Fork,
            _ if position.occupied().len() <= ENDING => Self::Ending,
            _ => Self::Trap,
        }
    }
}
