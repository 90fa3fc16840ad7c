//! Choosing what to build.

use std::num::NonZero;

use super::{known_before, slices};
use crate::{Error, MAX_PIECES, Material, Metric, folder::Id};

/// Which tables to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pieces: usize,
    distances: usize,
    pub(super) threads: Option<NonZero<usize>>,
}

impl Plan {
    /// The pieces of the set that is quick enough to make unasked.
    pub const BASIC_PIECES: usize = 4;

    /// The most pieces that distances can be built for: the solver keeps a score in a byte.
    pub const MAX_DISTANCE_PIECES: usize = 6;

    /// Win, loss or draw for up to this many pieces, and distances for up to five of them, on all cores.
    pub fn new(pieces: usize) -> Self {
        Self { pieces, distances: pieces.min(5), threads: None }
    }

    /// Distances, to the end and under the 40-move rule, for up to this many of the pieces.
    #[must_use]
    pub fn distances(self, pieces: usize) -> Self {
        Self { distances: pieces.min(self.pieces), ..self }
    }

    /// This many threads in place of one for each core.
    #[must_use]
    pub fn threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Roughly the most memory that the build takes, in bytes.
    pub fn memory(self) -> u64 {
        let need = |id: Id| {
            let class = slices::orient(id.material);
            let unpacked =
                |class: Material| (0..4).map(|group| class.ways(group) as u64).product::<u64>();
            let known: u64 = known_before(class).into_iter().map(unpacked).sum();
            // Distances change at about every other position, and a change takes eight bytes until it is coded.
            let runs = class.positions() * if id.metric == Metric::Outcome { 1 } else { 6 };
            // The rest is room to work in, and smaller classes that are kept unpacked.
            (slices::bytes(class) + known + runs) / 8 * 9
        };
        const PROGRAM: u64 = 32 << 20;
        PROGRAM + self.ids().into_iter().map(need).max().unwrap_or(0)
    }

    pub(super) fn check(self) -> Result<(), Error> {
        let limits = [(self.pieces, MAX_PIECES), (self.distances, Self::MAX_DISTANCE_PIECES)];
        match limits.into_iter().find(|(pieces, most)| pieces > most) {
            Some((pieces, most)) => Err(Error::TooManyPieces { pieces, most }),
            None => Ok(()),
        }
    }

    /// The plan's tables, each after all that it depends on.
    pub(crate) fn ids(self) -> Vec<Id> {
        let of = |metric| {
            let most = if metric == Metric::Outcome { self.pieces } else { self.distances };
            Material::up_to(most).into_iter().map(move |material| Id { material, metric })
        };
        let mut ids: Vec<_> = Metric::ALL.into_iter().flat_map(of).collect();
        ids.sort_by_key(|id| id.material.pieces());
        ids
    }
}
