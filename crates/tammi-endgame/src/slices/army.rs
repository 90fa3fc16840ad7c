//! Numbering one side's pieces.
//!
//! Each side is seen from its own end of the board, as Black is. The placings of its men are numbered so that a
//! step always raises the number, and are grouped by the row of the leading man and then into squads.

use std::{ops::Range, sync::LazyLock};

use super::plane::LINE;
use crate::{
    MAX_PIECES,
    combinations::{self, wind},
    placement::Placement,
};

/// The rows on which a leading man can stand.
pub(super) const LEADS: usize = 7;

/// Where one side's pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Army {
    pub(super) men: u32,
    pub(super) kings: u32,
}

/// How many pieces one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Force {
    pub(super) men: u8,
    pub(super) kings: u8,
}

/// The armies of a force whose leading man is on one row. A force that is not [cut](Force::is_cut) has
/// one band, with row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Band {
    pub(super) force: Force,
    pub(super) lead: u8,
}

/// Some placings of the men of a band, with all the placings of the kings: one, or as many as fit a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Squad {
    pub(super) band: Band,
    pub(super) number: u32,
}

#[derive(Default)]
struct Roster {
    king_ways: u32,
    men_per_squad: u32,
    /// The number of the first placing of the men in each band.
    first_men: [u32; LEADS + 1],
}

impl Roster {
    fn new(force: Force) -> Self {
        let (men, kings) = (usize::from(force.men), usize::from(force.kings));
        let squares = |lead| if force.is_cut() { 4 * lead } else { 28 };
        let mut first_men =
            std::array::from_fn(|lead| combinations::count(squares(lead), men) as u32);
        first_men[0] = 0;
        let king_ways = combinations::count(32 - men, kings) as u32;
        let widest = first_men.array_windows().map(|[first, next]| next - first).fold(1, u32::max);
        Self { king_ways, men_per_squad: (LINE as u32 / king_ways).clamp(1, widest), first_men }
    }
}

impl Force {
    pub(super) fn pieces(self) -> usize {
        usize::from(self.men + self.kings)
    }

    /// Whether it has a band for each row. Two pieces have too few placings to fill the lines.
    #[inline(always)]
    pub(super) fn is_cut(self) -> bool {
        self.men > 0 && self.pieces() > 2
    }

    /// The squad in which the men stand so, and their place among its placings.
    #[inline(always)]
    pub(super) fn squad_with(self, men: u32) -> (Squad, u32) {
        let (roster, lead) = (self.roster(), if self.is_cut() { (men | 1).ilog2() / 4 } else { 0 });
        let number = combinations::rank(wind(men)) as u32 - roster.first_men[lead as usize];
        let band = Band { force: self, lead: lead as u8 };
        (Squad { band, number: number / roster.men_per_squad }, number % roster.men_per_squad)
    }

    /// How many armies a full squad has.
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        let roster = self.roster();
        (roster.men_per_squad * roster.king_ways) as usize
    }

    /// Its bands, the most advanced first.
    pub(super) fn bands(self) -> impl Iterator<Item = Band> {
        let bands = (0..LEADS as u8).rev().map(move |lead| Band { force: self, lead });
        bands.filter(|band| !band.men().is_empty())
    }

    #[inline(always)]
    fn roster(self) -> &'static Roster {
        static ROSTERS: LazyLock<[[Roster; MAX_PIECES]; MAX_PIECES]> = LazyLock::new(|| {
            std::array::from_fn(|men| {
                std::array::from_fn(|kings| {
                    Roster::new(Force { men: men as u8, kings: kings as u8 })
                })
            })
        });
        &ROSTERS[usize::from(self.men)][usize::from(self.kings)]
    }
}

impl Band {
    pub(super) fn squad_count(self) -> usize {
        self.men().len().div_ceil(self.force.roster().men_per_squad as usize)
    }

    pub(super) fn squads(self) -> impl DoubleEndedIterator<Item = Squad> + Clone {
        (0..self.squad_count() as u32).map(move |number| Squad { band: self, number })
    }

    pub(super) fn army_count(self) -> u64 {
        self.men().len() as u64 * u64::from(self.force.roster().king_ways)
    }

    /// Whether moves, crownings and losses might turn an army of this band into one of the other.
    pub(super) fn may_become(self, other: Self) -> bool {
        other.force.pieces() <= self.force.pieces()
            && (other.force.men < self.force.men
                || other.force.men == self.force.men
                    && (other.lead >= self.lead || !other.force.is_cut()))
    }

    fn men(self) -> Range<u32> {
        let first = &self.force.roster().first_men;
        first[usize::from(self.lead)]..first[usize::from(self.lead) + 1]
    }
}

impl Squad {
    /// How many armies a full squad of its force has.
    pub(super) fn width(self) -> usize {
        self.band.force.width()
    }

    /// The placings of its men.
    pub(super) fn men(self) -> impl Iterator<Item = u32> {
        let force = self.band.force;
        let per_squad = force.roster().men_per_squad as usize;
        let numbers = self.band.men().skip(self.number as usize * per_squad).take(per_squad);
        numbers.map(move |number| wind(combinations::nth(force.men.into(), number as usize)))
    }

    /// Its armies, in the order of their places.
    pub(super) fn armies(self) -> Vec<Army> {
        self.some_armies(0, self.width())
    }

    /// The armies from a place on. Only a squad with one placing of the men is wider than a line, and can be taken
    /// in parts.
    pub(super) fn some_armies(self, first: usize, most: usize) -> Vec<Army> {
        let (force, mut armies) = (self.band.force, Vec::with_capacity(most));
        for men in self.men() {
            let squares = 32 - usize::from(force.men);
            let kings = combinations::all_from(squares, force.kings.into(), first).take(most);
            armies.extend(kings.map(|kings| Army { men, kings: wind(spread(kings, wind(men))) }));
        }
        armies
    }
}

impl Army {
    /// The side to move and the side that waits, of a placement with Black to move.
    #[inline(always)]
    pub(super) fn both(Placement([men, kings, other_men, other_kings]): Placement) -> [Self; 2] {
        [Self { men, kings }, Self { men: other_men, kings: other_kings }.turned()]
    }

    /// The placement in which this army is Black and the other is White.
    #[inline(always)]
    pub(super) fn against(self, other: Self) -> Placement {
        let other = other.turned();
        Placement([self.men, self.kings, other.men, other.kings])
    }

    /// As the other side sees it.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        Self { men: self.men.reverse_bits(), kings: self.kings.reverse_bits() }
    }

    #[inline(always)]
    pub(super) fn occupied(self) -> u32 {
        self.men | self.kings
    }

    pub(super) fn without(self, squares: u32) -> Self {
        Self { men: self.men & !squares, kings: self.kings & !squares }
    }

    /// With one piece moved, and crowned if it is a man that reaches the far row.
    pub(super) fn moved(self, from: u32, to: u32) -> Self {
        let Self { men, kings } = self.without(from);
        if self.kings & from != 0 || to >> 28 != 0 {
            Self { men, kings: kings | to }
        } else {
            Self { men: men | to, kings }
        }
    }

    /// Its squad, and its place there.
    #[inline(always)]
    pub(super) fn locate(self) -> (Squad, usize) {
        let force =
            Force { men: self.men.count_ones() as u8, kings: self.kings.count_ones() as u8 };
        let (squad, men) = force.squad_with(self.men);
        let kings = combinations::rank(squeeze(wind(self.kings), wind(self.men)));
        (squad, (men * force.roster().king_ways) as usize + kings)
    }
}

/// Closes up the places that `gaps` has.
#[inline(always)]
fn squeeze(mut bits: u32, mut gaps: u32) -> u32 {
    for closed in 0..MAX_PIECES {
        if closed >= combinations::USUAL && gaps == 0 {
            break;
        }
        let below = gaps.wrapping_sub(1) & !gaps;
        bits = bits & below | bits >> 1 & !below;
        gaps = (gaps & gaps.wrapping_sub(1)) >> 1;
    }
    bits
}

/// Opens them again.
fn spread(mut bits: u32, mut gaps: u32) -> u32 {
    while gaps != 0 {
        let below = (gaps - 1) & !gaps;
        bits = bits & below | (bits & !below) << 1;
        gaps &= gaps - 1;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_army_is_listed_once_and_found_at_its_place() {
        for (men, kings) in [(0, 1), (1, 0), (0, 4), (2, 2), (3, 1), (5, 0)] {
            let mut count = 0;
            for squad in (Force { men, kings }).bands().flat_map(Band::squads) {
                for (place, army) in squad.armies().into_iter().enumerate() {
                    assert_eq!((army.locate(), army.men & army.kings), ((squad, place), 0));
                    count += 1;
                }
            }
            let (men, kings) = (usize::from(men), usize::from(kings));
            assert_eq!(count, combinations::count(28, men) * combinations::count(32 - men, kings));
        }
    }
}
