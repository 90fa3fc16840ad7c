//! Running a query.

use rusqlite::{Connection, Row, params_from_iter};
use tammi_pdn::{Date, GameResult, Record};

use crate::error::{Error, ErrorKind, Fault};
use crate::filter::Filter;
use crate::key::{self, Key};
use crate::{GameId, Library, Query, Summary};

impl Library {
    /// The games that a query lists.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn search(&self, query: &Query) -> Result<Vec<Summary>, Error> {
        let mut games = Vec::new();
        self.for_each(query, |game| {
            games.push(game);
            Ok::<_, Error>(())
        })?;
        Ok(games)
    }

    /// Visits the games that a query lists, without holding them all in memory.
    ///
    /// # Errors
    /// Stops at the first error, the library's or the visitor's.
    pub fn for_each<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Summary) -> Result<(), E>,
    ) -> Result<(), E> {
        self.read(|db| {
            let filter = Filter::of(query);
            let mut statement = db.prepare(&filter.listing(query))?;
            let mut rows = statement.query(params_from_iter(&filter.values))?;
            while let Some(row) = rows.next()? {
                if let Err(error) = visit(summary(row)?) {
                    return Ok(Err(error));
                }
            }
            Ok(Ok(()))
        })?
    }

    /// Visits the whole record of each game that a query lists, as for an export.
    ///
    /// # Errors
    /// Stops at the first error, the library's or the visitor's.
    pub fn for_each_record<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        self.for_each(query, |game| visit(self.get(game.id)?))
    }

    /// As [`for_each_record`](Self::for_each_record), but passes over the games that are damaged, and gives their errors.
    ///
    /// # Errors
    /// Stops at the visitor's first error, and at any other of the library's.
    pub fn for_each_sound_record<E: From<Error>>(
        &self,
        query: &Query,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<Error>, E> {
        let mut damage = Vec::new();
        self.for_each(query, |game| match self.get(game.id) {
            Err(error) if matches!(error.kind(), ErrorKind::Damaged(_)) => {
                damage.push(error);
                Ok(())
            }
            record => visit(record?),
        })?;
        Ok(damage)
    }

    /// How many games meet a query's conditions, whatever its `skip` and `limit`.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn count(&self, query: &Query) -> Result<u64, Error> {
        self.read(|db| count(db, query))
    }
}

fn count(db: &Connection, query: &Query) -> Result<u64, Fault> {
    let filter = Filter::of(query);
    let sql = match filter.tallied() {
        Some(Key { pieces, kings }) => format!(
            "SELECT coalesce(sum(games), 0) FROM tallies WHERE pieces = {pieces} AND kings = {kings}"
        ),
        None => format!("SELECT count(*) {}", filter.source()),
    };
    let count: i64 = db.query_row(&sql, params_from_iter(&filter.values), |row| row.get(0))?;
    Ok(count.unsigned_abs())
}

/// A damaged field is listed as unknown, so that its game can still be found and deleted.
fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let text = |column| row.get::<_, String>(column).ok();
    let count = |column| row.get(column).ok().map(|plies: u32| plies as usize);
    Ok(Summary {
        id: GameId::new(row.get(0)?),
        black: text(1),
        white: text(2),
        event: text(3),
        date: text(4).and_then(|date| Date::from_text(&date)),
        result: row.get(5).map_or(GameResult::Unknown, key::result_of),
        opening: text(6),
        plies: count(7).unwrap_or(0),
        found_at: count(8),
    })
}
