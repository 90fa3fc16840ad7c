//! A legal move, and the list of them.

use core::{
    array, fmt,
    iter::Take,
    ops::{Deref, DerefMut},
};

use crate::{Direction, Path, Square, SquareSet};

/// A whole turn: a step, or a jump over one piece or several. A [`Position`](crate::Position) makes them.
///
/// A move is its two ends and the pieces it takes, so going either way round a ring is the same move.
/// It prints with its full path: `11-15`, `2x11x18`. Its ordering is for maps and sets, and may change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    from: Square,
    to: Square,
    captured: SquareSet,
}

impl Move {
    #[inline]
    pub(crate) const fn new(from: Square, to: Square, captured: SquareSet) -> Self {
        Self { from, to, captured }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where it ends, which for a king that goes round a ring may be where it started.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> SquareSet {
        self.captured
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The start and every landing square. Round a ring it goes by the lower square numbers first.
    pub fn path(self) -> Path {
        let mut first = None;
        self.for_each_route(|route| {
            first.get_or_insert(*route);
        });
        first.expect("a generated move has a route")
    }

    /// Visits each way to make the move, lowest square numbers first. Only a ring has more than one.
    pub(crate) fn for_each_route(self, mut visit: impl FnMut(&Path)) {
        let start = Path::from(self.from);
        if self.is_capture() {
            follow_routes(start, self.captured, &mut visit);
        } else if let Some(step) = start.then(self.to) {
            visit(&step);
        }
    }
}

/// The captured pieces fix the hops, so a route is any order in which those hops join up.
fn follow_routes(so_far: Path, remaining: SquareSet, visit: &mut impl FnMut(&Path)) {
    if remaining.is_empty() {
        return visit(&so_far);
    }
    for (over, landing) in
        Direction::ALL.into_iter().filter_map(|direction| so_far.end().hop(direction))
    {
        if remaining.contains(over)
            && let Some(longer) = so_far.then(landing)
        {
            follow_routes(longer, remaining - over.into(), visit);
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().write(f, if self.is_capture() { 'x' } else { '-' })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Room for the moves of any valid position.
///
/// Steps: twelve pieces have at most four each. Jumps: a jumping piece stays within one of four lattices
/// of eight landing squares, and a test tries every way to fill a lattice. The most moves in each, added up, fit.
pub(crate) const CAPACITY: usize = 64;

/// The legal moves of a position, held without allocating. It dereferences to a slice.
#[derive(Clone)]
pub struct MoveList {
    moves: [Move; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline]
    pub(crate) const fn new() -> Self {
        let unused = Move::new(Square::from_index(0), Square::from_index(0), SquareSet::EMPTY);
        Self { moves: [unused; CAPACITY], len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, mv: Move) {
        self.moves[self.len] = mv;
        self.len += 1;
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.moves[..self.len]
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = IntoMoves;

    #[inline]
    fn into_iter(self) -> IntoMoves {
        IntoMoves(self.moves.into_iter().take(self.len))
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct IntoMoves(Take<array::IntoIter<Move, CAPACITY>>);

impl Iterator for IntoMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for IntoMoves {}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Position, Side};

    /// Every way to choose some of these squares.
    fn subsets(set: SquareSet) -> impl Iterator<Item = SquareSet> {
        let next = move |bits: &u32| (*bits != 0).then(|| (bits - 1) & set.bits());
        core::iter::successors(Some(set.bits()), next).map(SquareSet::from_bits)
    }

    /// A jump depends only on its lattice: who stands on the landing squares, and which squares between
    /// them hold an enemy. An enemy on a landing square only forbids the hops to it, as removing the pieces
    /// next to it would. So Black on the landing squares and White between them covers every case.
    #[test]
    fn the_list_holds_the_jumps_of_any_position() {
        let mut covered = SquareSet::EMPTY;
        let mut bound = 0;
        while let Some(seed) = (!covered).first() {
            let mut landings = SquareSet::from(seed);
            for _ in 0..4 {
                landings = Direction::ALL
                    .into_iter()
                    .fold(landings, |set, direction| set | set.leap(direction));
            }
            covered |= landings;
            let hops: Vec<_> = landings
                .iter()
                .flat_map(|square| Direction::ALL.map(|way| square.hop(way)))
                .collect();
            let between: SquareSet = hops.into_iter().flatten().map(|(over, _)| over).collect();

            let mut most = 0;
            for (black, white) in subsets(landings)
                .flat_map(|black| subsets(between).map(move |white| (black, white)))
            {
                for kings in subsets(black) {
                    if let Ok(position) =
                        Position::from_sets(Side::Black, black, white, kings | white)
                        && position.has_capture()
                    {
                        most = most.max(position.count_moves());
                    }
                }
            }
            assert!(most > 0);
            bound += most;
        }
        assert!(bound <= CAPACITY, "up to {bound} jumps");
    }
}
