//! The SQLite file: making it, refusing one that is not ours, and copying it.

use std::{
    fs::{File, TryLockError},
    path::{self, Path},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags, config::DbConfig};

/// "TamS", in the place that SQLite's header keeps for an application's magic number.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"TamS");
const VERSION: i32 = 1;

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
    let mut db = connect(path, OpenFlags::default())?;
    // SQLite would take a file of one byte for an empty database.
    if number(&db, "page_count")? == 0 && path.metadata()?.len() == 0 {
        let transaction = db.transaction()?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.commit()?;
    }
    recognise(&db)?;
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "it is damaged: {}", verdict.replace('\n', " "));
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    // A commit returns only when the log is on the disk.
    db.execute_batch(
        "PRAGMA journal_mode = wal; PRAGMA synchronous = full; PRAGMA fullfsync = on",
    )?;
    Ok(db)
}

pub(super) fn open_to_read(path: &Path) -> Result<Connection> {
    let db = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    recognise(&db).map(|()| db)
}

/// Writes the games as they stand at one moment to a new file.
pub(crate) fn back_up(path: &Path, copy: &Path) -> Result<()> {
    let db = open_to_read(path).with_context(|| format!("cannot read {}", path.display()))?;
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

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    // SQLite gives a meaning of its own to names such as `:memory:`.
    let db = Connection::open_with_flags(path::absolute(path)?, flags)?;
    db.busy_timeout(Duration::from_secs(5))?;
    // Closing folds a left-over log into the file, which must not happen to one that we refuse.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(db)
}

fn recognise(db: &Connection) -> Result<()> {
    ensure!(number(db, "application_id")? == APPLICATION_ID, "it is not a Tammi server's file");
    match number(db, "user_version")? {
        VERSION => Ok(()),
        version => bail!("its version, {version}, needs a newer release of Tammi"),
    }
}

fn number(db: &Connection, pragma: &str) -> rusqlite::Result<i32> {
    db.pragma_query_value(None, pragma, |row| row.get(0))
}
