//! Making tables by retrograde analysis.
//!
//! Outcomes come from the solver of [slices](crate::slices), and distances from the one here. In both, captures and
//! crownings lead to what is already finished and is read back from its files, so a build that was killed carries on
//! by the same path as one that was not.

mod builder;
mod estimate;
mod kings;
mod machine;
mod pack;
mod row;
mod seed;
mod shape;
mod solution;

use std::{
    num::NonZero,
    sync::{PoisonError, TryLockError},
    thread,
};

use tammi_core::Position;

use self::builder::Builder;
pub use self::estimate::Estimate;
pub(crate) use self::{builder::pool, estimate::Work, machine::spare_memory};
use crate::{Error, Plan, Progress, Tables};

impl Tables {
    /// Builds those tables of a plan that the folder lacks, and returns how many tables and slices
    /// that was. Each comes into use as it is finished.
    /// A damaged file goes among the [faults](Self::faults) and is replaced.
    ///
    /// It is safe to kill the program at any moment, and for several programs to build in one folder: they
    /// share out the slices.
    ///
    /// # Errors
    /// If the plan is too large, there is [no room](Error::NoRoom) for it, the system refuses memory or
    /// threads, a file cannot be read or written or is from
    /// a newer release, or the build is cancelled. The tables finished until then are kept.
    pub fn build(&self, plan: Plan, progress: &Progress) -> Result<usize, Error> {
        Builder { tables: self, progress, is_unasked: false }.run(plan)
    }

    /// Whether every table of a plan is there, and none is known to be bad.
    pub fn has(&self, plan: Plan) -> bool {
        plan.ids().into_iter().all(|id| self.covers(id))
            && plan.slices().into_iter().all(|slice| self.shelf().has_slice(slice))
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
