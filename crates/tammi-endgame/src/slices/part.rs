//! Naming slices, and the order in which they can be built.

use std::{cmp::Reverse, fmt, sync::LazyLock};

use super::army::{Band, Force, LEADS, Squad};
use crate::{MAX_PIECES, material::Material};

/// The positions of a slice with one side to move, which make one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub(super) mover: Band,
    pub(super) waiter: Band,
}

impl Part {
    /// One more than the greatest [`key`](Self::key).
    pub(super) const KEYS: usize = LEADS * LEADS;

    /// Those of a class.
    pub(crate) fn all(material: Material) -> impl Iterator<Item = Self> {
        let [men, kings, other_men, other_kings] = material.sizes();
        let waiters = move || Force { men: other_men, kings: other_kings }.bands();
        let movers = Force { men, kings }.bands();
        movers.flat_map(move |mover| waiters().map(move |waiter| Self { mover, waiter }))
    }

    pub(super) fn of(mover: Squad, waiter: Squad) -> Self {
        Self { mover: mover.band, waiter: waiter.band }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (class, rows) = name.split_once('.')?;
        let &[one, b'-', other] = rows.as_bytes() else { return None };
        let rows = [one, other].map(|digit| digit.wrapping_sub(b'0'));
        Self::all(Material::from_name(class)?).find(|part| part.rows() == rows)
    }

    #[inline]
    pub(crate) fn material(self) -> Material {
        let (own, other) = (self.mover.force, self.waiter.force);
        Material::new([own.men, own.kings, other.men, other.kings])
            .expect("it is made from a class")
    }

    /// A small number that no other part of its class has.
    #[inline]
    pub(super) fn key(self) -> usize {
        usize::from(self.mover.lead) * LEADS + usize::from(self.waiter.lead)
    }

    /// The row of each side's leading man, counted from 1 at its own end; 0 if any row will do.
    pub(super) fn rows(self) -> [u8; 2] {
        [self.mover, self.waiter].map(|band| band.lead + u8::from(band.force.is_cut()))
    }

    pub(super) fn flipped(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }

    pub(crate) fn slice(self) -> Slice {
        Slice(if self.mover >= self.waiter { self } else { self.flipped() })
    }

    pub(super) fn tile_count(self) -> usize {
        self.mover.squad_count() * self.waiter.squad_count()
    }

    /// The squad to move and the squad that waits in each tile, in the order of their numbers.
    pub(super) fn tiles(self) -> impl Iterator<Item = (Squad, Squad)> {
        self.mover.squads().flat_map(move |own| self.waiter.squads().map(move |other| (own, other)))
    }

    #[inline]
    pub(super) fn tile_number(mover: Squad, waiter: Squad) -> usize {
        mover.number as usize * waiter.band.squad_count() + waiter.number as usize
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [own, other] = self.rows();
        write!(f, "{}.{own}-{other}", self.material())
    }
}

/// One step of a large build: the positions of a class and of its mirror image in which each side's leading man
/// is on a certain row.
///
/// It prints as `2m2k-1m3k.6-4`, for men who have reached their sixth and fourth rows. A side with no men, or with
/// only one or two pieces, is not cut and has 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slice(pub(super) Part);

impl Slice {
    /// The slice that prints as this text, or as the same with the sides swapped.
    pub fn from_name(name: &str) -> Option<Self> {
        Part::from_name(name).map(Part::slice)
    }

    /// Its pieces.
    pub fn material(self) -> Material {
        self.0.material()
    }

    /// Every slice, each after those that it needs, and soon after those that it needs most of.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Slice>> = LazyLock::new(|| {
            let parts = Material::up_to(MAX_PIECES).into_iter().flat_map(Part::all);
            parts.map(Slice).filter(|slice| slice.0.slice() == *slice).collect()
        });
        &ALL
    }

    /// Its files: one for each side to move, unless the sides are alike.
    pub(crate) fn parts(self) -> impl Iterator<Item = Part> {
        [self.0, self.0.flipped()].into_iter().take(1 + usize::from(self.0.mover != self.0.waiter))
    }

    /// Whether play from here might reach the other slice, as it does this one.
    pub(crate) fn leads_to(self, other: Self) -> bool {
        let Part { mover, waiter } = self.0;
        other.parts().any(|part| mover.may_become(part.mover) && waiter.may_become(part.waiter))
    }

    /// Sorts slices that are in the order of [`all`](Self::all) into waves, in which none needs another.
    pub(crate) fn in_waves(slices: &[Self]) -> Vec<Vec<Self>> {
        let mut waves: Vec<Vec<Self>> = Vec::new();
        for &slice in slices {
            let needed = |wave: &Vec<Self>| wave.iter().any(|&other| slice.leads_to(other));
            match waves.iter().rposition(needed).map_or(0, |last| last + 1) {
                number if number < waves.len() => waves[number].push(slice),
                _ => waves.push(vec![slice]),
            }
        }
        // The largest are started first, so that a wave does not end with one process at work.
        let size = |slice: &Self| slice.0.mover.army_count() * slice.0.waiter.army_count();
        waves.iter_mut().for_each(|wave| wave.sort_by_key(|slice| Reverse(size(slice))));
        waves
    }
}

impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slice_is_found_by_its_name_and_comes_after_all_that_it_needs() {
        for (number, &slice) in Slice::all().iter().enumerate() {
            assert_eq!(Slice::from_name(&slice.0.flipped().to_string()), Some(slice));
            assert!(!Slice::all()[number + 1..].iter().any(|&later| slice.leads_to(later)));
        }
        for name in ["3m0k-0m1k", "3m0k-0m1k.0-0", "3m0k-0m1k.8-0", "5m0k-0m1k.1-0", ""] {
            assert_eq!(Slice::from_name(name), None);
        }
    }
}
