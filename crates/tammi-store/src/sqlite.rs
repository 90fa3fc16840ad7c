//! Opening an SQLite file: making a new one, and refusing whatever is not ours.
//!
//! This is for Tammi's own crates, and may change in any release.

use std::{
    io,
    path::{self, Path},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

/// One kind of database.
#[derive(Debug)]
pub struct Schema {
    /// For the place that SQLite's header keeps for an application's magic number.
    pub magic: [u8; 4],
    /// The SQL that makes version 1 from nothing, then version 2 from that, and so on.
    pub versions: &'static [&'static str],
    /// The tables that every version has.
    pub tables: &'static [&'static str],
    /// How long to wait for another program's change.
    pub patience: Duration,
}

/// Why a file was not opened. It is as it was.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// It is something else, such as another program's database.
    #[error("it is another kind of file")]
    Foreign,
    /// A later release made it.
    #[error("its version, {0}, needs a newer release of Tammi")]
    Newer(u32),
    /// It is cut short or corrupt.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// SQLite refused.
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

impl Schema {
    /// Opens a file, and makes it or brings it to the latest version if need be.
    pub fn open(&self, path: &Path) -> Result<Connection, Refusal> {
        let mut db = self.connect(path, OpenFlags::default())?;
        if number(&db, "page_count")? == 0 || self.recognise(&db)? < self.versions.len() {
            self.upgrade(&mut db)?;
        }
        Ok(db)
    }

    /// Opens a file that exists, at whichever version it has.
    pub fn open_to_read(&self, path: &Path) -> Result<Connection, Refusal> {
        let db = self.connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        self.recognise(&db).map(|_| db)
    }

    /// Looks over every page, so that a change is never written into a damaged file, and turns on the write-ahead
    /// log, with which readers go on while another program writes.
    pub fn prepare_to_change(&self, db: &Connection) -> Result<(), Refusal> {
        check_pages(db, "quick_check")?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        // If two programs switch a new file over at once, SQLite fails one of them rather than let it wait.
        let deadline = Instant::now() + self.patience;
        let is_busy = |error: &rusqlite::Error| {
            matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked)
            )
        };
        loop {
            match db.pragma_update(None, "journal_mode", "wal") {
                Err(error) if is_busy(&error) && Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(10));
                }
                outcome => return Ok(outcome?),
            }
        }
    }

    fn connect(&self, path: &Path, flags: OpenFlags) -> Result<Connection, Refusal> {
        // SQLite gives a meaning of its own to names such as `:memory:` and `file:games`.
        let path = path::absolute(path)?;
        // SQLite would take a file of one byte for an empty database.
        if path.metadata().is_ok_and(|file| file.is_dir() || file.len() == 1) {
            return Err(Refusal::Foreign);
        }
        let mut log = path.clone().into_os_string();
        log.push("-wal");
        let has_log = Path::new(&log).exists();

        // The header is read through SQLite too. On Unix, closing the file by any other route would
        // drop the locks of every connection in this process.
        let mut db = Connection::open_with_flags(&path, flags)?;
        db.busy_timeout(self.patience)?;
        // Closing folds a left-over log into the file, which must not happen to one that we refuse.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        if !has_log && cannot_make_log(&db) {
            db = Connection::open_with_flags(unchanging_uri(&path), OpenFlags::default())?;
        }
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        // SQLite notices a missing page, but fills up a partial one with zeros.
        let is_ours = number(&db, "application_id")? == i32::from_be_bytes(self.magic);
        let page = number(&db, "page_size")?.unsigned_abs();
        if is_ours && !has_log && !path.metadata()?.len().is_multiple_of(page.into()) {
            return Err(Refusal::Damaged("its last page is cut short".to_owned()));
        }
        Ok(db)
    }

    fn upgrade(&self, db: &mut Connection) -> Result<(), Refusal> {
        let transaction = db.transaction_with_behavior(TransactionBehavior::Exclusive)?;
        // Another program may have got here first.
        let is_new = number(&transaction, "schema_version")? == 0;
        let version = if is_new { 0 } else { self.recognise(&transaction)? };
        check_pages(&transaction, "quick_check")?;
        self.versions[version..].iter().try_for_each(|sql| transaction.execute_batch(sql))?;
        transaction.pragma_update(None, "application_id", i32::from_be_bytes(self.magic))?;
        transaction.pragma_update(None, "user_version", self.versions.len() as u32)?;
        Ok(transaction.commit()?)
    }

    /// The file's version.
    fn recognise(&self, db: &Connection) -> Result<usize, Refusal> {
        if number(db, "application_id")? != i32::from_be_bytes(self.magic) {
            return Err(Refusal::Foreign);
        }
        let version = match number(db, "user_version")? {
            version @ ..1 => return Err(Refusal::Damaged(format!("its version is {version}"))),
            version => version.unsigned_abs(),
        };
        if version as usize > self.versions.len() {
            return Err(Refusal::Newer(version));
        }
        // A query, because `table_exists` answers from the connection's copy of the schema, which is
        // stale if another program made the file while this one was opening it.
        let mut named = db.prepare(
            "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?1 COLLATE NOCASE",
        )?;
        for table in self.tables {
            if !named.exists([table])? {
                return Err(Refusal::Damaged(format!("the table of {table} is missing")));
            }
        }
        Ok(version as usize)
    }
}

/// Runs one of SQLite's checks as far as the first fault.
pub fn check_pages(db: &Connection, check: &str) -> Result<(), Refusal> {
    let verdict: String = db.query_row(&format!("PRAGMA {check}(1)"), [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(Refusal::Damaged(fault.unwrap_or_default().to_owned())),
    }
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

fn number(db: &Connection, pragma: &str) -> rusqlite::Result<i32> {
    db.pragma_query_value(None, pragma, |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_upgraded_once_and_read_without_a_log_whatever_its_name() {
        const SQL: &[&str] = &["CREATE TABLE a (b)", "INSERT INTO a VALUES (1)"];
        let schema = |versions| Schema {
            magic: *b"Test",
            versions,
            tables: &["a"],
            patience: Duration::ZERO,
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ä #1 100%.db");
        for schema in [&SQL[..1], SQL, SQL].map(schema) {
            schema.prepare_to_change(&schema.open(&path).unwrap()).unwrap();
        }
        assert!(matches!(schema(&SQL[..1]).open(&path), Err(Refusal::Newer(2))));

        let db = Connection::open(unchanging_uri(&path)).unwrap();
        assert_eq!(db.query_row("SELECT count(*) FROM a", [], |row| row.get(0)), Ok(1));
        assert!(db.execute("DELETE FROM a", []).is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
