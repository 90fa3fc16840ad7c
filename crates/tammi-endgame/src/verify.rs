//! Checking every stored value against its successors.
//!
//! For a whole table this shares nothing with the solvers but the meaning of a score: moves come from the rules
//! crate, one position at a time, and values from the files. That would take days for slices, so each is solved again
//! from the files of its successors and compared, and a sample is checked in the first way.

use rayon::prelude::*;
use tammi_core::Side;

use crate::{
    Damage, Error, Material, Metric, Plan, Progress, Tables,
    build::{self, Work},
    counts::Tally,
    expanded::Expanded,
    id::Id,
    layout::Lines,
    omission::is_omitted_threat,
    probe::Probe,
    score::Scores,
    slices::{Part, Slice, Workshop},
    table::Table,
};

/// About how long one core takes over a position of a whole table.
const NANOSECONDS: u64 = 200;

/// One position in this many of a slice is checked by the rules crate.
const ONE_SAMPLED_IN: usize = 1 << 16;

/// Every this many positions, the value is also read the way that a probe reads it.
const PROBE_EVERY: usize = 251;

/// What [`Tables::verify`] found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verification {
    /// How many tables are right in every value.
    pub tables: usize,
    /// How many positions those tables have between them.
    pub positions: u64,
    /// The tables that are missing, damaged or wrong.
    pub faults: Vec<Error>,
    /// How many tables are whole, but have successors in a table that cannot be read.
    pub unchecked: usize,
}

impl Tables {
    /// Checks each file's checksum, each value against the values of the position's successors, and each
    /// table's counts, on all cores.
    ///
    /// # Errors
    /// Only if it is cancelled or there is too little memory. What is wrong with the tables is in the result.
    pub fn verify(&self, progress: &Progress) -> Result<Verification, Error> {
        let mut ids = self.expected();
        let sliced = ids.iter().filter(|&&id| self.is_due_sliced(id)).map(|id| id.material);
        let sliced = Vec::from_iter(sliced);
        ids.retain(|&id| !self.is_sliced(id));
        ids.sort_by_key(|id| id.metric);
        let mut slices = Slice::all().to_vec();
        slices.retain(|&it| sliced.contains(&it.material()) && self.shelf().has_slice(it));
        let work = Work::new(self, Vec::new(), slices);
        let estimate = work.fit(Plan::new(0), build::spare_memory(), u64::MAX)?;
        let whole = ids.iter().map(|id| id.material.positions() * NANOSECONDS);
        progress.start(whole.sum::<u64>() + work.nanoseconds());
        let mut found = Verification::default();
        let mut scores = Expanded::new(Metric::Outcome);
        for id in ids {
            if scores.metric() != id.metric {
                scores = Expanded::new(id.metric);
            }
            progress.begin(id.material, id.metric);
            match self.verify_table(id, &mut scores, progress) {
                Ok(()) => {
                    found.tables += 1;
                    found.positions += id.material.positions();
                }
                Err(fault) => match fault.path() {
                    Some(path) if path == self.path_of(id) => found.faults.push(fault),
                    Some(_) => found.unchecked += 1,
                    None => return Err(fault),
                },
            }
        }
        drop(scores);
        let workshop = self.workshop(estimate.cache);
        let check = || self.verify_slices(&sliced, &work.slices, &workshop, &mut found, progress);
        if !sliced.is_empty() {
            build::pool(estimate.threads)?.install(check)?;
        }
        progress.finish();
        Ok(found)
    }

    fn verify_slices(
        &self,
        classes: &[Material],
        slices: &[Slice],
        workshop: &Workshop,
        found: &mut Verification,
        progress: &Progress,
    ) -> Result<(), Error> {
        let (mut bad, mut unchecked) = (Vec::new(), Vec::new());
        for part in classes.iter().flat_map(|&class| Part::all(class)) {
            progress.go_on()?;
            if let Err(fault) = self.shelf().check(part, true) {
                found.faults.push(fault);
                bad.push(part);
            }
        }
        for &slice in slices {
            progress.begin(slice.material(), Metric::Outcome);
            let sample = |part| self.check_samples(part, workshop);
            let checked = workshop.verify(slice, progress);
            let Err(fault) = checked.and_then(|()| slice.parts().try_for_each(sample)) else {
                continue;
            };
            let path = fault.path().ok_or_else(|| fault.clone())?;
            match slice.parts().find(|&part| self.shelf().path_of(part) == path) {
                Some(part) if !bad.contains(&part) => {
                    found.faults.push(fault);
                    bad.push(part);
                }
                _ => {}
            }
            unchecked.push(slice);
        }
        for &class in classes.iter().filter(|&&class| bad.iter().all(|it| it.material() != class)) {
            if Part::all(class)
                .any(|it| unchecked.contains(&it.slice()) || !slices.contains(&it.slice()))
            {
                found.unchecked += 1;
            } else {
                found.tables += 1;
                found.positions += class.positions();
            }
        }
        Ok(())
    }

    fn check_samples(&self, part: Part, workshop: &Workshop) -> Result<(), Error> {
        workshop.samples(part, ONE_SAMPLED_IN).into_par_iter().try_for_each(|position| {
            let (probe, path) = (Probe::new(self, Metric::Outcome), self.shelf().path_of(part));
            if position.has_capture() || probe.stored(&position) == probe.by_moves(&position) {
                return Ok(());
            }
            let wrong = Error::Damaged { path, damage: Damage::WrongValue(position) };
            Err(probe.why_not().unwrap_or(wrong))
        })
    }

    fn verify_table(
        &self,
        id: Id,
        scores: &mut Expanded,
        progress: &Progress,
    ) -> Result<(), Error> {
        self.with_table(id, |table| {
            scores.load(self, &id.material.successors(), id.material.pieces())?;
            let damaged = |damage| Error::Damaged { path: self.path_of(id), damage };
            let lines = Lines::new(table.layout());
            let work = NANOSECONDS * id.material.positions() / lines.count() as u64;
            let check = |mut tally: Box<Tally>, line| {
                progress.go_on()?;
                check_line(table, &lines, line, scores, &mut tally).map_err(damaged)?;
                // Counted now and then, so that the cores do not fight over the counter.
                if line % 64 == 0 {
                    progress.advance(work * (lines.count() - line).min(64) as u64);
                }
                Ok(tally)
            };
            let tally = (0..lines.count())
                .into_par_iter()
                .try_fold(Box::<Tally>::default, check)
                .try_reduce(Box::default, |a, b| Ok(Box::new(a.merged(&b))))?;
            let is_counted_right =
                tally.counts(id.metric) == table.counts() && self.agrees_with_distances(id, table);
            if is_counted_right { Ok(()) } else { Err(damaged(Damage::Malformed)) }
        })
    }

    /// Outcomes can follow from each other round a loop and still be false wins; distances cannot. So outcomes
    /// that follow from each other are right if they have no more wins and losses than the distances have.
    fn agrees_with_distances(&self, id: Id, table: &Table) -> bool {
        let distances = Id { metric: Metric::Distance, ..id };
        let agrees = |other: &Table| Ok(other.counts().draws == table.counts().draws);
        id.metric != Metric::Outcome || self.with_table(distances, agrees).unwrap_or(true)
    }
}

fn check_line(
    table: &Table,
    lines: &Lines,
    line: usize,
    scores: &Expanded,
    tally: &mut Tally,
) -> Result<(), Damage> {
    for (index, placement) in (line * lines.placings().len()..).zip(lines.placements(line)) {
        let Some(position) = placement.position(Side::Black) else { continue };
        let score = scores.by_moves(&position).ok_or(Damage::Malformed)?;
        let is_right = position.has_capture()
            || table.omits_threats() && is_omitted_threat(&position)
            || scores.stored(&position) == Some(score)
                && (index % PROBE_EVERY != 0 || table.get(placement) == Some(score));
        if !is_right {
            return Err(Damage::WrongValue(position));
        }
        tally.add(score);
    }
    Ok(())
}
