//! Opening a file: making a new library, and refusing whatever is not one of ours.

use std::path::{self, Path};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::error::{ErrorKind, Fault};

/// "Tamm", in the place that SQLite's header keeps for an application's magic number.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Tamm");
const VERSION: u32 = 1;

/// How long to wait for another program's change. An import holds the lock for one batch at a time.
const PATIENCE: Duration = Duration::from_secs(60);
const CACHE_KIB: i32 = 64 * 1024;

pub(crate) fn open(path: &Path) -> Result<Connection, Fault> {
    // SQLite gives a meaning of its own to names such as `:memory:` and `file:games`.
    let path = path::absolute(path)?;
    let length = path.metadata().map_or(0, |file| file.len());
    // SQLite would take a file of one byte for an empty database.
    if path.is_dir() || length == 1 {
        return Err(ErrorKind::NotALibrary.into());
    }
    let mut log = path.clone().into_os_string();
    log.push("-wal");
    let has_log = Path::new(&log).exists();

    // The header is read through SQLite too. On Unix, closing the file by any other route would
    // drop the locks of every connection in this process.
    let mut db = Connection::open_with_flags(&path, OpenFlags::default())?;
    db.busy_timeout(PATIENCE)?;
    // Closing folds a left-over log into the file, which must not happen to one that we refuse.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    if !has_log && cannot_make_log(&db) {
        db = Connection::open_with_flags(unchanging_uri(&path), OpenFlags::default())?;
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    if number(&db, "page_count")? == 0 {
        create(&mut db)?;
    }
    recognise(&db)?;
    // SQLite notices a missing page, but fills up a partial one with zeros.
    if !has_log
        && !path.metadata()?.len().is_multiple_of(number(&db, "page_size")?.unsigned_abs().into())
    {
        return Err(Fault::damaged("its last page is cut short"));
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    Ok(db)
}

/// Even to read, SQLite makes a log beside the file, which a read-only folder or disc forbids.
fn cannot_make_log(db: &Connection) -> bool {
    let code = number(db, "page_count").err().and_then(|error| error.sqlite_error_code());
    matches!(code, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
}

/// The name under which SQLite reads a file with no log and no locks, and refuses to change it.
fn unchanging_uri(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    format!("file:{}?immutable=1", bytes.map(|byte| format!("%{byte:02X}")).collect::<String>())
}

fn create(db: &mut Connection) -> Result<(), Fault> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Exclusive)?;
    // Another program may have got here first.
    if header(&transaction)? == (0, 0) {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.execute_batch(include_str!("schema.sql"))?;
    }
    Ok(transaction.commit()?)
}

fn header(db: &Connection) -> rusqlite::Result<(i32, i32)> {
    Ok((number(db, "application_id")?, number(db, "user_version")?))
}

fn number(db: &Connection, pragma: &str) -> rusqlite::Result<i32> {
    db.pragma_query_value(None, pragma, |row| row.get(0))
}

fn recognise(db: &Connection) -> Result<(), Fault> {
    let (application, version) = header(db)?;
    if application != APPLICATION_ID {
        return Err(ErrorKind::NotALibrary.into());
    }
    match u32::try_from(version) {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(ErrorKind::Newer { version }.into()),
        _ => return Err(Fault::damaged(format!("its version is {version}"))),
    }
    // A query, because `table_exists` answers from the connection's copy of the schema, which is
    // stale if another program made the library while this one was opening it.
    let mut named = db
        .prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?1 COLLATE NOCASE")?;
    for table in ["games", "records", "visits", "tallies", "materials"] {
        if !named.exists([table])? {
            return Err(Fault::damaged(format!("the table of {table} is missing")));
        }
    }
    Ok(())
}

/// Looks over every page, so that a change is never written into a damaged file.
pub(crate) fn prepare_to_change(db: &Connection) -> Result<(), Fault> {
    check_pages(db, "quick_check")?;
    // With a write-ahead log, searches go on while an import writes. If two programs switch a new
    // file over at once, SQLite fails one of them rather than let it wait.
    let deadline = Instant::now() + PATIENCE;
    loop {
        match db.pragma_update(None, "journal_mode", "wal").map_err(Fault::from) {
            Err(fault) if *fault.kind() == ErrorKind::Busy && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
}

/// Runs one of SQLite's checks as far as the first fault.
pub(crate) fn check_pages(db: &Connection, check: &str) -> Result<(), Fault> {
    let verdict: String = db.query_row(&format!("PRAGMA {check}(1)"), [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(Fault::damaged(fault.unwrap_or_default())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_is_read_without_a_log_whatever_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ä #1 100%.db");
        prepare_to_change(&open(&path).unwrap()).unwrap();

        let db = Connection::open(unchanging_uri(&path)).unwrap();
        recognise(&db).unwrap();
        assert!(db.execute("DELETE FROM games", []).is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
