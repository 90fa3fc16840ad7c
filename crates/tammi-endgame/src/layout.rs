//! The order in which a table lists its positions.

use crate::{
    combinations::wind,
    material::{self, Material},
    placement::Placement,
};

/// An index over one class. Each group of like pieces is one digit, numbered as if the board were otherwise
/// empty. That leaves gaps where pieces would share a square, but gaps cost next to nothing once runs are
/// coded, and the index is quick to work out.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    material: Material,
    order: [u8; 4],
    strides: [u64; 4],
    len: u64,
}

impl Layout {
    /// The layout whose groups come in this order, from the slowest digit to the fastest.
    pub(crate) fn new(material: Material, order: [u8; 4]) -> Option<Self> {
        let (mut strides, mut len) = ([0; 4], 1);
        for group in order.into_iter().rev().map(usize::from) {
            *strides.get_mut(group).filter(|stride| **stride == 0)? = len;
            len *= material.ways(group) as u64;
        }
        Some(Self { material, order, strides, len })
    }

    /// Every layout of a class that differs from the others. Empty groups are put first, out of the way.
    pub(crate) fn all(material: Material) -> Vec<Self> {
        let orders = (0..=u8::MAX).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
        let key = |&group: &u8| if material.size(group.into()) == 0 { group } else { u8::MAX };
        let orders = orders.filter(|order| order.iter().map(key).is_sorted());
        orders.filter_map(|order| Self::new(material, order)).collect()
    }

    pub(crate) fn material(&self) -> Material {
        self.material
    }

    pub(crate) fn order(&self) -> [u8; 4] {
        self.order
    }

    /// One more than the greatest index.
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    #[inline(always)]
    pub(crate) fn index(&self, placement: Placement) -> u64 {
        let digit =
            |group| material::rank(group, wind(placement.0[group])) as u64 * self.strides[group];
        digit(0) + digit(1) + digit(2) + digit(3)
    }
}

/// Goes through a layout a line at a time. Along a line only the fastest group moves.
pub(crate) struct Lines {
    order: [usize; 4],
    placings: [Vec<u32>; 4],
}

impl Lines {
    pub(crate) fn new(layout: &Layout) -> Self {
        let placings = [0, 1, 2, 3]
            .map(|group| layout.material.placings(group).into_iter().map(wind).collect());
        Self { order: layout.order.map(usize::from), placings }
    }

    pub(crate) fn count(&self) -> usize {
        self.order[..3].iter().map(|&group| self.placings[group].len()).product()
    }

    /// The group that moves along a line.
    pub(crate) fn group(&self) -> usize {
        self.order[3]
    }

    /// Where that group stands at each place of a line.
    pub(crate) fn placings(&self) -> &[u32] {
        &self.placings[self.group()]
    }

    /// Where the other groups stand on a line.
    pub(crate) fn start(&self, mut line: usize) -> Placement {
        let mut placement = Placement::default();
        for &group in self.order[..3].iter().rev() {
            let placings = &self.placings[group];
            placement.0[group] = placings[line % placings.len()];
            line /= placings.len();
        }
        placement
    }

    /// The placements of a line in index order, impossible ones included.
    pub(crate) fn placements(&self, line: usize) -> impl Iterator<Item = Placement> {
        self.along(self.start(line))
    }

    /// The same for the line with this [start](Self::start).
    pub(crate) fn along(
        &self,
        Placement([a, b, c, d]): Placement,
    ) -> impl Iterator<Item = Placement> {
        let moving = self.group();
        let [in_a, in_b, in_c, in_d] =
            [0, 1, 2, 3].map(|group| if group == moving { !0 } else { 0 });
        let with = move |bits| [a | bits & in_a, b | bits & in_b, c | bits & in_c, d | bits & in_d];
        self.placings().iter().map(move |&bits| Placement(with(bits)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_list_every_layout_in_index_order() {
        let layouts = Layout::all(Material::new([1, 0, 2, 1]).unwrap());
        assert_eq!(layouts.len(), 6);
        for layout in layouts {
            let lines = Lines::new(&layout);
            let placements = (0..lines.count()).flat_map(|line| lines.placements(line));
            assert!(placements.map(|placement| layout.index(placement)).eq(0..layout.len()));
        }
    }

    #[test]
    fn the_index_reaches_the_last_position_of_eight_pieces() {
        let layout = Layout::new(Material::new([2; 4]).unwrap(), [0, 1, 2, 3]).unwrap();
        let last = Placement([3 << 26, 3 << 30, 3 << 30, 3 << 30].map(wind));
        assert_eq!(layout.index(last) + 1, (378_u64 * 496).pow(2));
    }
}
