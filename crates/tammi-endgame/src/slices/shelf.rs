//! The slices of one folder, and probing them through a cache.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    army::{Army, Squad},
    cache::Cache,
    changes::Changes,
    file::{File, Source},
    part::{Part, Slice},
    strip::Strip,
};
use crate::{error::Error, folder, material::Material, placement::Placement, score::Score};

/// The cache is in this many pieces, each with its own lock.
const SHARDS: usize = 32;
/// One in this many of its bytes is for the strips that blocks are read with.
const ONE_FOR_STRIPS_IN: u64 = 16;
const EXTENSION: &str = ".slice";

pub(crate) struct Shelf {
    folder: Option<PathBuf>,
    /// For each class of which a file has been seen, a slot for each part.
    classes: Box<[OnceLock<Box<[Slot; Part::KEYS]>>]>,
    blocks: [Cache<u64, Changes>; SHARDS],
    strips: Cache<(Squad, usize), Arc<Strip>>,
}

#[derive(Default)]
struct Slot {
    file: OnceLock<Arc<File>>,
    /// Whether it is there, and not known to be bad.
    is_usable: AtomicBool,
    is_seen: AtomicBool,
}

impl Slot {
    fn judge(&self, is_usable: bool) {
        self.is_usable.store(is_usable, Relaxed);
        self.is_seen.store(true, Relaxed);
    }
}

impl Shelf {
    /// The slices that go with the tables of a folder, or none and in memory. Nothing is listed yet.
    pub(crate) fn new(tables: Option<&Path>, cache: u64) -> Self {
        let shelf = Self {
            folder: tables.map(|folder| folder.join("slices")),
            classes: (0..Material::KEYS).map(|_| OnceLock::new()).collect(),
            blocks: std::array::from_fn(|_| Cache::new(0)),
            strips: Cache::new(0),
        };
        shelf.set_cache(cache);
        shelf
    }

    pub(crate) fn set_cache(&self, bytes: u64) {
        let strips = bytes / ONE_FOR_STRIPS_IN;
        self.strips.set_limit(strips);
        self.blocks.iter().for_each(|shard| shard.set_limit((bytes - strips) / SHARDS as u64));
    }

    /// The parts that have files.
    pub(crate) fn list(&self) -> Result<Vec<Part>, Error> {
        let named = |name: &str| Part::from_name(name.strip_suffix(EXTENSION)?);
        self.folder.as_ref().map_or(Ok(Vec::new()), |folder| folder::list(folder, named))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new(""))
    }

    pub(crate) fn path_of(&self, part: Part) -> PathBuf {
        self.folder().join(format!("{part}{EXTENSION}"))
    }

    /// Takes in a file that has been listed. One that was found bad is looked at again.
    pub(crate) fn note(&self, part: Part) {
        if !self.slot(part).is_seen.load(Relaxed) {
            self.slot(part).judge(true);
        } else if !self.has(part) {
            // If it is still bad, it is among the faults already.
            _ = self.check(part, true);
        }
    }

    pub(crate) fn has(&self, part: Part) -> bool {
        let slots = self.classes[part.material().key()].get();
        slots.is_some_and(|slots| slots[part.key()].is_usable.load(Relaxed))
    }

    pub(crate) fn has_slice(&self, slice: Slice) -> bool {
        slice.parts().all(|part| self.has(part))
    }

    pub(crate) fn has_class(&self, material: Material) -> bool {
        Part::all(material).all(|part| self.has(part))
    }

    /// Reads a file's head as it now is, and with `is_thorough` every block, and brings it into use if it is good.
    pub(crate) fn check(&self, part: Part, is_thorough: bool) -> Result<Arc<File>, Error> {
        let file = match self.folder {
            Some(_) => self.open(part).map(Arc::new),
            None => self.file(part).cloned(),
        };
        let file =
            file.and_then(|file| if is_thorough { file.check().map(|()| file) } else { Ok(file) });
        if file.is_ok() || self.has(part) {
            self.slot(part).judge(file.is_ok());
        }
        file
    }

    pub(super) fn file(&self, part: Part) -> Result<&Arc<File>, Error> {
        let slots = self.classes[part.material().key()].get();
        if let Some(file) = slots.and_then(|slots| slots[part.key()].file.get()) {
            return Ok(file);
        }
        let file = self.open(part)?;
        Ok(self.slot(part).file.get_or_init(|| Arc::new(file)))
    }

    fn open(&self, part: Part) -> Result<File, Error> {
        let path = self.path_of(part);
        match self.folder {
            Some(_) => File::open(Source { path, in_memory: None }, part),
            None => Err(Error::Missing { path }),
        }
    }

    /// Writes a finished part, or keeps it if there is no folder, and brings it into use.
    pub(crate) fn save(&self, part: Part, bytes: Vec<u8>) -> Result<(), Error> {
        let path = self.path_of(part);
        match &self.folder {
            Some(folder) => folder::write(folder, path, &bytes)?,
            None => {
                let file = File::open(Source { path, in_memory: Some(bytes) }, part)?;
                self.slot(part).file.get_or_init(|| Arc::new(file));
            }
        }
        self.slot(part).judge(true);
        Ok(())
    }

    /// The sole right to build a slice, unless another thread or program has it. The system takes it back from
    /// one that is killed.
    pub(crate) fn claim(&self, slice: Slice) -> Result<Option<Claim>, Error> {
        let Some(folder) = &self.folder else { return Ok(Some(Claim(None))) };
        let path = folder.join(format!(".{slice}.claim"));
        let file = fs::create_dir_all(folder).and_then(|()| fs::File::create(&path));
        match file.map_err(fs::TryLockError::Error).and_then(|file| file.try_lock().map(|()| file))
        {
            Ok(file) => Ok(Some(Claim(Some((path, file))))),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(cause)) => Err(Error::Write { path, cause: cause.into() }),
        }
    }

    /// The part that holds a placement with Black to move.
    pub(crate) fn part_of(placement: Placement) -> Part {
        let [mover, waiter] = Army::both(placement).map(|army| army.locate().0);
        Part::of(mover, waiter)
    }

    /// The outcome of a quiet position with Black to move, if its file is in use. After an error it no longer is.
    #[inline]
    pub(crate) fn get(
        &self,
        material: Material,
        placement: Placement,
    ) -> Result<Option<Score>, Error> {
        let Some(slots) = self.classes[material.key()].get() else { return Ok(None) };
        let [mover, waiter] = Army::both(placement);
        let (mover, waiter) = (mover.locate(), waiter.locate());
        let part = Part::of(mover.0, waiter.0);
        let slot = &slots[part.key()];
        if !slot.is_usable.load(Relaxed) {
            return Ok(None);
        }
        let refuse = |_: &Error| slot.judge(false);
        let file = slot.file.get().map_or_else(|| self.file(part).inspect_err(refuse), Ok)?;
        let (block, cell) = file.shape.locate(mover, waiter);
        let number = material.key() * Part::KEYS + part.key();
        let (key, shard) =
            ((number as u64) << 32 | block as u64, &self.blocks[(number + block) % SHARDS]);
        let read = |block: &Changes| block.get(cell);
        let verdict = match shard.get(key, read) {
            Some(verdict) => verdict,
            None => {
                let strips = |squad, number| self.strip(squad, number);
                let changes =
                    file.block(block, [mover.0, waiter.0], &strips).inspect_err(refuse)?;
                let bytes = changes.bytes();
                shard.add(key, changes, bytes, read)
            }
        };
        Ok(Some(1 - verdict as Score))
    }

    fn strip(&self, squad: Squad, number: usize) -> Arc<Strip> {
        self.strips.get((squad, number), Arc::clone).unwrap_or_else(|| {
            let strip = Arc::new(Strip::new(squad, number));
            self.strips.add((squad, number), strip, Strip::BYTES, Arc::clone)
        })
    }

    fn slot(&self, part: Part) -> &Slot {
        let empty = || Box::new(std::array::from_fn(|_| Slot::default()));
        &self.classes[part.material().key()].get_or_init(empty)[part.key()]
    }
}

/// The right to build a slice, until it is dropped.
pub(crate) struct Claim(Option<(PathBuf, fs::File)>);

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            // One that is left behind does no harm.
            _ = fs::remove_file(path);
        }
    }
}
