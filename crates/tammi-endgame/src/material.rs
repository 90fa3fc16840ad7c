//! Classes of positions with the same pieces.

use std::{fmt, sync::LazyLock};

use tammi_core::Side;

use crate::{MAX_PIECES, combinations};

/// The pieces of a class of positions. Tables are kept with Black to move; a position with White to move is
/// looked up with the board turned round and the colours swapped.
///
/// It prints as the start of a table's file name: `1m2k-0m2k` is a man and two kings, to move, against two kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material([u8; 4]);

// The four groups of like pieces, as indices of a `Material` or a `Placement`.
pub(crate) const BLACK_MEN: usize = 0;
pub(crate) const BLACK_KINGS: usize = 1;
pub(crate) const WHITE_MEN: usize = 2;
pub(crate) const WHITE_KINGS: usize = 3;

impl Material {
    /// One more than the greatest [`key`](Self::key).
    pub(crate) const KEYS: usize = MAX_PIECES.pow(4);

    /// A side's uncrowned pieces.
    pub fn men(self, side: Side) -> usize {
        self.size(if side == Side::Black { BLACK_MEN } else { WHITE_MEN })
    }

    /// A side's kings.
    pub fn kings(self, side: Side) -> usize {
        self.size(if side == Side::Black { BLACK_KINGS } else { WHITE_KINGS })
    }

    /// All the pieces on the board.
    pub fn pieces(self) -> usize {
        self.0.iter().map(|&size| usize::from(size)).sum()
    }

    /// The pieces of the side that has more.
    pub fn larger_side(self) -> usize {
        Side::BOTH.into_iter().map(|side| self.men(side) + self.kings(side)).fold(0, usize::max)
    }

    /// How many positions the class has.
    pub fn positions(self) -> u64 {
        let choose = |squares, size| combinations::count(squares, size) as u64;
        let [black_men, black_kings, white_men, white_kings] = self.0.map(usize::from);
        // Black's men on their own back row take no square from White's, who cannot stand there.
        let men: u64 = (0..=black_men.min(4))
            .map(|home| {
                let away = black_men - home;
                choose(4, home) * choose(24, away) * choose(28 - away, white_men)
            })
            .sum();
        let free = 32 - black_men - white_men;
        men * choose(free, black_kings) * choose(free - black_kings, white_kings)
    }

    /// The class with groups of these sizes, if both sides have pieces and a table can hold them.
    #[inline(always)]
    pub(crate) fn new(sizes: [u8; 4]) -> Option<Self> {
        let black = usize::from(sizes[BLACK_MEN]) + usize::from(sizes[BLACK_KINGS]);
        let white = usize::from(sizes[WHITE_MEN]) + usize::from(sizes[WHITE_KINGS]);
        (black > 0 && white > 0 && black + white <= MAX_PIECES).then_some(Self(sizes))
    }

    /// Every class of up to this many pieces, each after those that a capture or a crowning leads to.
    pub(crate) fn up_to(pieces: usize) -> Vec<Self> {
        static ALL: LazyLock<Vec<Material>> = LazyLock::new(Material::all);
        ALL.iter().copied().take_while(|class| class.pieces() <= pieces).collect()
    }

    fn all() -> Vec<Self> {
        let digits =
            |key: usize| [3, 2, 1, 0].map(|n| (key / MAX_PIECES.pow(n) % MAX_PIECES) as u8);
        let mut classes: Vec<_> =
            (0..Self::KEYS).filter_map(|key| Self::new(digits(key))).collect();
        classes.sort_by_key(|class| (class.pieces(), class.0[BLACK_MEN] + class.0[WHITE_MEN]));
        classes
    }

    /// The class that prints as this text.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let &[a, b'm', b, b'k', b'-', c, b'm', d, b'k'] = name.as_bytes() else { return None };
        Self::new([a, b, c, d].map(|digit| digit.wrapping_sub(b'0')))
    }

    pub(crate) fn sizes(self) -> [u8; 4] {
        self.0
    }

    pub(crate) fn size(self, group: usize) -> usize {
        self.0[group].into()
    }

    /// A small number that no other class has.
    #[inline(always)]
    pub(crate) fn key(self) -> usize {
        self.0.iter().fold(0, |key, &size| key * MAX_PIECES + usize::from(size))
    }

    /// The class with the colours swapped, which is where a plain step leads.
    pub(crate) fn flipped(self) -> Self {
        let [black_men, black_kings, white_men, white_kings] = self.0;
        Self([white_men, white_kings, black_men, black_kings])
    }

    /// The classes whose tables may be needed to score a move from this one, this one among them.
    pub(crate) fn successors(self) -> Vec<Self> {
        let holds = |other: Self| {
            Side::BOTH.into_iter().all(|side| {
                other.men(side) <= self.men(side)
                    && other.men(side) + other.kings(side) <= self.men(side) + self.kings(side)
            })
        };
        let mut classes = Self::up_to(self.pieces() - 1);
        classes.retain(|&other| holds(other) || holds(other.flipped()));
        // A position that its table leaves out is scored by looking one step further.
        classes.extend(self.after_a_step().flat_map(|next| next.after_a_step().chain([next])));
        classes
    }

    /// The classes that a step leads to, with or without a crowning.
    fn after_a_step(self) -> impl Iterator<Item = Self> {
        let [men, kings, white_men, white_kings] = self.0;
        let crowned = men.checked_sub(1).map(|men| Self([men, kings + 1, white_men, white_kings]));
        crowned.into_iter().chain([self]).map(Self::flipped)
    }

    /// How many ways there are to place one group on an empty board.
    pub(crate) fn ways(self, group: usize) -> usize {
        combinations::count(squares_open_to(group), self.size(group))
    }

    /// Those ways, in the order of [`rank`].
    pub(crate) fn placings(self, group: usize) -> Vec<u32> {
        let sets = combinations::all(squares_open_to(group), self.size(group));
        sets.map(|bits| bits << first_square_of(group)).collect()
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black_men, black_kings, white_men, white_kings] = self.0;
        write!(f, "{black_men}m{black_kings}k-{white_men}m{white_kings}k")
    }
}

/// No man stands on his king row.
const fn squares_open_to(group: usize) -> usize {
    if group == BLACK_MEN || group == WHITE_MEN { 28 } else { 32 }
}

const fn first_square_of(group: usize) -> u32 {
    if group == WHITE_MEN { 4 } else { 0 }
}

/// The number of one way to place a group.
#[inline(always)]
pub(crate) fn rank(group: usize, bits: u32) -> usize {
    combinations::rank(bits >> first_square_of(group))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published totals (OEIS A055213) also count the boards with only one colour on them.
    #[test]
    fn the_classes_add_up_to_the_published_totals() {
        let published: [u64; 7] = [
            6_972,
            261_224,
            7_092_774,
            148_688_232,
            2_503_611_964,
            34_779_531_480,
            406_309_208_481,
        ];
        for (pieces, total) in (2..=8).zip(published) {
            let one_colour =
                (0..=pieces).map(|men| Material([men, pieces - men, 0, 0]).positions());
            let classes = Material::up_to(pieces.into()).into_iter();
            let both = classes.filter(|class| class.pieces() == pieces.into());
            let both: u64 = both.map(Material::positions).sum();
            assert_eq!(both + 2 * one_colour.sum::<u64>(), total, "{pieces} pieces");
        }
    }

    #[test]
    fn a_class_is_found_again_by_its_name() {
        for class in Material::up_to(MAX_PIECES) {
            assert_eq!(Material::from_name(&class.to_string()), Some(class));
        }
        for name in ["0m0k-1m0k", "9m0k-1m0k", "xmyk-1m0k", "1m0k-1m0k ", ""] {
            assert_eq!(Material::from_name(name), None);
        }
    }
}
