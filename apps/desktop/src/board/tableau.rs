//! Where every piece is at one instant, on the board, in the air or in a pile.

use tammi_core::{Piece, Position, Setup, Side, Square};
use tammi_diagram::{Geometry, Point};

/// The middle of the piles, in squares from the board's left edge.
pub(super) const PILE_X: f32 = 8.98;
/// The height of one piece in a pile.
pub(super) const PILE_STEP: f32 = 0.135;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub(crate) piece: Piece,
    pub(crate) at: Point,
    /// From 0 at rest to 1 at the top of a leap.
    pub(crate) lift: f32,
}

impl Sprite {
    pub(super) fn resting(piece: Piece, at: Point) -> Self {
        Self { piece, at, lift: 0.0 }
    }
}

/// The pieces, lowest first.
pub(crate) type Tableau = Vec<Sprite>;

/// The place of a side's captured piece, counted from the bottom of the pile at the captor's hand.
pub(super) fn pile_slot(geometry: Geometry, side: Side, index: usize) -> Point {
    let foot = if side == geometry.bottom() { 1.98 } else { 7.43 };
    Point::new(PILE_X, foot - PILE_STEP * index as f32)
}

pub(super) fn pile(geometry: Geometry, side: Side, count: usize) -> impl Iterator<Item = Sprite> {
    (0..count).map(move |index| Sprite::resting(Piece::man(side), pile_slot(geometry, side, index)))
}

/// The pieces on the board.
pub(crate) fn standing(geometry: Geometry, setup: &Setup) -> Tableau {
    let sprite = |square| Some(Sprite::resting(setup.piece_at(square)?, geometry.centre(square)));
    Square::all().filter_map(sprite).collect()
}

/// The pieces on the board and in the piles.
pub(super) fn at_rest(geometry: Geometry, position: &Position) -> Tableau {
    let mut tableau = standing(geometry, &Setup::from(*position));
    for side in Side::BOTH {
        tableau.extend(pile(geometry, side, position.pile(side)));
    }
    tableau
}

/// Takes out the top piece at a place.
pub(super) fn take(tableau: &mut Tableau, at: Point) -> Option<Piece> {
    let index = tableau.iter().rposition(|sprite| sprite.at == at)?;
    Some(tableau.remove(index).piece)
}

/// The squares that a path passes over, in order.
pub(super) fn jumped(path: &[Square]) -> impl Iterator<Item = Square> {
    path.windows(2).filter(|hop| hop[0].row().abs_diff(hop[1].row()) == 2).filter_map(|hop| {
        Square::at((hop[0].row() + hop[1].row()) / 2, (hop[0].column() + hop[1].column()) / 2)
    })
}
