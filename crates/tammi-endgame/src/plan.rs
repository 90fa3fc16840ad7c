//! Choosing what to build.

use std::num::NonZero;

use crate::{MAX_PIECES, error::Error, id::Id, material::Material, score::Metric, slices::Slice};

/// Which tables to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) pieces: usize,
    pub(crate) per_side: usize,
    distances: usize,
    is_sliced: bool,
    pub(crate) threads: Option<NonZero<usize>>,
    pub(crate) memory_limit: Option<u64>,
    pub(crate) only: Option<Slice>,
}

impl Plan {
    /// The pieces of the set that is quick enough to make unasked.
    pub const BASIC_PIECES: usize = 4;

    /// The most pieces that distances can be built for: the solver keeps a score in a byte.
    pub const MAX_DISTANCE_PIECES: usize = 6;

    /// The most pieces of a table that is one file.
    pub(crate) const MAX_WHOLE_PIECES: usize = 6;

    /// Win, loss or draw for up to this many pieces, and distances for up to five of them, on all cores.
    pub fn new(pieces: usize) -> Self {
        Self {
            pieces,
            per_side: MAX_PIECES,
            distances: pieces.min(5),
            is_sliced: false,
            threads: None,
            memory_limit: None,
            only: None,
        }
    }

    /// Only endings in which neither side has more than this many pieces.
    #[must_use]
    pub fn per_side(self, pieces: usize) -> Self {
        Self { per_side: pieces, ..self }
    }

    /// Distances, to the end and under the 40-move rule, for up to this many of the pieces.
    #[must_use]
    pub fn distances(self, pieces: usize) -> Self {
        Self { distances: pieces.min(self.pieces), ..self }
    }

    /// This many threads in place of one for each core. Fewer are used if memory is short.
    #[must_use]
    pub fn threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// At most this many bytes of memory, in place of three quarters of what is free.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: Some(bytes), ..self }
    }

    /// Outcomes in [slices](Slice), as a plan of seven pieces or more always has them. They are quicker to build
    /// and to probe, and larger. Endings with distances get their whole tables too.
    #[must_use]
    pub fn sliced(self) -> Self {
        Self { is_sliced: true, ..self }
    }

    /// This slice and nothing else. Those that it leads to must be there already.
    #[must_use]
    pub fn only(self, slice: Slice) -> Self {
        Self { only: Some(slice), ..self }
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        let limits = [(self.pieces, MAX_PIECES), (self.distances, Self::MAX_DISTANCE_PIECES)];
        match limits.into_iter().find(|(pieces, most)| pieces > most) {
            Some((pieces, most)) => Err(Error::TooManyPieces { pieces, most }),
            None => Ok(()),
        }
    }

    /// The same for fewer pieces.
    pub(crate) fn reduced(self, pieces: usize, per_side: usize) -> Self {
        Self { pieces, per_side, ..self }.distances(self.distances.min(pieces))
    }

    fn has_slices(self) -> bool {
        self.is_sliced || self.pieces > Self::MAX_WHOLE_PIECES
    }

    fn covers(self, material: Material) -> bool {
        material.pieces() <= self.pieces && material.larger_side() <= self.per_side
    }

    /// The plan's whole tables, each after all that it depends on.
    pub(crate) fn ids(self) -> Vec<Id> {
        let of = |metric| {
            let is_all = metric == Metric::Outcome && !self.has_slices();
            let classes = Material::up_to(if is_all { self.pieces } else { self.distances });
            let classes =
                classes.into_iter().filter(move |&it| self.covers(it) && self.only.is_none());
            classes.map(move |material| Id { material, metric })
        };
        let mut ids: Vec<_> = Metric::ALL.into_iter().flat_map(of).collect();
        ids.sort_by_key(|id| id.material.pieces());
        ids
    }

    /// Its slices, likewise.
    pub(crate) fn slices(self) -> Vec<Slice> {
        match self.only {
            None if self.has_slices() => {
                Slice::all().iter().copied().filter(|slice| self.covers(slice.material())).collect()
            }
            only => Vec::from_iter(only),
        }
    }
}
