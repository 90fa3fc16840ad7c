//! Arrows on a board of characters, which has room for one in each corner of a square.

use tammi_core::{Direction, Path, Square, SquareSet};

/// The squares that an arrow leaves or crosses, for each of the [directions](Direction::ALL).
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrows([SquareSet; 4]);

impl Arrows {
    pub(crate) const NONE: Self = Self([SquareSet::EMPTY; 4]);

    pub(crate) fn leave(&self, square: Square, direction: Direction) -> bool {
        Direction::ALL
            .into_iter()
            .zip(self.0)
            .any(|(it, from)| it == direction && from.contains(square))
    }
}

impl FromIterator<Path> for Arrows {
    fn from_iter<Paths: IntoIterator<Item = Path>>(paths: Paths) -> Self {
        let mut arrows = Self::NONE;
        for path in paths {
            for (direction, squares) in Direction::ALL.into_iter().zip(&mut arrows.0) {
                for hop in path.windows(2) {
                    let ray = std::iter::successors(Some(hop[0]), |it| it.neighbour(direction));
                    let length = ray.clone().position(|square| square == hop[1]);
                    *squares |= ray.take(length.unwrap_or_default()).collect();
                }
            }
        }
        arrows
    }
}
