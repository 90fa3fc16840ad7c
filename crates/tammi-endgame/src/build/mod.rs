//! Making tables by retrograde analysis.
//!
//! A class is solved together with its mirror image, since a step leads from one to the other. Captures and
//! crownings lead to classes that are already finished and are read back from their files, so a build that was
//! killed carries on by the same path as one that was not.

mod kings;
mod pack;
mod plan;
mod seed;
mod slices;

use std::{
    io,
    num::NonZero,
    sync::{PoisonError, TryLockError},
    thread,
};

use tammi_core::Position;

pub use self::plan::Plan;
use self::slices::Solution;
use crate::{
    Error, Material, Metric, Progress, Tables,
    expanded::Expanded,
    folder::{self, Id},
    score::Scores,
    table::Table,
};

impl Tables {
    /// Builds those tables of a plan that the folder lacks, and returns how many that was. Each comes into use
    /// as it is finished. A damaged file goes among the [faults](Self::faults) and is replaced.
    ///
    /// It is safe to kill the program at any moment, and for several programs to build in one folder.
    ///
    /// # Errors
    /// If the plan is too large, the system refuses memory or threads, a file cannot be read or written or is from
    /// a newer release, or the build is cancelled. The tables finished until then are kept.
    pub fn build(&self, plan: Plan, progress: &Progress) -> Result<usize, Error> {
        Builder { tables: self, progress, is_unasked: false }.run(plan)
    }

    /// Whether every table of a plan is there, and none is known to be bad.
    pub fn has(&self, plan: Plan) -> bool {
        plan.ids().into_iter().all(|id| self.is_usable(id))
    }

    /// Makes sure of the four-piece tables, on one core, or waits for the thread that is already doing so.
    ///
    /// Nobody asked for this build, so it replaces no file and does not fail: a table whose file is bad or
    /// cannot be written is kept in memory, and the reason goes among the [faults](Self::faults).
    pub fn build_basic(&self) {
        let _turn = self.basic_build().lock().unwrap_or_else(PoisonError::into_inner);
        let plan = Plan::new(Plan::BASIC_PIECES).threads(NonZero::<usize>::MIN);
        let builder = Builder { tables: self, progress: &Progress::new(), is_unasked: true };
        if !self.has(plan)
            && let Err(fault) = builder.run(plan)
        {
            self.report(fault);
        }
    }

    /// Whether a search from here is likely to reach the four-piece tables, so that it is time to make them.
    pub fn is_near_basic(position: &Position) -> bool {
        position.occupied().len() <= 10
    }

    /// Runs [`build_basic`](Self::build_basic) on a thread of its own, unless there is nothing to do or it is
    /// under way. The thread need not be waited for, even when the program ends.
    pub fn build_basic_in_background(&self) -> Option<thread::JoinHandle<()>> {
        let is_under_way = matches!(self.basic_build().try_lock(), Err(TryLockError::WouldBlock));
        if is_under_way || self.has(Plan::new(Plan::BASIC_PIECES)) {
            return None;
        }
        let tables = self.clone();
        let spawned = thread::Builder::new()
            .name("endgame tables".into())
            .spawn(move || tables.build_basic());
        spawned.map_err(|cause| self.report(Error::Thread { cause: cause.into() })).ok()
    }
}

struct Builder<'a> {
    tables: &'a Tables,
    progress: &'a Progress,
    is_unasked: bool,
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
    fn run(&self, plan: Plan) -> Result<usize, Error> {
        plan.check()?;
        let mut wanted = Vec::new();
        for id in plan.ids() {
            self.progress.go_on()?;
            if self.look_for(id)? != Found::Good {
                wanted.push(id);
            }
        }
        if let Some(folder) =
            self.tables.folder().filter(|_| !wanted.is_empty() && !self.is_unasked)
        {
            folder::prepare(folder)?;
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(plan.threads.map_or(0, usize::from));
        let pool = pool
            .build()
            .map_err(|cause| Error::Thread { cause: io::Error::other(cause).into() })?;
        pool.install(|| self.build_all(&wanted))?;
        self.progress.finish();
        Ok(wanted.len())
    }

    fn build_all(&self, wanted: &[Id]) -> Result<(), Error> {
        let mut pairs = Vec::new();
        for id in wanted {
            let pair = Id { material: slices::orient(id.material), ..*id };
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        self.progress.start(pairs.iter().map(|&pair| 2 * half_the_work(pair)).sum());
        let mut known = Expanded::new(Metric::Outcome);
        for pair in pairs {
            if known.metric() != pair.metric {
                known = Expanded::new(pair.metric);
            }
            self.progress.begin(pair.material, pair.metric);
            self.build_pair(pair, &mut known)?;
        }
        Ok(())
    }

    fn build_pair(&self, pair: Id, known: &mut Expanded) -> Result<(), Error> {
        let mirror = Id { material: pair.material.flipped(), ..pair };
        // Another program may have made these in the meantime.
        let mut lacking = Vec::new();
        for id in std::iter::once(pair).chain((mirror != pair).then_some(mirror)) {
            match self.look_for(id)? {
                Found::Good => {}
                found => lacking.push((id, found)),
            }
        }
        let half = half_the_work(pair);
        if lacking.is_empty() {
            self.progress.advance(2 * half);
            return Ok(());
        }
        known.load(self.tables, &known_before(pair.material), pair.material.pieces())?;
        let solution = Solution::solve(pair.material, known, self.progress, half + half / 2)?;
        for (id, found) in &lacking {
            self.save(*id, pack::pack(&solution, *id, self.progress)?, found)?;
            self.progress.advance(half / 2 / lacking.len() as u64);
        }
        Ok(())
    }

    fn look_for(&self, id: Id) -> Result<Found, Error> {
        let fault = match self.tables.check_file(id) {
            Ok(()) => return Ok(Found::Good),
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
            match folder::write(folder, id, &bytes) {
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

/// The classes that must be finished before a class and its mirror image can be solved.
fn known_before(class: Material) -> Vec<Material> {
    let mut classes = [class.successors(), class.flipped().successors()].concat();
    classes.retain(|&other| other != class && other != class.flipped());
    classes.sort_unstable();
    classes.dedup();
    classes
}

/// The cost of a class and its mirror image, in arbitrary units. Distances take longer to settle and to pack.
fn half_the_work(pair: Id) -> u64 {
    let weight = if pair.metric == Metric::Outcome { 2 } else { 3 };
    weight * (pair.material.positions() + slices::bytes(pair.material) / 2)
}
