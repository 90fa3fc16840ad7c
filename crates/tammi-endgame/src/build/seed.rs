//! What is known of a slice before any king moves: its captures, its men's moves and its crownings.

use tammi_core::{Direction, Position, Side, SquareSet};

use super::{
    row::{LANES, Row, lower},
    shape::{ALL_KNOWN, Earlier, Men},
};
use crate::{
    Metric,
    placement::Placement,
    score::{NOWHERE, Score, Scores},
};

/// In place of an exit, marks a lane whose score is final: a capture is pending, or there is no position.
pub(super) const SETTLED: Score = Score::MIN;

pub(super) struct Seeder<'a> {
    earlier: &'a Earlier<'a>,
    men: Men,
    /// For each side, where its men's steps lead among the scores of earlier slices.
    steps: [Vec<usize>; 2],
    /// For each side, the squares that a man leaves and reaches to be crowned.
    crownings: [Vec<(u32, u32)>; 2],
}

impl<'a> Seeder<'a> {
    pub(super) fn new(earlier: &'a Earlier<'a>, men: Men) -> Self {
        let mut seeder =
            Self { earlier, men, steps: Default::default(), crownings: Default::default() };
        let taken = SquareSet::from_bits(men[0] | men[1]);
        for (mover, side) in Side::BOTH.into_iter().enumerate() {
            for from in SquareSet::from_bits(men[mover]).iter().map(SquareSet::from) {
                for to in Direction::forward(side).map(|direction| from.step(direction) - taken) {
                    if to.intersects(side.king_row()) {
                        seeder.crownings[mover].push((from.bits(), to.bits()));
                    } else if !to.is_empty() {
                        let mut after = men;
                        after[mover] ^= (from | to).bits();
                        seeder.steps[mover].push(earlier.shape.half(after[0], after[1], !side));
                    }
                }
            }
        }
        seeder
    }

    pub(super) fn metric(&self) -> Metric {
        self.earlier.known.metric()
    }

    /// Fills in the row of this number, with Black's other kings and White's kings as given, and its exits.
    /// Says whether any lane is left to work out.
    pub(super) fn seed(
        &self,
        turn: Side,
        kings: [u32; 2],
        number: usize,
        row: &mut Row,
        exit: &mut Row,
    ) -> bool {
        (*row, *exit) = ([NOWHERE; LANES], [SETTLED; LANES]);
        let others = Placement([self.men[0], kings[0], self.men[1], kings[1]]);
        if !others.is_possible() {
            return false;
        }
        let free = !SquareSet::from_bits(others.occupied());
        let captures = lanes_with_a_capture(others, turn);
        for runner in captures {
            let position = with_runner(others, runner.into(), turn);
            row[runner.index()] = self.earlier.known.by_moves(&position).expect(ALL_KNOWN);
        }
        let open = free - captures;
        let mut best = self.best_steps(turn, number);
        self.add_crownings(others, turn, open, &mut best);
        let metric = self.metric();
        for lane in open.iter().map(|square| square.index()) {
            (row[lane], exit[lane]) = (0, metric.across_reset(best[lane]));
        }
        !open.is_empty()
    }

    /// A man's step leaves the kings where they are, so it leads to the same row of an earlier slice.
    fn best_steps(&self, turn: Side, number: usize) -> Row {
        let mut best = [NOWHERE; LANES];
        let earlier = self.earlier.done.as_chunks::<LANES>().0;
        for half in &self.steps[usize::from(turn == Side::White)] {
            lower(&mut best, &earlier[half / LANES + number]);
        }
        best
    }

    fn add_crownings(&self, others: Placement, turn: Side, open: SquareSet, best: &mut Row) {
        let mover = usize::from(turn == Side::White);
        for &(from, to) in
            self.crownings[mover].iter().filter(|(_, to)| to & others.occupied() == 0)
        {
            let mut after = others;
            after.0[2 * mover] ^= from;
            after.0[2 * mover + 1] ^= to;
            for runner in open - SquareSet::from_bits(to) {
                let reply = self.earlier.known.score(&with_runner(after, runner.into(), !turn));
                best[runner.index()] = best[runner.index()].min(reply.expect(ALL_KNOWN));
            }
        }
    }
}

#[inline(always)]
fn with_runner(mut others: Placement, runner: SquareSet, turn: Side) -> Position {
    others.0[1] |= runner.bits();
    others.position(turn).expect("the runner stands on a free square")
}

/// The squares of the runner that leave the side to move with a capture.
fn lanes_with_a_capture(others: Placement, turn: Side) -> SquareSet {
    let [black_men, black_kings, white_men, white_kings] = others.0.map(SquareSet::from_bits);
    let free = !SquareSet::from_bits(others.occupied());
    let (men, kings, enemy) = match turn {
        Side::Black => (black_men, black_kings, white_men | white_kings),
        Side::White => (white_men, white_kings, black_men | black_kings),
    };
    let (mut landings, mut lanes) = (SquareSet::EMPTY, SquareSet::EMPTY);
    for direction in Direction::ALL {
        let is_forward = Direction::forward(turn).contains(&direction);
        let attacked = if is_forward { men | kings } else { kings }.step(direction);
        let has_room = free.step(direction.opposite());
        landings |= (attacked & enemy).step(direction) & free;
        lanes |= match turn {
            Side::Black => (enemy & has_room).step(direction.opposite()),
            Side::White => attacked & has_room,
        };
    }
    // The runner can block the others' captures only if they all land on one square.
    match landings.len() {
        0 => lanes & free,
        1 => (lanes | !landings) & free,
        _ => free,
    }
}
