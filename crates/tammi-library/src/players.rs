//! The names in a library, and which of them are one person's.

use std::cmp::Reverse;

use rusqlite::{Connection, OptionalExtension, params_from_iter};

use crate::error::{Error, ErrorKind, Fault};
use crate::filter::Filter;
use crate::{Library, names};

/// One way in which games spell a player's name. Case, accents and punctuation make no other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spelling {
    /// As one of its games has it.
    pub name: String,
    /// How many games have it.
    pub games: u64,
    /// The spelling that it has been [joined](Library::join) to.
    pub joined_to: Option<String>,
}

impl Library {
    /// The spellings that a search for this name finds, the commonest first. With no name they are all listed.
    ///
    /// # Errors
    /// Fails if the file is damaged or cannot be read.
    pub fn spellings(&self, name: &str) -> Result<Vec<Spelling>, Error> {
        self.read(|db| Ok(spellings(db, name)?.into_iter().map(|(_, it)| it).collect()))
    }

    /// Makes these spellings one player's, along with any that they are joined to already. A search for one then finds the
    /// games of all. No game is changed.
    ///
    /// # Errors
    /// If a name is not a whole spelling in the library, none is joined.
    pub fn join(&mut self, spellings: &[impl AsRef<str>]) -> Result<(), Error> {
        self.change(|db| {
            let mut first = None;
            for name in spellings {
                let person = person(db, name.as_ref())?;
                let first = first.get_or_insert_with(|| person.clone());
                db.execute("UPDATE players SET person = ? WHERE person = ?", [first, &person])?;
            }
            Ok(())
        })
    }

    /// Parts a spelling from those that it is joined to, which stay together.
    ///
    /// # Errors
    /// If it is not a whole spelling in the library.
    pub fn part(&mut self, spelling: &str) -> Result<(), Error> {
        self.change(|db| {
            let (person, key) = (person(db, spelling)?, names::search_key(spelling));
            let sql = "SELECT min(key) FROM players WHERE person = ? AND key != ?";
            let heir: Option<String> = db.query_row(sql, [&person, &key], |row| row.get(0))?;
            if let Some(heir) = heir.filter(|_| person == key) {
                db.execute("UPDATE players SET person = ? WHERE person = ?", [heir, person])?;
            }
            Ok(db.execute("UPDATE players SET person = key WHERE key = ?", [key]).map(drop)?)
        })
    }
}

fn person(db: &Connection, name: &str) -> Result<String, Fault> {
    let (sql, key) = ("SELECT person FROM players WHERE key = ?", names::search_key(name));
    let person = db.query_row(sql, [&key], |row| row.get(0)).optional()?;
    Ok(person.filter(|_| !key.trim().is_empty()).ok_or(ErrorKind::NoSuchPlayer(name.to_owned()))?)
}

/// Each with its key.
pub(crate) fn spellings(db: &Connection, name: &str) -> Result<Vec<(String, Spelling)>, Fault> {
    let mut filter = Filter::default();
    let keys = filter.spellings(&names::fold(name));
    let written = |key| {
        format!(
            "coalesce((SELECT black FROM games WHERE black_key = {key}),
                      (SELECT white FROM games WHERE white_key = {key}))"
        )
    };
    let mut statement = db.prepare(&format!(
        "SELECT key, {}, iif(person = key, NULL, {}),
                (SELECT count(*) FROM games WHERE black_key = key)
                + (SELECT count(*) FROM games WHERE white_key = key)
         FROM players WHERE key IN ({keys}) ORDER BY key",
        written("key"),
        written("person")
    ))?;
    let mut found = Vec::new();
    for row in statement.query_map(params_from_iter(&filter.values), |row| row.try_into())? {
        let (key, name, joined_to, games): (_, Option<String>, _, u32) = row?;
        found.extend(name.map(|name| (key, Spelling { name, games: games.into(), joined_to })));
    }
    found.sort_by_key(|(_, it)| Reverse(it.games));
    Ok(found)
}
