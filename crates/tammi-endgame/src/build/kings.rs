//! Solving one slice, in which only kings move.
//!
//! A row holds 32 positions that differ only in where one black king stands, the runner. Any other king's move
//! leads to the same lanes of another row, and the runner's own moves are shifts along the row, so the processor
//! takes a whole row at a time. Rows are worked out from their successors again and again until none changes.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;
use tammi_core::{Direction, Side, Square, SquareSet};

use super::{
    row::{LANES, Row, lower},
    seed::{SETTLED, Seeder},
};
use crate::{
    Material, Metric, combinations,
    material::{BLACK_KINGS, WHITE_KINGS},
    score::{NOWHERE, Score},
};

/// How far along a row a king's step can go.
const SHIFTS: [isize; 6] = [-5, -4, -3, 3, 4, 5];

/// A slice with more rows than this is itself shared among the cores: a class may have only the one.
const MANY_ROWS: usize = 1 << 15;

/// The ways to place some kings of one colour, and the ways that are one step from each.
struct Graph {
    placings: Vec<u32>,
    steps: Vec<Box<[u32]>>,
}

impl Graph {
    fn new(kings: usize) -> Self {
        let placings: Vec<_> = combinations::all(32, kings).collect();
        let steps_from = |&bits: &u32| {
            let set = SquareSet::from_bits(bits);
            let steps = set.iter().map(SquareSet::from).flat_map(|from| {
                let targets = Direction::ALL.map(|direction| from.step(direction) - set);
                targets.into_iter().filter(|to| !to.is_empty()).map(move |to| (set - from) | to)
            });
            steps.map(|after| combinations::rank(after.bits()) as u32).collect()
        };
        Self { steps: placings.iter().map(steps_from).collect(), placings }
    }
}

/// The rows of a class's slices: one for each placing of White's kings and of Black's other than the runner.
pub(super) struct Kings {
    others: Graph,
    whites: Graph,
    /// For each shift, [`NOWHERE`] in the lanes from which it is no step, and the least score elsewhere.
    edges: [Row; SHIFTS.len()],
}

/// Room to work in, kept from slice to slice.
#[derive(Default)]
pub(super) struct Scratch {
    /// For each position, the best reply that leaving the slice offers, or [`SETTLED`].
    exits: Vec<Row>,
    /// For each row, whether a successor has changed since it was last worked out.
    stale: Vec<AtomicBool>,
}

impl Kings {
    /// The rows for an oriented class, if it has kings.
    pub(super) fn new(material: Material) -> Option<Self> {
        let others = Graph::new(material.size(BLACK_KINGS).checked_sub(1)?);
        let mut edges = [[NOWHERE; LANES]; SHIFTS.len()];
        for from in Square::all() {
            for to in Direction::ALL.into_iter().filter_map(|direction| from.neighbour(direction)) {
                let shift = to.index() as isize - from.index() as isize;
                edges[SHIFTS.iter().position(|&known| known == shift)?][from.index()] = Score::MIN;
            }
        }
        Some(Self { others, whites: Graph::new(material.size(WHITE_KINGS)), edges })
    }

    /// How many ways there are to place Black's kings other than the runner.
    pub(super) fn other_ways(material: Material) -> usize {
        combinations::count(32, material.size(BLACK_KINGS).saturating_sub(1))
    }

    /// How many rows a slice has for one side to move, if it has kings.
    pub(super) fn rows(material: Material) -> Option<usize> {
        let has_runner = material.size(BLACK_KINGS) > 0;
        has_runner.then(|| Self::other_ways(material) * material.ways(WHITE_KINGS))
    }

    pub(super) fn solve(&self, slice: &mut [Score], seeder: &Seeder, scratch: &mut Scratch) {
        let rows = slice.as_chunks_mut::<LANES>().0;
        let half = rows.len() / 2;
        scratch.exits.resize(rows.len(), [0; LANES]);
        scratch.stale.resize_with(rows.len(), AtomicBool::default);
        let (black, white) = rows.split_at_mut(half);
        let (black_exits, white_exits) = scratch.exits.split_at_mut(half);
        let (black_stale, white_stale) = scratch.stale.split_at(half);
        let mut black =
            Half { turn: Side::Black, rows: black, exits: black_exits, stale: black_stale };
        let mut white =
            Half { turn: Side::White, rows: white, exits: white_exits, stale: white_stale };
        self.seed(&mut black, seeder);
        self.seed(&mut white, seeder);
        // Each metric gets its own copy of the inner loop.
        match seeder.metric() {
            Metric::Distance => self.settle(black, white, |reply| Metric::Distance.before(reply)),
            _ => self.settle(black, white, |reply| Metric::Conversion.before(reply)),
        }
    }

    fn seed(&self, half: &mut Half, seeder: &Seeder) {
        let (turn, stale, width) = (half.turn, half.stale, self.others.placings.len());
        self.each_band(half, |white, rows, exits| {
            for (other, (row, exit)) in rows.iter_mut().zip(exits).enumerate() {
                let kings = [self.others.placings[other], self.whites.placings[white]];
                let number = white * width + other;
                stale[number].store(seeder.seed(turn, kings, number, row, exit), Relaxed);
            }
            false
        });
    }

    /// Everything starts as a draw; wins and losses spread from the exits, and only ever get shorter.
    fn settle(&self, mut black: Half, mut white: Half, before: impl Fn(Score) -> Score + Sync) {
        self.sweep(&mut black, &white, &before);
        while self.sweep(&mut white, &black, &before) && self.sweep(&mut black, &white, &before) {}
    }

    /// Works out one side's stale rows from the other's, and says whether any changed.
    fn sweep(
        &self,
        own: &mut Half,
        other: &Half,
        before: &(impl Fn(Score) -> Score + Sync),
    ) -> bool {
        let (turn, stale, width) = (own.turn, own.stale, self.others.placings.len());
        self.each_band(own, |white, rows, exits| {
            let mut has_changed = false;
            for (black, stale) in stale[white * width..][..width].iter().enumerate() {
                if !stale.load(Relaxed) {
                    continue;
                }
                stale.store(false, Relaxed);
                let (old, exit) = (rows[black], &exits[black]);
                let best = self.best_replies(turn, black, white, *exit, other.rows);
                let mut new = old;
                for lane in 0..LANES {
                    let score = before(best[lane]);
                    new[lane] = if exit[lane] == SETTLED { old[lane] } else { score };
                }
                if new != old {
                    (rows[black], has_changed) = (new, true);
                    self.mark_predecessors(turn, black, white, other.stale);
                }
            }
            has_changed
        })
    }

    /// A step onto a piece leads to a lane that holds [`NOWHERE`], so blocked steps need no test.
    #[inline(always)]
    fn best_replies(
        &self,
        turn: Side,
        black: usize,
        white: usize,
        exit: Row,
        replies: &[Row],
    ) -> Row {
        let mut best = exit;
        self.for_each_step(turn, black, white, |row| lower(&mut best, &replies[row]));
        if turn == Side::Black {
            const MARGIN: usize = 16;
            let mut padded = [NOWHERE; LANES + 2 * MARGIN];
            padded[MARGIN..][..LANES].copy_from_slice(&replies[self.row(black, white)]);
            for (shift, edge) in SHIFTS.into_iter().zip(&self.edges) {
                let shifted = &padded[MARGIN.wrapping_add_signed(shift)..][..LANES];
                for lane in 0..LANES {
                    best[lane] = best[lane].min(shifted[lane].max(edge[lane]));
                }
            }
        }
        best
    }

    /// A king's step can be taken back, so the rows that lead here are those that the opponent's steps lead to.
    #[inline(always)]
    fn mark_predecessors(&self, turn: Side, black: usize, white: usize, stale: &[AtomicBool]) {
        self.for_each_step(!turn, black, white, |row| stale[row].store(true, Relaxed));
        if turn == Side::White {
            stale[self.row(black, white)].store(true, Relaxed);
        }
    }

    /// Visits the rows reached by a step of one of a side's kings, the runner apart.
    #[inline(always)]
    fn for_each_step(&self, side: Side, black: usize, white: usize, mut visit: impl FnMut(usize)) {
        if side == Side::Black {
            self.others.steps[black].iter().for_each(|&to| visit(self.row(to as usize, white)));
        } else {
            self.whites.steps[white].iter().for_each(|&to| visit(self.row(black, to as usize)));
        }
    }

    #[inline(always)]
    fn row(&self, black: usize, white: usize) -> usize {
        white * self.others.placings.len() + black
    }

    /// Works on the rows and exits of each placing of White's kings, and says whether any work returned true.
    fn each_band(
        &self,
        half: &mut Half,
        work: impl Fn(usize, &mut [Row], &mut [Row]) -> bool + Sync,
    ) -> bool {
        let width = self.others.placings.len();
        let work = |(white, (rows, exits))| work(white, rows, exits);
        if half.rows.len() > MANY_ROWS {
            let bands = half.rows.par_chunks_mut(width).zip(half.exits.par_chunks_mut(width));
            bands.enumerate().map(work).reduce(|| false, |a, b| a | b)
        } else {
            let bands = half.rows.chunks_mut(width).zip(half.exits.chunks_mut(width));
            bands.enumerate().map(work).fold(false, |a, b| a | b)
        }
    }
}

/// The positions of a slice with one side to move.
struct Half<'a> {
    turn: Side,
    rows: &'a mut [Row],
    exits: &'a mut [Row],
    stale: &'a [AtomicBool],
}
