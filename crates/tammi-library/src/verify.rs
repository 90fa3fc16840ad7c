//! Checking a whole library against its own games.

use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::{Connection, Row};
use tammi_store::sqlite;

use crate::card::Card;
use crate::error::{Error, Fault};
use crate::key::{self, Key};
use crate::library::load;
use crate::{GameId, Library};

impl Library {
    /// Replays every game, checks that the indexes say the same, and returns the number of games.
    ///
    /// # Errors
    /// [`Damaged`](crate::ErrorKind::Damaged) tells of the first fault.
    pub fn verify(&self) -> Result<u64, Error> {
        self.read(|db| {
            sqlite::check_pages(db, "integrity_check")?;
            let (games, expected) = replay(db)?;
            let records: i64 =
                db.query_row("SELECT count(*) FROM records", [], |row| row.get(0))?;
            if records.unsigned_abs() != games {
                return Err(Fault::damaged("some games are missing from the list"));
            }
            if stored(db)? != expected {
                return Err(Fault::damaged("the indexes do not agree with the games"));
            }
            Ok(games)
        })
    }
}

/// A digest of rows that does not depend on their order, so that none need be held in memory.
#[derive(Default, PartialEq, Eq)]
struct Digest(u64);

impl Digest {
    fn add(&mut self, row: &[i64], times: i64) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.0 = self.0.wrapping_add(hasher.finish().wrapping_mul(times.cast_unsigned()));
    }
}

/// The number of games, and the digest of the rows that they should have.
fn replay(db: &Connection) -> Result<(u64, Digest), Fault> {
    let (mut games, mut digest) = (0, Digest::default());
    for id in db.prepare("SELECT id FROM games")?.query_map([], |row| row.get(0))? {
        let id = id?;
        let card = Card::index(&load(db, GameId::new(id))?, String::new());
        let result = key::result_code(card.summary.result).into();
        for visit in card.visits {
            let Key { pieces, kings } = visit.key;
            digest.add(&[pieces, kings, id, visit.ply.into(), visit.next, result], 1);
            digest.add(&[pieces, kings, visit.next, result], visit.key.is_tallied().into());
        }
        card.materials.iter().for_each(|&material| digest.add(&[material.into(), id], 1));
        games += 1;
    }
    Ok((games, digest))
}

fn stored(db: &Connection) -> Result<Digest, Fault> {
    let mut digest = Digest::default();
    // The last column of each is how many times the row counts.
    for sql in ["SELECT *, 1 FROM visits", "SELECT * FROM tallies", "SELECT *, 1 FROM materials"] {
        let mut statement = db.prepare(sql)?;
        let columns = statement.column_count();
        let numbers = |row: &Row<'_>| (0..columns).map(|at| row.get(at)).collect();
        for row in statement.query_map([], numbers)? {
            let row: Vec<i64> = row?;
            digest.add(&row[..columns - 1], row[columns - 1]);
        }
    }
    Ok(digest)
}
