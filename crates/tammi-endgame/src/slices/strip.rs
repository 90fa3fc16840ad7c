//! Which cells of a block are quiet, found without the rest of its tile.

use tammi_core::Direction;

use super::{
    army::{Army, Squad},
    cpu::tuned,
    plane::{LINE, Line},
    steps::{headings, squares, step},
};

/// A line's worth of the armies of a squad.
pub(super) struct Strip {
    pub(super) armies: Vec<Army>,
    all: Line,
    /// For each square as the other side sees it, the armies that have a piece there, and those that have a king.
    on: [[Line; 2]; 32],
}

impl Strip {
    pub(super) const BYTES: u64 = (size_of::<Self>() + LINE * size_of::<Army>()) as u64;

    pub(super) fn new(squad: Squad, number: usize) -> Self {
        let armies = squad.some_armies(number * LINE, LINE);
        let (mut all, mut on) = (Line::EMPTY, [[Line::EMPTY; 2]; 32]);
        for (place, army) in armies.iter().enumerate() {
            all.0[place / 64] |= 1 << (place % 64);
            for (kind, pieces) in [army.occupied(), army.kings].into_iter().enumerate() {
                for square in squares(pieces) {
                    on[square.leading_zeros() as usize][kind].0[place / 64] |= 1 << (place % 64);
                }
            }
        }
        Self { armies, all, on }
    }

    /// Writes the line of quiet positions that each of some armies has against these.
    pub(super) fn find_quiet(&self, armies: &[Army], are_to_move: bool, lines: &mut [Line]) {
        find_quiet(self, armies, are_to_move, lines);
    }
}

tuned! {
    fn find_quiet(_, strip: &Strip, armies: &[Army], are_to_move: bool, lines: &mut [Line]) {
        let on = |square: u32| &strip.on[square.trailing_zeros() as usize % 32];
        for (army, line) in armies.iter().zip(lines) {
            let mut quiet = strip.all;
            for square in squares(army.occupied()) {
                quiet &= !on(square)[0];
                for way in Direction::ALL {
                    let is_forward = headings(false).contains(&way);
                    let next = step(square, way);
                    // Either this piece jumps the next, or the next comes the other way and jumps it.
                    let (to, kind) = if !are_to_move {
                        (step(square, way.opposite()), usize::from(!is_forward))
                    } else if is_forward || army.kings & square != 0 {
                        (step(next, way), 0)
                    } else {
                        continue;
                    };
                    if next != 0 && to & !army.occupied() != 0 {
                        quiet &= !on(next)[kind] | on(to)[0];
                    }
                }
            }
            *line = quiet;
        }
    }
}

#[cfg(test)]
mod tests {
    use tammi_core::Side;

    use super::*;
    use crate::slices::army::Force;

    #[test]
    fn a_cell_is_quiet_when_the_rules_give_a_position_with_no_capture() {
        let squad =
            |men, kings| Force { men, kings }.bands().next().unwrap().squads().next().unwrap();
        let (strip, armies) = (Strip::new(squad(1, 3), 4), squad(2, 1).armies());
        for are_to_move in [false, true] {
            let mut lines = [Line::EMPTY; 60];
            strip.find_quiet(&armies, are_to_move, &mut lines);
            for (&army, line) in armies.iter().zip(lines) {
                for (column, &other) in strip.armies.iter().enumerate() {
                    let placement =
                        if are_to_move { army.against(other) } else { other.against(army) };
                    let is_quiet =
                        placement.position(Side::Black).is_some_and(|it| !it.has_capture());
                    assert_eq!(line.0[column / 64] >> (column % 64) & 1 == 1, is_quiet);
                }
            }
        }
    }
}
