//! A set of tables, each read when it is first needed.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use crate::{
    Error, MAX_PIECES, Material, Metric, folder,
    id::Id,
    slices::{Guide, Part, Shelf, Workshop},
    table::Table,
};

/// The endgame tables of one folder.
///
/// Clones share everything, and any number of threads may probe at once. A table that is built through one
/// clone comes into use in all of them as soon as it is finished.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

struct Shared {
    folder: Option<PathBuf>,
    slots: [Box<[Slot]>; Metric::ALL.len()],
    /// The most pieces of any table in each metric.
    reach: [AtomicUsize; Metric::ALL.len()],
    /// The pieces that tables have been seen to have, for each metric.
    extents: [Extent; Metric::ALL.len()],
    shelf: Arc<Shelf>,
    sliced: Extent,
    guide: Mutex<Option<Guide>>,
    faults: Mutex<Vec<Error>>,
    /// Held while the basic tables are being made.
    basic_build: Mutex<()>,
}

/// For each number of pieces, the most on one side in any table of at least that many.
#[derive(Default)]
struct Extent([AtomicUsize; MAX_PIECES + 1]);

impl Extent {
    fn add(&self, material: Material) {
        for side in &self.0[..=material.pieces()] {
            side.fetch_max(material.larger_side(), Relaxed);
        }
    }

    fn takes_in(&self, material: Material) -> bool {
        material.larger_side() <= self.0[material.pieces()].load(Relaxed)
    }
}

#[derive(Default)]
struct Slot {
    table: OnceLock<Box<Table>>,
    has_file: AtomicBool,
    /// Keeps a search from reading the same bad file again and again.
    is_refused: AtomicBool,
}

impl Tables {
    /// The bytes of slices that are kept in memory for probing, unless [another size is set](Self::set_cache).
    pub const DEFAULT_CACHE: u64 = 256 << 20;

    /// The tables in a folder, which need not exist yet. This only lists the folder: each file is read, and its
    /// checksum checked, when a probe first needs it.
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        let tables = Self::new(Some(folder.into()));
        tables.refresh();
        tables
    }

    /// No tables and no folder. What is [built](Self::build) stays in memory.
    pub fn in_memory() -> Self {
        Self::new(None)
    }

    fn new(folder: Option<PathBuf>) -> Self {
        let slots = Metric::ALL.map(|_| (0..Material::KEYS).map(|_| Slot::default()).collect());
        Self(Arc::new(Shared {
            shelf: Arc::new(Shelf::new(folder.as_deref(), Self::DEFAULT_CACHE)),
            sliced: Extent::default(),
            extents: Default::default(),
            guide: Mutex::default(),
            folder,
            slots,
            reach: Default::default(),
            faults: Mutex::default(),
            basic_build: Mutex::default(),
        }))
    }

    /// The folder, unless the tables are [in memory](Self::in_memory).
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    /// Keeps at most this many bytes of slices in memory for probing. Whole tables are not counted.
    pub fn set_cache(&self, bytes: u64) {
        self.0.shelf.set_cache(bytes);
    }

    /// Lists the folder again, to take in what another program has built or mended since.
    pub fn refresh(&self) {
        let listed =
            self.folder().map_or(Ok(Vec::new()), |it| folder::list(it, Id::from_file_name));
        let parts = if listed.is_ok() { self.0.shelf.list() } else { Ok(Vec::new()) };
        for part in parts.map_err(|fault| self.report(fault)).unwrap_or_default() {
            self.0.shelf.note(part);
            self.note_part(part);
        }
        for id in listed.map_err(|fault| self.report(fault)).unwrap_or_default() {
            self.note_file(id);
            if !self.is_usable(id) {
                // If it is still bad, it is among the faults already.
                _ = self.check_file(id);
            }
        }
    }

    /// The most pieces that any table has, or 0 if there is none. While a build is under way, some classes of
    /// that size are still missing.
    #[inline]
    pub fn pieces(&self) -> usize {
        self.reach(Metric::Outcome)
    }

    /// The most pieces on one side in the tables that have the most [pieces](Self::pieces).
    pub fn per_side(&self) -> usize {
        let extents = [&self.0.sliced, &self.0.extents[Metric::Outcome as usize]];
        extents.map(|extent| extent.0[self.pieces()].load(Relaxed)).into_iter().fold(0, usize::max)
    }

    /// The most pieces up to which every class has a table in this metric that is not known to be bad.
    pub fn complete_pieces(&self, metric: Metric) -> usize {
        let reach = self.reach(metric);
        let mut classes = Material::up_to(reach).into_iter();
        let gap = classes.find(|&material| !self.covers(Id { material, metric }));
        Some(gap.map_or(reach, |class| class.pieces() - 1)).filter(|&most| most > 1).unwrap_or(0)
    }

    /// What has gone wrong so far, oldest first and once for each file: tables that were needed and could not
    /// be used, and tables that could not be saved in the background. The list only grows.
    pub fn faults(&self) -> Vec<Error> {
        self.lock_faults().clone()
    }

    #[inline]
    pub(crate) fn reach(&self, metric: Metric) -> usize {
        self.0.reach[metric as usize].load(Relaxed)
    }

    /// The tables that a finished set like this one would have, in the order they are built.
    pub(crate) fn expected(&self) -> Vec<Id> {
        let classes = Material::up_to(MAX_PIECES);
        let of = |metric| classes.iter().map(move |&material| Id { material, metric });
        let mut ids = Vec::from_iter(Metric::ALL.into_iter().flat_map(of));
        ids.retain(|&id| self.is_due_whole(id) || self.is_due_sliced(id));
        ids.sort_by_key(|id| id.material.pieces());
        ids
    }

    fn is_due_whole(&self, id: Id) -> bool {
        let first = if id.metric == Metric::Outcome { Metric::Outcome } else { Metric::Distance };
        self.0.extents[first as usize..].iter().any(|extent| extent.takes_in(id.material))
    }

    pub(crate) fn is_due_sliced(&self, id: Id) -> bool {
        id.metric == Metric::Outcome && self.0.sliced.takes_in(id.material)
    }

    /// Whether slices stand in for a whole table that has no file.
    pub(crate) fn is_sliced(&self, id: Id) -> bool {
        let slot = self.slot(id);
        self.is_due_sliced(id) && !slot.has_file.load(Relaxed) && slot.table.get().is_none()
    }

    /// Whether a table is there, whole or in slices, and is not known to be bad.
    pub(crate) fn covers(&self, id: Id) -> bool {
        self.is_usable(id) || id.metric == Metric::Outcome && self.0.shelf.has_class(id.material)
    }

    #[inline(always)]
    pub(crate) fn shelf(&self) -> &Shelf {
        &self.0.shelf
    }

    pub(crate) fn workshop(&self, cache: u64) -> Workshop {
        Workshop::new(self.0.shelf.clone(), cache)
    }

    /// Uses the guide, once no other thread does.
    pub(crate) fn with_guide<T>(&self, work: impl FnOnce(&mut Guide) -> T) -> T {
        let mut guide = self.0.guide.lock().unwrap_or_else(PoisonError::into_inner);
        work(guide.get_or_insert_with(|| Guide::new(self.0.shelf.clone())))
    }

    pub(crate) fn note_part(&self, part: Part) {
        self.0.sliced.add(part.material());
        self.0.reach[Metric::Outcome as usize].fetch_max(part.material().pieces(), Relaxed);
    }

    pub(crate) fn basic_build(&self) -> &Mutex<()> {
        &self.0.basic_build
    }

    pub(crate) fn path_of(&self, id: Id) -> PathBuf {
        self.folder().unwrap_or(Path::new("")).join(id.file_name())
    }

    pub(crate) fn is_usable(&self, id: Id) -> bool {
        let slot = self.slot(id);
        slot.table.get().is_some() || slot.has_file.load(Relaxed) && !slot.is_refused.load(Relaxed)
    }

    /// Uses a table without keeping it. Its file is read afresh, unless it exists only in memory.
    pub(crate) fn with_table<T>(
        &self,
        id: Id,
        work: impl FnOnce(&Table) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let slot = self.slot(id);
        let is_on_disk = slot.has_file.load(Relaxed) && !slot.is_refused.load(Relaxed);
        match slot.table.get() {
            Some(table) if !is_on_disk => work(table),
            _ => work(&self.read(id)?),
        }
    }

    /// Reads a table's file as it now is, and brings it into use if it is good.
    pub(crate) fn check_file(&self, id: Id) -> Result<(), Error> {
        if self.folder().is_none() && self.is_usable(id) {
            return Ok(());
        }
        self.read(id).map(|_| self.accept_file(id))
    }

    /// Brings a good file into use.
    pub(crate) fn accept_file(&self, id: Id) {
        self.slot(id).is_refused.store(false, Relaxed);
        self.note_file(id);
    }

    /// Brings a table into use that has no good file.
    pub(crate) fn accept_in_memory(&self, id: Id, table: Table) {
        self.slot(id).is_refused.store(true, Relaxed);
        self.slot(id).table.get_or_init(|| Box::new(table));
        self.extend_to(id);
    }

    pub(crate) fn report(&self, fault: Error) {
        let mut faults = self.lock_faults();
        if faults.iter().all(|known| known.path() != fault.path()) {
            faults.push(fault);
        }
    }

    fn note_file(&self, id: Id) {
        self.slot(id).has_file.store(true, Relaxed);
        self.extend_to(id);
    }

    fn extend_to(&self, id: Id) {
        self.0.extents[id.metric as usize].add(id.material);
        self.0.reach[id.metric as usize].fetch_max(id.material.pieces(), Relaxed);
    }

    fn read(&self, id: Id) -> Result<Table, Error> {
        match self.folder() {
            Some(folder) => folder::read(folder, id),
            None => Err(Error::Missing { path: self.path_of(id) }),
        }
    }

    #[inline(always)]
    fn slot(&self, id: Id) -> &Slot {
        &self.0.slots[id.metric as usize][id.material.key()]
    }

    #[inline(always)]
    pub(crate) fn table(&self, id: Id) -> Option<&Table> {
        self.slot(id).table.get().map(Box::as_ref).or_else(|| self.load(id))
    }

    #[cold]
    fn load(&self, id: Id) -> Option<&Table> {
        let slot = self.slot(id);
        // A gap among the largest tables is a build that has not finished, which is no fault.
        let is_due = slot.has_file.load(Relaxed)
            || id.material.pieces() < self.reach(id.metric)
                && self.is_due_whole(id)
                && !self.is_due_sliced(id);
        if !is_due || slot.is_refused.load(Relaxed) {
            return None;
        }
        match self.read(id) {
            Ok(table) => return Some(slot.table.get_or_init(|| Box::new(table))),
            Err(fault) => self.report(fault),
        }
        slot.is_refused.store(true, Relaxed);
        None
    }

    fn lock_faults(&self) -> MutexGuard<'_, Vec<Error>> {
        self.0.faults.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tables = f.debug_struct("Tables");
        tables.field("folder", &self.folder()).field("pieces", &self.pieces()).finish()
    }
}
