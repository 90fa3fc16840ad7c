//! Finished tiles, unpacked when they are needed and kept while there is room.
//!
//! A file leaves out the positions with a capture pending, so unpacking a tile plays the captures into tiles of
//! fewer pieces, and unpacks those if need be. Less memory therefore costs only time.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use super::{
    army::{Army, Squad},
    cache::Cache,
    file::{File, Source},
    heap::Trimmer,
    muster::Muster,
    part::Part,
    plane::transposed,
    shelf::Shelf,
    tile::{Drill, Seed, Tile, tile_bytes},
};
use crate::{error::Error, layout::Layout, score::Score};

/// The most that is kept of what is known about squads, which is enough for all those of four pieces.
const SQUAD_BYTES: u64 = 480 << 20;

/// Set by the first thread that needs it, while any others wait.
type Shared = Arc<OnceLock<Result<Arc<Tile>, Error>>>;

pub(crate) struct Workshop {
    pub(super) shelf: Arc<Shelf>,
    /// Parts that were solved only to be used here.
    unsaved: Mutex<HashMap<Part, Arc<File>>>,
    tiles: Cache<(Squad, Squad), Shared>,
    drills: Cache<Squad, Arc<Drill>>,
    musters: Cache<Squad, Arc<Muster>>,
    trimmer: Trimmer,
}

impl Workshop {
    /// One that keeps up to this many bytes unpacked.
    pub(crate) fn new(shelf: Arc<Shelf>, bytes: u64) -> Self {
        let tenth = (bytes / 2).min(SQUAD_BYTES) / 10;
        let [drills, musters, tiles] = [9 * tenth, tenth, bytes - 10 * tenth];
        let (drills, musters) = (Cache::new(drills), Cache::new(musters));
        Self {
            shelf,
            unsaved: Mutex::default(),
            tiles: Cache::new(tiles),
            drills,
            musters,
            trimmer: Trimmer::new(bytes / 16),
        }
    }

    pub(super) fn muster(&self, squad: Squad) -> Arc<Muster> {
        self.musters.get(squad, Arc::clone).unwrap_or_else(|| {
            let muster = Arc::new(Muster::new(squad));
            let bytes = muster.bytes();
            self.musters.add(squad, muster, bytes, Arc::clone)
        })
    }

    pub(super) fn drill(&self, squad: Squad) -> Arc<Drill> {
        self.drills.get(squad, Arc::clone).unwrap_or_else(|| {
            let drill = Arc::new(Drill::new(squad, self.muster(squad)));
            let bytes = drill.bytes();
            self.drills.add(squad, drill, bytes, Arc::clone)
        })
    }

    pub(super) fn tile(&self, mover: Squad, waiter: Squad) -> Result<Arc<Tile>, Error> {
        let shared = self.tiles.get((mover, waiter), Arc::clone);
        let shared = shared.unwrap_or_else(|| self.add(mover, waiter, OnceLock::new()));
        shared.get_or_init(|| self.unpack(mover, waiter).map(Arc::new)).clone()
    }

    /// Keeps a tile that has just been solved.
    pub(super) fn keep(&self, mover: Squad, waiter: Squad, tile: Arc<Tile>) {
        self.add(mover, waiter, Ok(tile).into());
    }

    fn add(&self, mover: Squad, waiter: Squad, tile: OnceLock<Result<Arc<Tile>, Error>>) -> Shared {
        self.trimmer.count(tile_bytes(mover, waiter));
        self.tiles.add((mover, waiter), Arc::new(tile), tile_bytes(mover, waiter) + 512, Arc::clone)
    }

    pub(super) fn unpack(&self, mover: Squad, waiter: Squad) -> Result<Tile, Error> {
        let file = self.file(Part::of(mover, waiter))?;
        let fetch = |mover, waiter| self.tile(mover, waiter);
        let captures = Seed::new(&self.drill(mover), None, &self.drill(waiter), &fetch)?;
        captures
            .complete(file.shape.is_turned, |quiet, tile| file.fill([mover, waiter], quiet, tile))
    }

    pub(crate) fn file(&self, part: Part) -> Result<Arc<File>, Error> {
        let unsaved = self.unsaved().get(&part).cloned();
        unsaved.map_or_else(|| self.shelf.file(part).cloned(), Ok)
    }

    pub(crate) fn has(&self, part: Part) -> bool {
        self.shelf.has(part) || self.unsaved().contains_key(&part)
    }

    pub(super) fn keep_unsaved(&self, part: Part, bytes: Vec<u8>) -> Result<(), Error> {
        let source = Source { path: self.shelf.path_of(part), in_memory: Some(bytes) };
        let file = Arc::new(File::open(source, part)?);
        self.unsaved().insert(part, file);
        Ok(())
    }

    fn unsaved(&self) -> MutexGuard<'_, HashMap<Part, Arc<File>>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes the outcome of each quiet position of a class at its index in a layout.
    pub(crate) fn write_out(&self, layout: &Layout, scores: &mut [Score]) -> Result<(), Error> {
        const NONE: Army = Army { men: 0, kings: 0 };
        let offset = |placement| layout.index(placement) as usize;
        for (mover, waiter) in Part::all(layout.material()).flat_map(Part::tiles) {
            let (own, other) = (self.muster(mover), self.muster(waiter));
            let file = self.file(Part::of(mover, waiter))?;
            let [_, quiet] = own.sort_out(&other);
            let tile = if file.shape.is_turned {
                file.tile([mover, waiter], &quiet)?
            } else {
                file.tile([mover, waiter], &transposed(&quiet))?.map(|plane| transposed(&plane))
            };
            let rows = Vec::from_iter(own.armies.iter().map(|army| offset(army.against(NONE))));
            let columns =
                Vec::from_iter(other.armies.iter().map(|&army| offset(NONE.against(army))));
            quiet.for_each_one(|row, column| {
                let [wins, holds] = [0, 1].map(|plane| Score::from(tile[plane].get(row, column)));
                scores[rows[row] + columns[column]] = 1 - wins - holds;
            });
        }
        Ok(())
    }
}
