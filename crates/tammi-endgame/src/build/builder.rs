//! Finding what a folder lacks, and making it.

use std::{io, thread, time::Duration};

use super::{
    estimate::{self, Work},
    pack,
    solution::{self, Solution},
};
use crate::{
    Error, Metric, Plan, Progress, Tables,
    expanded::Expanded,
    folder,
    id::Id,
    score::Scores,
    slices::{Slice, Workshop},
    table::Table,
};

pub(crate) fn pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|cause| Error::Thread { cause: io::Error::other(cause).into() })
}

pub(super) struct Builder<'a> {
    pub(super) tables: &'a Tables,
    pub(super) progress: &'a Progress,
    pub(super) is_unasked: bool,
}

/// What a table's file is found to be.
#[derive(PartialEq)]
enum Found {
    Good,
    /// Missing, or bad and to be replaced.
    Wanted,
    /// Bad, and to be left alone.
    InTheWay,
}

impl Builder<'_> {
    pub(super) fn run(&self, plan: Plan) -> Result<usize, Error> {
        // What cannot fit is refused before the files that are there have been read through.
        plan.check()?;
        if !self.is_unasked {
            self.tables.estimate(plan)?;
        }
        let (mut ids, mut slices) = (Vec::new(), Vec::new());
        for id in plan.ids() {
            self.progress.go_on()?;
            if self.look_for(id)? != Found::Good {
                ids.push(id);
            }
        }
        for slice in plan.slices() {
            self.progress.go_on()?;
            if !self.finds(slice)? {
                slices.push(slice);
            }
        }
        let work = Work::new(self.tables, ids, slices);
        let mut built = work.ids.len();
        if built + work.slices.len() > 0 {
            let estimate = match self.is_unasked {
                true => work.fit(plan, u64::MAX, u64::MAX)?,
                false => self.tables.fit(&work, plan)?,
            };
            if let Some(folder) = self.tables.folder().filter(|_| !self.is_unasked) {
                folder::prepare(folder)?;
            }
            self.progress.start(work.nanoseconds());
            built += pool(estimate.threads)?.install(|| {
                self.build_whole(&work, &self.tables.workshop(estimate.cache))?;
                self.build_slices(work.slices, &self.tables.workshop(estimate.cache))
            })?;
        }
        self.progress.finish();
        Ok(built)
    }

    /// Takes the first slice that no other program is at, and that waits for none; or waits until there is one.
    fn build_slices(&self, mut left: Vec<Slice>, workshop: &Workshop) -> Result<usize, Error> {
        let (shelf, mut built) = (self.tables.shelf(), 0);
        while !left.is_empty() {
            self.progress.go_on()?;
            let is_ready = |&n: &usize| !left[..n].iter().any(|&other| left[n].leads_to(other));
            let claim = |n| Some(shelf.claim(left[n]).transpose()?.map(|claim| (n, claim)));
            let Some((n, _claim)) = (0..left.len()).filter(is_ready).find_map(claim).transpose()?
            else {
                thread::sleep(Duration::from_millis(50));
                continue;
            };
            let slice = left.remove(n);
            self.progress.begin(slice.material(), Metric::Outcome);
            if self.finds(slice)? {
                self.progress.advance(slice.nanoseconds());
                continue;
            }
            workshop.build(slice, self.progress, |part, bytes| {
                shelf.save(part, bytes).map(|()| self.tables.note_part(part))
            })?;
            built += 1;
        }
        Ok(built)
    }

    /// Whether both files of a slice are there and whole.
    fn finds(&self, slice: Slice) -> Result<bool, Error> {
        let mut is_whole = true;
        for part in slice.parts() {
            let checked = self.tables.shelf().check(part, true);
            is_whole &= checked.is_ok();
            match checked {
                Ok(_) => self.tables.note_part(part),
                Err(Error::Missing { .. }) => {}
                Err(fault @ Error::Damaged { .. }) => self.tables.report(fault),
                Err(fault) => return Err(fault),
            }
        }
        Ok(is_whole)
    }

    fn build_whole(&self, work: &Work, workshop: &Workshop) -> Result<(), Error> {
        let (mut known, mut done) = (Expanded::new(Metric::Distance), Vec::new());
        let mut unsaved = work.unsaved.iter().peekable();
        for &id in &work.ids {
            self.progress.begin(id.material, id.metric);
            while let Some(&slice) =
                unsaved.next_if(|it| it.material().pieces() <= id.material.pieces())
            {
                workshop.build_unsaved(slice, self.progress)?;
            }
            if known.metric() != id.metric {
                known = Expanded::new(id.metric);
            }
            let pair = Id { material: solution::orient(id.material), ..id };
            if id.metric == Metric::Outcome {
                self.pack_outcomes(id, workshop)?;
            } else if !done.contains(&pair) {
                self.build_distances(pair, &mut known)?;
                done.push(pair);
            }
            self.progress.advance(estimate::nanoseconds(id));
        }
        Ok(())
    }

    fn pack_outcomes(&self, id: Id, workshop: &Workshop) -> Result<(), Error> {
        // Another program may have made it in the meantime.
        match self.look_for(id)? {
            Found::Good => Ok(()),
            found => self.save(id, pack::outcomes(workshop, id, self.progress)?, &found),
        }
    }

    /// A class is solved together with its mirror image, since a step leads from one to the other.
    fn build_distances(&self, pair: Id, known: &mut Expanded) -> Result<(), Error> {
        let mirror = Id { material: pair.material.flipped(), ..pair };
        let mut lacking = Vec::new();
        for id in std::iter::once(pair).chain((mirror != pair).then_some(mirror)) {
            match self.look_for(id)? {
                Found::Good => {}
                found => lacking.push((id, found)),
            }
        }
        if lacking.is_empty() {
            return Ok(());
        }
        known.load(self.tables, &solution::known_before(pair.material), pair.material.pieces())?;
        let solution = Solution::solve(pair.material, known, self.progress)?;
        for (id, found) in &lacking {
            self.save(*id, pack::distances(&solution, *id, self.progress)?, found)?;
        }
        Ok(())
    }

    fn look_for(&self, id: Id) -> Result<Found, Error> {
        let fault = match self.tables.check_file(id) {
            Ok(()) => return Ok(Found::Good),
            Err(Error::Missing { .. }) if self.tables.is_sliced(id) && self.tables.covers(id) => {
                return Ok(Found::Good);
            }
            Err(Error::Missing { .. }) => return Ok(Found::Wanted),
            Err(fault) => fault,
        };
        if !self.is_unasked && !matches!(fault, Error::Damaged { .. }) {
            return Err(fault);
        }
        self.tables.report(fault);
        Ok(if self.is_unasked { Found::InTheWay } else { Found::Wanted })
    }

    fn save(&self, id: Id, bytes: Vec<u8>, found: &Found) -> Result<(), Error> {
        if let Some(folder) = self.tables.folder().filter(|_| *found == Found::Wanted) {
            match folder::write(folder, self.tables.path_of(id), &bytes) {
                Ok(()) => {
                    self.tables.accept_file(id);
                    return Ok(());
                }
                // A full disk is one fault, not one for each table.
                Err(Error::Write { cause, .. }) if self.is_unasked => {
                    self.tables.report(Error::Write { path: folder.into(), cause });
                }
                Err(fault) => return Err(fault),
            }
        }
        let table = Table::parse(bytes, id).map_err(|no| no.at(self.tables.path_of(id)))?;
        self.tables.accept_in_memory(id, table);
        Ok(())
    }
}
