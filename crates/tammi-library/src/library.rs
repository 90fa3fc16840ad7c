//! A library, and changes to single games.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use tammi_pdn::Record;
use tammi_store::sqlite::Schema;

use crate::card::{self, Card};
use crate::error::{Error, ErrorKind, Fault};
use crate::game::{Added, GameId};
use crate::shelve::{self, Shelver};

const VERSIONS: &[&str] = &[include_str!("schema.sql"), include_str!("schema-2.sql")];
const SCHEMA: Schema = Schema {
    magic: *b"Tamm",
    versions: VERSIONS,
    tables: &["games", "records", "visits", "tallies", "materials"],
    // An import holds the lock for one batch at a time.
    patience: Duration::from_secs(60),
};
const CACHE_KIB: i32 = 64 * 1024;

/// A collection of games in one file. Several threads or programs may each have it open.
///
/// Every change is made whole or not at all. Before its first change a `Library` looks over the
/// file, and refuses to write into a damaged one.
#[derive(Debug)]
pub struct Library {
    db: Connection,
    path: PathBuf,
    is_checked: bool,
}

impl Library {
    /// The name of the user's own library within Tammi's data folder.
    pub const FILE_NAME: &str = "library.sqlite";

    /// Opens a library, making it and its folder if need be.
    ///
    /// # Errors
    /// A file that is newer, damaged or not a library is refused and left as it is.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let open = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            let db = SCHEMA.open(path).or_else(|refusal| open_as_version_1(path).ok_or(refusal))?;
            db.pragma_update(None, "cache_size", -CACHE_KIB)?;
            Ok(db)
        };
        let db = open().map_err(|fault: Fault| fault.at(path))?;
        Ok(Self { db, path: path.to_owned(), is_checked: false })
    }

    /// Opens a library that must be there already.
    ///
    /// # Errors
    /// As [`open`](Self::open), and [`ErrorKind::Missing`].
    pub fn open_existing(path: impl AsRef<Path>) -> Result<Self, Error> {
        match path.as_ref().try_exists() {
            Ok(false) => Err(Fault::from(ErrorKind::Missing).at(path.as_ref())),
            _ => Self::open(path),
        }
    }

    /// The file that it is kept in.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` leads to the library's own file, which an export must not replace.
    pub fn is_stored_at(&self, path: &Path) -> bool {
        tammi_store::is_same_file(path, &self.path)
    }

    /// Keeps a game, with all its tags, comments and variations, unless it is a duplicate: the same
    /// start, main line, players, event, site, date, round and result.
    ///
    /// # Errors
    /// Fails if the file cannot be changed, or the game is past the limits of the PDN reader.
    pub fn add(&mut self, record: &Record) -> Result<Added, Error> {
        self.change(|db| store(db, record, None))
    }

    /// The game with this id.
    ///
    /// # Errors
    /// Fails if there is none, or it is damaged.
    pub fn get(&self, id: GameId) -> Result<Record, Error> {
        self.read(|db| load(db, id))
    }

    /// Puts an edited game in the place of the one with this id.
    ///
    /// # Errors
    /// As [`add`](Self::add) and [`get`](Self::get), and if the edit duplicates another game.
    pub fn replace(&mut self, id: GameId, record: &Record) -> Result<(), Error> {
        self.change(|db| {
            remove(db, id)?;
            match store(db, record, Some(id))? {
                Added::New(_) => Ok(()),
                Added::Duplicate(twin) => Err(ErrorKind::Duplicate(twin).into()),
            }
        })
    }

    /// Deletes games, and says how many. An id may be given twice, and a game may be damaged.
    ///
    /// # Errors
    /// If any of them is missing, none is deleted.
    pub fn delete(&mut self, ids: &[GameId]) -> Result<usize, Error> {
        let ids: BTreeSet<_> = ids.iter().copied().collect();
        self.change(|db| ids.iter().try_for_each(|&id| remove(db, id)))?;
        Ok(ids.len())
    }

    /// Runs queries that all see the library at the same moment.
    pub(crate) fn read<T>(
        &self,
        queries: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        let run = || {
            // A visitor of one search may start another, which then shares its moment.
            let _moment = self.db.is_autocommit().then(|| self.db.unchecked_transaction());
            queries(&self.db)
        };
        run().map_err(|fault| fault.at(&self.path))
    }

    /// Runs a change in one transaction.
    pub(crate) fn change<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Error> {
        let run = || {
            if !self.is_checked {
                SCHEMA.prepare_to_change(&self.db)?;
                self.is_checked = true;
            }
            let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = change(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        };
        run().map_err(|fault: Fault| fault.at(&self.path))
    }
}

/// A file that cannot be brought up to date, because it is read-only or has a damaged page, can still be searched.
fn open_as_version_1(path: &Path) -> Option<Connection> {
    let db = Schema { versions: &VERSIONS[..1], ..SCHEMA }.open(path).ok()?;
    let players = "CREATE TEMP VIEW players (key, person) AS
                   SELECT black_key, black_key FROM games UNION SELECT white_key, white_key FROM games";
    db.execute_batch(players).ok().map(|()| db)
}

pub(crate) fn load(db: &Connection, id: GameId) -> Result<Record, Fault> {
    let sql = "SELECT CAST(text AS BLOB), checksum FROM games LEFT JOIN records ON game = id WHERE id = ?";
    let row =
        db.prepare_cached(sql)?.query_row([id.get()], |row| <(Option<Vec<u8>>, _)>::try_from(row));
    let record = match row.optional().map_err(Fault::from) {
        Ok(None) => return Err(ErrorKind::NoSuchGame(id).into()),
        Ok(Some((Some(text), Some(checksum)))) => card::open(&text, checksum),
        Ok(Some(_)) => Err("it has no record".to_owned()),
        Err(fault) => Err(fault.into_damage()?),
    };
    record.map_err(|reason| Fault::damaged(format!("game {id}: {reason}")))
}

fn store(db: &Connection, record: &Record, id: Option<GameId>) -> Result<Added, Fault> {
    let mut shelver = Shelver::new(db);
    let added = shelver.add(&Card::of(record).map_err(ErrorKind::Unstorable)?, id)?;
    shelver.finish(|_| ())?;
    Ok(added)
}

fn remove(db: &Connection, id: GameId) -> Result<(), Fault> {
    match load(db, id) {
        Ok(record) => shelve::remove(db, id, &Card::index(&record, String::new())),
        Err(fault) => fault.into_damage().and_then(|_| shelve::remove_unread(db, id)),
    }
}
