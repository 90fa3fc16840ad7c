//! The SQLite file: holding it, opening it, and copying it.

use std::{
    fs::{File, TryLockError},
    path::{self, Path},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::Connection;
use tammi_store::sqlite::Schema;

pub(super) const SCHEMA: Schema = Schema {
    magic: *b"TamS",
    versions: &[include_str!("schema.sql")],
    tables: &["uptime", "games", "events"],
    patience: Duration::from_secs(5),
};

/// Keeps a second server off the file for as long as the result is held.
pub(super) fn lock(path: &Path) -> Result<File> {
    let lock =
        File::create(path.canonicalize().unwrap_or(path.into()).with_added_extension("lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        locked => Ok(locked.map(|()| lock)?),
    }
}

pub(super) fn open_to_write(path: &Path) -> Result<Connection> {
    let db = SCHEMA.open(path)?;
    SCHEMA.prepare_to_change(&db)?;
    // A commit returns only when the log is on the disk.
    db.execute_batch("PRAGMA synchronous = full; PRAGMA fullfsync = on")?;
    Ok(db)
}

/// Writes the games as they stand at one moment to a new file.
pub(crate) fn back_up(path: &Path, copy: &Path) -> Result<()> {
    let db =
        SCHEMA.open_to_read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let write = || {
        ensure!(!copy.exists(), "it exists already");
        let partial =
            path::absolute(copy)?.with_added_extension(format!("{}.tmp", std::process::id()));
        let fill = || {
            db.execute("VACUUM INTO ?1", [partial.to_str().context("its name is not Unicode")?])?;
            File::options().write(true).open(&partial)?.sync_all()?;
            anyhow::Ok(std::fs::rename(&partial, copy)?)
        };
        fill().inspect_err(|_| _ = std::fs::remove_file(&partial))
    };
    write().with_context(|| format!("cannot write {}", copy.display()))
}
