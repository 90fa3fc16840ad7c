//! From a solved class to a table's file.

use std::ops::Range;

use rayon::prelude::*;
use tammi_core::Side;

use super::{shape::Address, solution::Solution};
use crate::{
    Counts, Error, Progress,
    codec::{self, Runs},
    counts::Tally,
    error::try_filled,
    id::Id,
    layout::{Layout, Lines},
    omission::{is_omitted_threat, should_omit_threats},
    placement::Placement,
    score::{NOWHERE, Score},
    slices::{Part, Workshop},
    table,
};

/// About how many places of the index one core takes at a time.
const PART: usize = 1 << 18;

/// About how many places a sample has, and what share of the index the samples of each layout cover.
const SAMPLE: usize = 1 << 10;
const ONE_SAMPLED_IN: usize = 128;

/// The file of a class's outcomes, from its slices.
pub(super) fn outcomes(workshop: &Workshop, id: Id, progress: &Progress) -> Result<Vec<u8>, Error> {
    let grid = Layout::new(id.material, [0, 1, 2, 3]).expect("that is an order of the groups");
    let (mut scores, mut counts) = (try_filled(grid.len(), NOWHERE)?, Counts::default());
    workshop.write_out(&grid, &mut scores)?;
    for part in Part::all(id.material) {
        counts = counts.plus(workshop.file(part)?.counts[0]);
    }
    let (layout, coded, _) = pack(id, progress, |layout| {
        let lines = Lines::new(layout);
        let along = alone(&lines).map(|placement| grid.index(placement) as usize).collect();
        Outcomes {
            grid: &grid,
            scores: &scores,
            omits_threats: should_omit_threats(id),
            lines,
            along,
        }
    })?;
    Ok(table::assemble(id, &layout, &counts, &coded))
}

/// The file for a solved class or its mirror image.
pub(super) fn distances(
    solution: &Solution,
    id: Id,
    progress: &Progress,
) -> Result<Vec<u8>, Error> {
    let (layout, coded, tally) = pack(id, progress, |layout| Distances::new(solution, layout))?;
    Ok(table::assemble(id, &layout, &tally.counts(id.metric), &coded))
}

/// Codes a table in the layout that promises to be smallest.
fn pack<W: Walk>(
    id: Id,
    progress: &Progress,
    walk: impl Fn(&Layout) -> W + Sync,
) -> Result<(Layout, Vec<u8>, Tally), Error> {
    let layouts = Layout::all(id.material).into_par_iter();
    let layout = layouts.min_by_key(|layout| (walk(layout).estimate(), layout.order()));
    let layout = layout.expect("every class has a layout");
    let walk = walk(&layout);
    let (lines, step) = (walk.lines().count(), walk.lines_in(PART));
    let part = |first: usize| {
        progress.go_on()?;
        Ok(walk.gather(first..lines.min(first + step)))
    };
    let parts = (0..lines).into_par_iter().step_by(step).map(part);
    let (runs, tallies): (Vec<_>, Vec<_>) = parts.collect::<Result<_, Error>>()?;
    let coded = codec::encode(&runs, &layout, id.metric);
    Ok((layout, coded, tallies.iter().fold(Tally::default(), Tally::merged)))
}

/// The group that moves along a line, at each of its places, on an empty board.
fn alone(lines: &Lines) -> impl Iterator<Item = Placement> {
    let only = |bits| Placement(std::array::from_fn(|n| if n == lines.group() { bits } else { 0 }));
    lines.placings().iter().copied().map(only)
}

/// Reads scores in the order of a layout.
trait Walk: Sync {
    fn lines(&self) -> &Lines;

    /// Adds a line that has positions, given where its other groups stand and its first index.
    fn walk(&self, start: Placement, first: u64, runs: &mut Runs, tally: &mut Tally);

    fn lines_in(&self, places: usize) -> usize {
        places.div_ceil(self.lines().placings().len())
    }

    /// About how many runs the whole table would have.
    fn estimate(&self) -> u64 {
        const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
        let lines = self.lines().count();
        let window = self.lines_in(SAMPLE).min(lines);
        let samples = (lines / window / ONE_SAMPLED_IN).max(8).min(lines / window);
        // These starts are spread evenly, yet never fall in step with a digit of the index.
        let start = |n| ((n as f64 * GOLDEN_RATIO).fract() * (lines - window) as f64) as usize;
        let changes = |first| self.gather(first..first + window).0.changes();
        let changes: usize = (1..=samples).map(start).map(changes).sum();
        changes as u64 * lines as u64 / (samples * window) as u64
    }

    fn gather(&self, lines: Range<usize>) -> (Runs, Tally) {
        let width = self.lines().placings().len() as u64;
        let (mut runs, mut tally) = (Runs::default(), Tally::default());
        for line in lines {
            let start = self.lines().start(line);
            if start.is_possible() {
                self.walk(start, line as u64 * width, &mut runs, &mut tally);
            }
        }
        (runs, tally)
    }
}

/// The outcomes of the quiet positions, which have been counted already.
struct Outcomes<'a> {
    grid: &'a Layout,
    scores: &'a [Score],
    omits_threats: bool,
    lines: Lines,
    /// What the moving group adds to the index in the grid at each place of a line.
    along: Vec<usize>,
}

impl Walk for Outcomes<'_> {
    fn lines(&self) -> &Lines {
        &self.lines
    }

    fn walk(&self, start: Placement, first: u64, runs: &mut Runs, _: &mut Tally) {
        let scores = &self.scores[self.grid.index(start) as usize..];
        for (place, &along) in self.along.iter().enumerate() {
            let score = scores[along];
            if (score == NOWHERE) | runs.goes_on_with(score) {
                continue;
            }
            let mut placement = start;
            placement.0[self.lines.group()] = self.lines.placings()[place];
            let is_threat =
                || placement.position(Side::Black).is_some_and(|it| is_omitted_threat(&it));
            if !(self.omits_threats && is_threat()) {
                runs.push(first + place as u64, score);
            }
        }
    }
}

struct Distances<'a> {
    solution: &'a Solution,
    lines: Lines,
    /// Black for the solved class; White for its mirror image, which is the same positions turned round.
    turn: Side,
    /// What the moving group adds to the address at each place of a line.
    along: Vec<Address>,
}

impl<'a> Distances<'a> {
    fn new(solution: &'a Solution, layout: &Layout) -> Self {
        let turn = if layout.material() == solution.material { Side::Black } else { Side::White };
        let mut walk = Self { solution, lines: Lines::new(layout), turn, along: Vec::new() };
        walk.along = alone(&walk.lines).map(|placement| walk.address(placement)).collect();
        walk
    }

    fn address(&self, placement: Placement) -> Address {
        let is_mirrored = self.turn == Side::White;
        self.solution.shape.address(if is_mirrored { placement.flipped() } else { placement })
    }
}

impl Walk for Distances<'_> {
    fn lines(&self) -> &Lines {
        &self.lines
    }

    fn walk(&self, start: Placement, first: u64, runs: &mut Runs, tally: &mut Tally) {
        let (base, places) = (self.address(start), self.lines.along(start).zip(&self.along));
        for (index, (placement, &along)) in (first..).zip(places) {
            let Some(position) = placement.position(Side::Black) else { continue };
            let score = self.solution.get(base.plus(along), self.turn);
            tally.add(score);
            if !position.has_capture() {
                runs.push(index, score);
            }
        }
    }
}
