//! Tests of the library, each on a file of its own.

mod change;
mod explore;
mod files;
mod import;
mod model;
mod opponent;
mod search;

use std::ops::ControlFlow;
use std::path::PathBuf;

use tammi_core::Game;
use tammi_library::{Library, Query};
use tammi_pdn::{Reader, Record};
use tempfile::TempDir;

/// A library in a folder that is removed afterwards.
struct Shelf {
    library: Library,
    folder: TempDir,
}

impl Shelf {
    /// A library of these games, which must all be sound and different.
    fn of(pdn: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut library = Library::open(folder.path().join("games.sqlite")).unwrap();
        let report = library.import_from("pdn", pdn.as_bytes(), |_| ControlFlow::Continue(()));
        let report = report.unwrap();
        assert_eq!((report.rejected, report.duplicates), (0, 0));
        Self { library, folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The ids that a query lists, which must agree with its count.
    fn ids(&self, query: Query) -> Vec<i64> {
        let games = self.library.search(&query).unwrap();
        let all = self.library.search(&query.clone().skip(0).limit(u64::MAX)).unwrap();
        assert_eq!(self.library.count(&query).unwrap(), all.len() as u64);
        games.iter().map(|game| game.id.get()).collect()
    }
}

fn record(pdn: &str) -> Record {
    let entry = Reader::new(pdn.as_bytes()).next().unwrap().unwrap();
    assert!(entry.error().is_none(), "{:?}", entry.error());
    entry.into_record()
}

fn line(moves: &str) -> Game {
    record(&format!("[Event \"?\"] {moves} *")).game()
}

/// Short games that differ in their round.
fn many_games(count: usize) -> String {
    (0..count).map(|round| format!("[Round \"{round}\"] 11-15 23-19 8-11 22-17 1-0\n")).collect()
}
