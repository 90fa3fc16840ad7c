//! Who stands where in a squad, which is enough to tell what kind of position each cell of a tile is.

use super::{
    army::{Army, Squad},
    cpu::tuned,
    plane::{Plane, one_line_at_a_time},
    steps::{headings, squares, step},
};

/// A number for a king or a man on a square.
pub(super) fn piece(from: u32, is_king: bool) -> usize {
    from.trailing_zeros() as usize * 2 + usize::from(is_king)
}

pub(super) struct Muster {
    pub(super) armies: Vec<Army>,
    /// For each [`piece`], the places and the squares of the armies that have it.
    pub(super) holders: Vec<Vec<[u32; 2]>>,
    /// For each square as the other side sees it, the armies that have a piece there; and in a last row, all.
    on: Plane,
}

impl Muster {
    pub(super) fn new(squad: Squad) -> Self {
        let armies = squad.armies();
        let (mut holders, mut on) = (vec![Vec::new(); 64], Plane::new(33, squad.width()));
        for (place, army) in armies.iter().enumerate() {
            on.set(32, place);
            for from in squares(army.occupied()) {
                holders[piece(from, army.kings & from != 0)].push([place as u32, army.occupied()]);
                on.set(from.leading_zeros() as usize, place);
            }
        }
        Self { armies, holders, on }
    }

    pub(super) fn bytes(&self) -> u64 {
        let holders: usize = self.holders.iter().map(|list| 8 * list.capacity() + 40).sum();
        (holders + size_of_val(&self.armies[..]) + size_of_val(&self.on.lines[..])) as u64
    }

    /// With a row for each of its armies, to move: the positions in which a capture is pending, and the quiet
    /// positions. Where two pieces would share a square there is neither.
    pub(super) fn sort_out(&self, waiter: &Self) -> [Plane; 2] {
        sort_out(self, waiter)
    }
}

tuned! {
    fn sort_out(_, hunters: &Muster, quarry: &Muster) -> [Plane; 2] {
        let [mut pending, mut quiet] = [(); 2].map(|()| Plane::new(hunters.on.columns, quarry.on.columns));
        for strip in 0..quiet.strips() {
            let (on, pending, quiet) =
                (quarry.on.strip(strip), pending.strip_mut(strip), quiet.strip_mut(strip));
            quiet[..hunters.armies.len()].fill(on[32]);
            for (piece, holders) in hunters.holders.iter().enumerate() {
                let is_free = !on[piece / 2];
                holders.iter().for_each(|&[place, _]| quiet[place as usize] &= is_free);
                for &way in headings(piece % 2 == 1) {
                    let over = step(1 << (piece / 2), way);
                    let to = step(over, way);
                    let open = on[over.trailing_zeros() as usize] & !on[to.trailing_zeros() as usize];
                    if !open.is_empty() {
                        for &[place, _] in holders.iter().filter(|holder| holder[1] & to == 0) {
                            pending[place as usize] |= open;
                        }
                    }
                }
            }
            for (pending, quiet) in pending.iter_mut().zip(quiet) {
                one_line_at_a_time();
                *pending &= *quiet;
                *quiet ^= *pending;
            }
        }
        [pending, quiet]
    }
}
