//! Where the pieces stand, in the groups that tables are indexed by.

use tammi_core::{Position, Side, SquareSet};

use crate::Material;

/// The squares of each of the four groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement(pub(crate) [u32; 4]);

impl Placement {
    /// The pieces as they stand.
    #[inline(always)]
    pub(crate) fn of(position: &Position) -> Self {
        let group = |side| [position.men(side).bits(), position.kings(side).bits()];
        let ([a, b], [c, d]) = (group(Side::Black), group(Side::White));
        Self([a, b, c, d])
    }

    /// The pieces as a table has them: turned round if need be, so that Black is to move.
    #[inline(always)]
    pub(crate) fn for_table(position: &Position) -> Self {
        let placement = Self::of(position);
        if position.turn() == Side::Black { placement } else { placement.flipped() }
    }

    #[inline(always)]
    pub(crate) fn flipped(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([c.reverse_bits(), d.reverse_bits(), a.reverse_bits(), b.reverse_bits()])
    }

    #[inline(always)]
    pub(crate) fn material(self) -> Option<Material> {
        Material::new(self.0.map(|bits| bits.count_ones() as u8))
    }

    #[inline(always)]
    pub(crate) fn occupied(self) -> u32 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// Whether no two pieces share a square.
    #[inline(always)]
    pub(crate) fn is_possible(self) -> bool {
        self.0.iter().map(|&bits| u64::from(bits)).sum::<u64>() == u64::from(self.occupied())
    }

    /// The position, unless two pieces share a square.
    #[inline(always)]
    pub(crate) fn position(self, turn: Side) -> Option<Position> {
        if !self.is_possible() {
            return None;
        }
        let [a, b, c, d] = self.0.map(SquareSet::from_bits);
        Position::from_sets(turn, a | b, c | d, b | d).ok()
    }
}
