//! From a solved class to a table's file.

use std::ops::Range;

use rayon::prelude::*;
use tammi_core::Side;

use super::slices::{Address, Solution};
use crate::{
    Error, Progress,
    codec::{self, Runs},
    folder::Id,
    layout::{Layout, Lines},
    omission::{is_omitted_threat, should_omit_threats},
    placement::Placement,
    stats::Tally,
    table,
};

/// About how many places of the index one core takes at a time.
const PART: usize = 1 << 18;

/// About how many places a sample has, and what share of the index the samples of each layout cover.
const SAMPLE: usize = 1 << 10;
const ONE_SAMPLED_IN: usize = 128;

/// The file for the solved class or its mirror image, in the layout that promises to be smallest.
pub(super) fn pack(solution: &Solution, id: Id, progress: &Progress) -> Result<Vec<u8>, Error> {
    let layouts = Layout::all(id.material).into_par_iter();
    let layout =
        layouts.min_by_key(|layout| (Walk::new(solution, layout, id).estimate(), layout.order()));
    let layout = layout.expect("every class has a layout");
    let walk = Walk::new(solution, &layout, id);
    let (lines, step) = (walk.lines.count(), walk.lines_in(PART));
    let part = |first: usize| {
        progress.go_on()?;
        Ok(walk.gather(first..lines.min(first + step)))
    };
    let parts = (0..lines).into_par_iter().step_by(step).map(part);
    let (runs, tallies): (Vec<_>, Vec<_>) = parts.collect::<Result<_, Error>>()?;
    let counts = tallies.iter().fold(Tally::default(), Tally::merged).counts(id.metric);
    Ok(table::assemble(id, &layout, &counts, &codec::encode(&runs, &layout, id.metric)))
}

/// Reads a solution in the order of a layout.
struct Walk<'a> {
    solution: &'a Solution,
    lines: Lines,
    /// Black for the solved class; White for its mirror image, which is the same positions turned round.
    turn: Side,
    omits_threats: bool,
    /// What the moving group adds to the address at each place of a line.
    along: Vec<Address>,
}

impl<'a> Walk<'a> {
    fn new(solution: &'a Solution, layout: &Layout, id: Id) -> Self {
        let turn = if layout.material() == solution.material { Side::Black } else { Side::White };
        let mut walk = Self {
            solution,
            lines: Lines::new(layout),
            turn,
            omits_threats: should_omit_threats(id),
            along: Vec::new(),
        };
        let alone = |&bits: &u32| {
            let mut placement = Placement::default();
            placement.0[walk.lines.group()] = bits;
            walk.address(placement)
        };
        walk.along = walk.lines.placings().iter().map(alone).collect();
        walk
    }

    fn address(&self, placement: Placement) -> Address {
        let is_mirrored = self.turn == Side::White;
        self.solution.shape.address(if is_mirrored { placement.flipped() } else { placement })
    }

    fn lines_in(&self, places: usize) -> usize {
        places.div_ceil(self.along.len())
    }

    /// About how many runs the whole table would have.
    fn estimate(&self) -> u64 {
        const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;
        let (lines, window) = (self.lines.count(), self.lines_in(SAMPLE).min(self.lines.count()));
        let samples = (lines / window / ONE_SAMPLED_IN).max(8).min(lines / window);
        // These starts are spread evenly, yet never fall in step with a digit of the index.
        let start = |n| ((n as f64 * GOLDEN_RATIO).fract() * (lines - window) as f64) as usize;
        let changes = |first| self.gather(first..first + window).0.changes();
        let changes: usize = (1..=samples).map(start).map(changes).sum();
        changes as u64 * lines as u64 / (samples * window) as u64
    }

    fn gather(&self, lines: Range<usize>) -> (Runs, Tally) {
        let width = self.along.len();
        let (mut runs, mut tally) = (Runs::default(), Tally::default());
        for line in lines {
            let start = self.lines.start(line);
            if !start.is_possible() {
                continue;
            }
            let base = self.address(start);
            let places = self.lines.placements(line).zip(&self.along);
            for (index, (placement, &along)) in (line as u64 * width as u64..).zip(places) {
                let Some(position) = placement.position(Side::Black) else { continue };
                let score = self.solution.get(base.plus(along), self.turn);
                tally.add(score);
                if !(position.has_capture() || self.omits_threats && is_omitted_threat(&position)) {
                    runs.push(index, score);
                }
            }
        }
        (runs, tally)
    }
}
