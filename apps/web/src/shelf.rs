//! What is kept in the browser: one versioned JSON document under each key.
//!
//! Each game has a key of its own, and anything else is read again just before it is changed, so tabs do not undo each
//! other's work.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};
use tammi_core::Side;
use tammi_pdn::{Reader, Record, Step};
use tammi_store::{Document, ErrorKind};

/// The key of the [`Settings`](crate::settings::Settings).
pub const SETTINGS: &str = "tammi/settings";
/// The key of the coach's `Learners`.
pub const LEARNERS: &str = "tammi/learners";
/// The key of the coach's `Progress`.
pub const PROGRESS: &str = "tammi/progress";
/// The key of the coach's `Drills`.
pub const DRILLS: &str = "tammi/drills";
/// The tag that makes a study part of the repertoire for the side that it names.
pub const REPERTOIRE: &str = "Repertoire";
/// What the key of a [`Kept`] game has before its id.
pub const GAME: &str = "tammi/game/";
/// What the key of a [`Seat`] has before its game's id.
pub const SEAT: &str = "tammi/seat/";

/// Text under keys, as the browser's `localStorage` keeps it.
pub trait Storage {
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores text, and tells whether that was allowed.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Forgets a key.
    fn remove(&self, key: &str);
}

/// One of my games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Whether it belongs on the analysis board, and is not one that is played here.
    pub is_study: bool,
    /// When it last changed, in milliseconds from the start of 1970.
    pub changed: u64,
    /// The record, which has all that is needed to play on.
    pub pdn: String,
}

impl Document for Kept {
    const VERSION: u32 = 1;
}

impl Kept {
    /// The record, unless it is damaged.
    pub fn record(&self) -> Option<Record> {
        let entry = Reader::new(self.pdn.as_bytes()).next()?.ok()?;
        entry.error().is_none().then(|| entry.into_record())
    }
}

/// A place in a game on the server that the page came from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// What proves that it is ours.
    pub token: String,
    /// `None` until the server has said that it is.
    pub side: Option<Side>,
    /// The secret that lets a friend take the other seat.
    pub invite: Option<String>,
    /// When it was taken, in milliseconds from the start of 1970.
    pub taken: u64,
}

impl Document for Seat {
    const VERSION: u32 = 1;
}

/// Why something is kept only until the tab is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// The storage is full, or the browser denies it.
    Refused,
    /// What is stored under its key is newer or damaged, and is left as it is.
    Unreadable,
}

/// Documents in a storage. What cannot be stored is held in memory, so that play goes on.
pub struct Shelf {
    storage: Box<dyn Storage>,
    held: RefCell<BTreeMap<String, (String, Trouble)>>,
    learner: Cell<u32>,
}

impl Shelf {
    /// A shelf in this storage.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), held: RefCell::default(), learner: Cell::new(0) }
    }

    /// Makes the progress and the games those of the learner of this number.
    pub fn turn_to(&self, learner: u32) {
        self.learner.set(learner);
    }

    /// A key as it is stored. The first learner's are as they were before there were others.
    fn own<'a>(&self, key: &'a str) -> Cow<'a, str> {
        match self.learner.get() {
            number @ 1.. if [PROGRESS, DRILLS].contains(&key) || key.starts_with(GAME) => {
                key.replacen('/', &format!("/learner/{number}/"), 1).into()
            }
            _ => key.into(),
        }
    }

    /// A document as it is stored.
    pub fn json(&self, key: &str) -> Option<String> {
        let key = &*self.own(key);
        let held = self.held.borrow().get(key).map(|(json, _)| json.clone());
        held.or_else(|| self.storage.get(key))
    }

    /// Reads a document.
    ///
    /// # Errors
    /// If it is newer or damaged.
    pub fn read<T: Document>(&self, key: &str) -> Result<Option<T>, ErrorKind> {
        self.json(key).map(|json| tammi_store::from_json(json.as_bytes())).transpose()
    }

    /// Reads a document, or makes a new one if there is none that can be read.
    pub fn read_or_new<T: Document + Default>(&self, key: &str) -> T {
        self.read(key).ok().flatten().unwrap_or_default()
    }

    /// Stores a document, or else holds it.
    pub fn write<T: Document>(&self, key: &str, document: &T) {
        let key = &*self.own(key);
        let json = tammi_store::to_json(document).expect("a document is a JSON object");
        let is_unreadable = |old: String| tammi_store::from_json::<T>(old.as_bytes()).is_err();
        let trouble = if self.storage.get(key).is_some_and(is_unreadable) {
            Trouble::Unreadable
        } else if self.storage.set(key, &json) {
            self.held.borrow_mut().remove(key);
            return self.store_held();
        } else {
            Trouble::Refused
        };
        self.held.borrow_mut().insert(key.to_owned(), (json, trouble));
    }

    /// Forgets a document, which may make room for those that are held.
    pub fn remove(&self, key: &str) {
        let key = &*self.own(key);
        self.held.borrow_mut().remove(key);
        self.storage.remove(key);
        self.store_held();
    }

    fn store_held(&self) {
        self.held.borrow_mut().retain(|key, (json, trouble)| {
            *trouble == Trouble::Unreadable || !self.storage.set(key, json)
        });
    }

    /// Why something is not stored, unless everything is.
    pub fn trouble(&self) -> Option<Trouble> {
        self.held.borrow().values().map(|&(_, trouble)| trouble).min()
    }

    /// The documents whose keys begin with `prefix`, each with the rest of its key. One that cannot be read is `None`.
    pub fn all<T: Document>(&self, prefix: &str) -> Vec<(String, Option<T>)> {
        let mut keys = BTreeSet::from_iter(self.storage.keys());
        keys.extend(self.held.borrow().keys().cloned());
        let prefix = self.own(prefix);
        let read = |key: &String| {
            Some((key.strip_prefix(&*prefix)?.to_owned(), self.read(key).ok().flatten()))
        };
        keys.iter().filter_map(read).collect()
    }

    /// My games with their ids, the latest first and those that cannot be read last.
    pub fn games(&self) -> Vec<(String, Option<Kept>)> {
        let mut games = self.all::<Kept>(GAME);
        games.sort_by_key(|(_, kept)| Reverse(kept.as_ref().map(|kept| kept.changed)));
        games
    }

    /// The id of the study, or of the game played here, that changed last. A repertoire's does not count, since any move
    /// that is tried there would join it.
    pub fn latest(&self, is_study: bool) -> Option<String> {
        let fits = |kept: &Kept| {
            kept.is_study == is_study
                && kept.record().is_some_and(|it| it.tags().get(REPERTOIRE).is_none())
        };
        self.games().into_iter().find(|(_, kept)| kept.as_ref().is_some_and(fits)).map(|(id, _)| id)
    }

    /// Adds games that come from elsewhere, but none that is here already. `new_id` names each. One that has players of
    /// Tammi's own can be played on, and any other is a study.
    pub fn add_games<'a>(
        &self,
        records: impl Iterator<Item = &'a Record>,
        now: u64,
        new_id: impl Fn() -> String,
    ) {
        let mut known: BTreeSet<_> =
            self.games().into_iter().filter_map(|(_, it)| Some(it?.pdn)).collect();
        for (record, changed) in records.zip(now..) {
            let is_study = record.tags().get("BlackType").is_none()
                || record.walk().any(|it| it == Step::Open);
            let kept = Kept { is_study, changed, pdn: record.to_string() };
            if known.insert(kept.pdn.clone()) {
                self.write(&format!("{GAME}{}", new_id()), &kept);
            }
        }
    }

    /// The game of this id.
    pub fn game(&self, id: &str) -> Option<Kept> {
        self.read(&format!("{GAME}{id}")).ok().flatten()
    }
}
