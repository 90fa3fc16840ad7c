//! What a build will take, and whether there is room for it.

use std::time::Duration;

use super::{machine, solution};
use crate::{
    error::{Error, Resource},
    id::Id,
    material::Material,
    plan::Plan,
    score::Metric,
    slices::{Part, Slice},
    tables::Tables,
};

/// What the program takes with no work in hand, and what it keeps for each file of slices that it has used.
const PROGRAM: u64 = 12 << 20;
const OPEN_FILE: u64 = 32 << 10;

/// The cache that serves six pieces, and that past which four against four gains little.
const SMALL_CACHE: u64 = 512 << 20;
const LARGE_CACHE: u64 = 4 << 30;

/// What a build would take, from where the folder now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// About how long, on cores like those of a 2 GHz server.
    pub time: Duration,
    /// The most bytes of memory that it will use.
    pub memory: u64,
    /// About how many bytes it will write.
    pub disk: u64,
    /// How many threads it will use.
    pub threads: usize,
    /// The bytes of that memory that hold finished work.
    pub(crate) cache: u64,
}

/// What is still to do.
pub(crate) struct Work {
    pub(crate) ids: Vec<Id>,
    /// The slices that the whole tables of outcomes are made from, which are not saved.
    pub(crate) unsaved: Vec<Slice>,
    pub(crate) slices: Vec<Slice>,
}

impl Work {
    pub(crate) fn new(tables: &Tables, ids: Vec<Id>, slices: Vec<Slice>) -> Self {
        let outcomes = ids.iter().filter(|id| id.metric == Metric::Outcome);
        let goals = Vec::from_iter(outcomes.flat_map(|id| Part::all(id.material)).map(Part::slice));
        let unsaved = tables.workshop(0).lacking(&goals);
        Self { ids, unsaved, slices }
    }

    /// All that a plan has and the tables are not known to have.
    fn left(tables: &Tables, plan: Plan) -> Self {
        let (mut ids, mut slices) = (plan.ids(), plan.slices());
        ids.retain(|&id| !tables.covers(id));
        slices.retain(|&slice| !tables.shelf().has_slice(slice));
        Self::new(tables, ids, slices)
    }

    fn all_slices(&self) -> impl Iterator<Item = Slice> {
        self.unsaved.iter().chain(&self.slices).copied()
    }

    pub(crate) fn nanoseconds(&self) -> u64 {
        self.ids
            .iter()
            .map(|&id| nanoseconds(id))
            .chain(self.all_slices().map(Slice::nanoseconds))
            .sum()
    }

    fn disk(&self) -> u64 {
        let bytes = |id: &Id| {
            2048 + id.material.positions() / if id.metric == Metric::Outcome { 80 } else { 5 }
        };
        self.ids.iter().map(bytes).chain(self.slices.iter().map(|slice| slice.disk())).sum()
    }

    /// The memory that it takes beside the cache, and the least cache that is worth starting with.
    fn memory(&self, threads: usize) -> (u64, u64) {
        let in_hand = self.all_slices().map(|slice| slice.memory(threads));
        let in_hand = self.ids.iter().map(|&id| memory(id)).chain(in_hand).fold(0, u64::max);
        let unsaved: u64 = self.unsaved.iter().map(|slice| slice.disk()).sum();
        let last = self.all_slices().last();
        let used = Slice::all().iter().filter(|&&slice| last.is_some_and(|it| it.leads_to(slice)));
        let files = 2 * used.count().max(self.all_slices().count()) as u64;
        let cache = self.all_slices().map(Slice::unpacked_bytes).fold(0, u64::max) / 2;
        (PROGRAM + files * OPEN_FILE + unsaved + in_hand, cache)
    }

    fn least_memory(&self, threads: usize) -> u64 {
        let (fixed, cache) = self.memory(threads);
        with_waste(fixed + cache)
    }

    /// With as many of the threads as fit, and as much cache as is of use.
    pub(crate) fn fit(&self, plan: Plan, memory: u64, disk: u64) -> Result<Estimate, Error> {
        let no_room =
            |resource, needed, available| Error::NoRoom { resource, needed, available, fits: None };
        let most = plan.threads.map_or_else(machine::cores, usize::from);
        let Some(threads) = (1..=most).rev().find(|&threads| self.least_memory(threads) <= memory)
        else {
            return Err(no_room(Resource::Memory, self.least_memory(1), memory));
        };
        if self.disk() > disk {
            return Err(no_room(Resource::Disk, self.disk(), disk));
        }
        let (fixed, least) = self.memory(threads);
        let all: u64 =
            self.all_slices().map(|slice| slice.unpacked_bytes() + slice.drill_bytes()).sum();
        let of_use = if self.slices.is_empty() { 0 } else { 24 * least };
        let of_use = of_use.max(all.min(SMALL_CACHE)).min(LARGE_CACHE).max(least);
        let cache = without_waste(memory).saturating_sub(fixed).min(of_use);
        let time = Duration::from_nanos(self.nanoseconds() / threads.min(machine::cores()) as u64);
        Ok(Estimate { time, memory: with_waste(fixed + cache), disk: self.disk(), threads, cache })
    }
}

/// The allocator cannot use all that it has been given back.
fn with_waste(bytes: u64) -> u64 {
    bytes / 8 * 9
}

fn without_waste(bytes: u64) -> u64 {
    bytes / 9 * 8
}

/// About how long one core takes over a whole table. For outcomes, that is only to pack it.
pub(super) fn nanoseconds(id: Id) -> u64 {
    id.material.positions() * if id.metric == Metric::Outcome { 20 } else { 120 }
}

/// The memory that a whole table takes to make.
fn memory(id: Id) -> u64 {
    const CODING: u64 = 8 << 20;
    let unpacked = |class: Material| (0..4).map(|group| class.ways(group) as u64).product::<u64>();
    if id.metric == Metric::Outcome {
        return CODING + unpacked(id.material) + id.material.positions();
    }
    let class = solution::orient(id.material);
    let known: u64 = solution::known_before(class).into_iter().map(unpacked).sum();
    // Distances change at about every other position, and a change takes eight bytes until it is coded.
    CODING + solution::bytes(class) + known + 6 * class.positions()
}

impl Plan {
    /// The least memory that the build takes, in bytes, in an empty folder.
    pub fn memory(self) -> u64 {
        Work::left(&Tables::in_memory(), self).least_memory(1)
    }
}

impl Tables {
    /// What it would take to [build](Self::build) the rest of a plan. This reads no table.
    ///
    /// # Errors
    /// If the plan is too large for any machine, or [for this one](Error::NoRoom).
    pub fn estimate(&self, plan: Plan) -> Result<Estimate, Error> {
        plan.check()?;
        self.fit(&Work::left(self, plan), plan)
    }

    /// The slices of a plan that are still to build, in waves. Those of one wave need only earlier waves, so separate
    /// programs can build them, each with [`Plan::only`].
    pub fn waves(&self, plan: Plan) -> Vec<Vec<Slice>> {
        Slice::in_waves(&Work::left(self, plan).slices)
    }

    pub(crate) fn fit(&self, work: &Work, plan: Plan) -> Result<Estimate, Error> {
        let memory = plan.memory_limit.unwrap_or_else(machine::spare_memory);
        let disk = self.folder().map_or(u64::MAX, machine::free_disk);
        work.fit(plan, memory, disk).map_err(|mut error| {
            let per_side =
                |pieces: usize| (pieces.div_ceil(2)..pieces.min(plan.per_side + 1)).rev();
            let mut smaller =
                (2..=plan.pieces).rev().flat_map(|n| per_side(n).map(move |side| (n, side)));
            if let (Error::NoRoom { fits, .. }, None) = (&mut error, plan.only) {
                *fits = smaller.find(|&(pieces, per_side)| {
                    let plan = plan.reduced(pieces, per_side);
                    Work::left(self, plan).fit(plan, memory, disk).is_ok()
                });
            }
            error
        })
    }
}
