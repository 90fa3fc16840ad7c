//! Where the armies of a squad can step, as if the other side had no pieces.

use std::collections::BTreeMap;

use tammi_core::{Direction, Side, SquareSet};

use super::army::{Army, Band, Squad};

/// The directions in which a king or a man goes.
pub(super) fn headings(is_king: bool) -> &'static [Direction] {
    const FORWARD: [Direction; 2] = Direction::forward(Side::Black);
    if is_king { &Direction::ALL } else { &FORWARD }
}

/// The next square, if there is one.
#[inline(always)]
pub(super) fn step(square: u32, direction: Direction) -> u32 {
    SquareSet::from_bits(square).step(direction).bits()
}

/// Each square of a set, as a set.
pub(super) fn squares(set: u32) -> impl Iterator<Item = u32> {
    SquareSet::from_bits(set).iter().map(|square| SquareSet::from(square).bits())
}

/// For each squad of a band, the most squads that its men can step through without leaving the band.
pub(super) fn levels(band: Band) -> Vec<usize> {
    let mut levels = vec![0; band.squad_count()];
    for squad in band.squads().rev() {
        for (men, from) in squad.men().flat_map(|men| squares(men).map(move |from| (men, from))) {
            let ends = headings(false).iter().map(|&way| step(from, way) & !men);
            for to in ends.filter(|&to| to != 0 && to >> 28 == 0) {
                let next = band.force.squad_with(men ^ from ^ to).0;
                if next != squad && next.band == band {
                    let beyond = levels[next.number as usize] + 1;
                    levels[squad.number as usize] = levels[squad.number as usize].max(beyond);
                }
            }
        }
    }
    levels
}

/// A list of places for each place of a squad.
pub(super) struct Links {
    starts: Vec<u32>,
    places: Vec<u32>,
}

impl Links {
    fn new(width: usize, pairs: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        let mut starts = vec![0; width + 1];
        pairs.clone().for_each(|[from, _]| starts[from as usize] += 1);
        for place in 1..=width {
            starts[place] += starts[place - 1];
        }
        let mut places = vec![0; starts[width] as usize];
        for [from, to] in pairs {
            starts[from as usize] -= 1;
            places[starts[from as usize] as usize] = to;
        }
        Self { starts, places }
    }

    #[inline(always)]
    pub(super) fn of(&self, place: usize) -> &[u32] {
        &self.places[self.starts[place] as usize..self.starts[place + 1] as usize]
    }
}

/// The steps of all the armies of a squad.
pub(super) struct Steps {
    /// The steps that stay in the squad.
    pub(super) onward: Links,
    /// The same steps, from their ends.
    pub(super) back: Links,
    /// The others, by the squad that they lead to, each as a place here and a place there.
    pub(super) exits: BTreeMap<Squad, Vec<[u32; 2]>>,
}

impl Steps {
    /// With `men_exit`, every man's step counts as an exit, even one to the same squad.
    pub(super) fn new(squad: Squad, armies: &[Army], men_exit: bool) -> Self {
        let (mut inner, mut exits) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (place, &army) in (0..).zip(armies) {
            for from in squares(army.occupied()) {
                let is_king = army.kings & from != 0;
                let ends = headings(is_king).iter().map(|&way| step(from, way) & !army.occupied());
                for to in ends.filter(|&to| to != 0) {
                    let (next, there) = army.moved(from, to).locate();
                    let stays = next == squad && (is_king || !men_exit);
                    let list = if stays { &mut inner } else { exits.entry(next).or_default() };
                    list.push([place, there as u32]);
                }
            }
        }
        Self {
            onward: Links::new(squad.width(), inner.iter().copied()),
            back: Links::new(squad.width(), inner.iter().map(|&[from, to]| [to, from])),
            exits,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let exits: usize = self.exits.values().map(|list| 8 * list.capacity() + 64).sum();
        exits + 8 * (self.onward.starts.len() + self.onward.places.len())
    }
}
