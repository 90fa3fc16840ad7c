//! Putting games into the tables and taking them out, within a transaction.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, params};

use crate::card::{self, Card, Visit};
use crate::error::Fault;
use crate::key::{self, Key};
use crate::{Added, GameId, names};

/// Games on their way in. Their visits wait until the end and go in sorted, which touches each page
/// of the index once and is several times quicker than a game at a time.
pub(crate) struct Shelver<'a> {
    db: &'a Connection,
    visits: Vec<(Visit, GameId, u8)>,
    materials: Vec<(u16, GameId)>,
}

impl<'a> Shelver<'a> {
    /// How many rows go in between reports of progress.
    const STRIDE: usize = 8192;

    pub(crate) fn new(db: &'a Connection) -> Self {
        Self { db, visits: Vec::new(), materials: Vec::new() }
    }

    /// Stores a game under `id` or a new one, unless it is a duplicate.
    pub(crate) fn add(&mut self, card: &Card, id: Option<GameId>) -> Result<Added, Fault> {
        let mut find = self.db.prepare_cached("SELECT game FROM records WHERE identity = ?")?;
        if let Some(twin) = find.query_row([&card.identity], |row| row.get(0)).optional()? {
            return Ok(Added::Duplicate(GameId::new(twin)));
        }
        let id = self.insert(card, id)?;
        let result = key::result_code(card.summary.result);
        self.visits.extend(card.visits.iter().map(|&visit| (visit, id, result)));
        self.materials.extend(card.materials.iter().map(|&material| (material, id)));
        Ok(Added::New(id))
    }

    fn insert(&self, card: &Card, id: Option<GameId>) -> Result<GameId, Fault> {
        let game = &card.summary;
        let search_key = |name: &Option<String>| names::search_key(name.as_deref().unwrap_or(""));
        let sql = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let id = self.db.prepare_cached(sql)?.insert(params![
            id.map(GameId::get),
            key::result_code(game.result),
            game.date.map(|date| date.year()),
            search_key(&game.black),
            search_key(&game.white),
            search_key(&game.event),
            game.date.map(|date| date.to_string()),
            game.black,
            game.white,
            game.event,
            game.opening,
            game.plies as i64,
        ])?;
        let record = params![id, card.identity, card::checksum(&card.text), card.text];
        self.db.prepare_cached("INSERT INTO records VALUES (?, ?, ?, ?)")?.execute(record)?;
        Ok(GameId::new(id))
    }

    /// Writes the indexes, telling `report` what share is done.
    pub(crate) fn finish(mut self, mut report: impl FnMut(f64)) -> Result<(), Fault> {
        self.visits.sort_unstable_by_key(|&(visit, id, _)| (visit.key, id));
        let mut tallies = BTreeMap::<(Key, i64, u8), i64>::new();
        let mut insert = self.db.prepare_cached("INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?)")?;
        for (done, &(Visit { key, ply, next }, id, result)) in self.visits.iter().enumerate() {
            insert.execute((key.pieces, key.kings, id.get(), ply, next, result))?;
            if key.is_tallied() {
                *tallies.entry((key, next, result)).or_default() += 1;
            }
            if done % Self::STRIDE == 0 {
                report(done as f64 / self.visits.len() as f64);
            }
        }
        for ((key, next, result), games) in tallies {
            add_to_tally(self.db, key, next, result, games)?;
        }
        self.materials.sort_unstable();
        let mut insert = self.db.prepare_cached("INSERT INTO materials VALUES (?, ?)")?;
        for (material, id) in self.materials {
            insert.execute((material, id.get()))?;
        }
        Ok(())
    }
}

/// Takes out a game and all that points to it.
pub(crate) fn remove(db: &Connection, id: GameId, card: &Card) -> Result<(), Fault> {
    let result = key::result_code(card.summary.result);
    for &Visit { key, next, .. } in &card.visits {
        remove_visit(db, id, (key, next, result))?;
    }
    for material in &card.materials {
        db.prepare_cached("DELETE FROM materials WHERE material = ? AND game = ?")?
            .execute((material, id.get()))?;
    }
    remove_rows(db, id)
}

/// As [`remove`], for a game too damaged to say where it is indexed. This reads the whole index.
pub(crate) fn remove_unread(db: &Connection, id: GameId) -> Result<(), Fault> {
    let mut select = db.prepare("SELECT pieces, kings, next, result FROM visits WHERE game = ?")?;
    let visits = select.query_map([id.get()], |row| row.try_into())?;
    for (pieces, kings, next, result) in visits.collect::<Result<Vec<_>, _>>()? {
        remove_visit(db, id, (Key { pieces, kings }, next, result))?;
    }
    db.execute("DELETE FROM materials WHERE game = ?", [id.get()])?;
    remove_rows(db, id)
}

fn remove_visit(
    db: &Connection,
    id: GameId,
    (key, next, result): (Key, i64, u8),
) -> Result<(), Fault> {
    db.prepare_cached("DELETE FROM visits WHERE pieces = ? AND kings = ? AND game = ?")?
        .execute((key.pieces, key.kings, id.get()))?;
    if key.is_tallied() {
        add_to_tally(db, key, next, result, -1)?;
        db.prepare_cached("DELETE FROM tallies WHERE pieces = ? AND kings = ? AND games = 0")?
            .execute((key.pieces, key.kings))?;
    }
    Ok(())
}

fn remove_rows(db: &Connection, id: GameId) -> Result<(), Fault> {
    db.prepare_cached("DELETE FROM records WHERE game = ?")?.execute([id.get()])?;
    db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id.get()])?;
    Ok(())
}

fn add_to_tally(db: &Connection, key: Key, next: i64, result: u8, games: i64) -> Result<(), Fault> {
    let sql = "INSERT INTO tallies VALUES (?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET games = games + excluded.games";
    db.prepare_cached(sql)?.execute((key.pieces, key.kings, next, result, games))?;
    Ok(())
}
