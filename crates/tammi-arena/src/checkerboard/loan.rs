//! Putting back the settings of a library.
//!
//! Engines remember what they are told, on Windows in the registry, so a match that turns off a book would leave it off
//! in the user's CheckerBoard. What a setting was is therefore written down before it is changed, in a file that outlives
//! a crash and that all the processes of a match share.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    path::{self, PathBuf},
};

use serde::{Deserialize, Serialize};
use tammi_store::{Document, Home};

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    engines: BTreeMap<String, Changes>,
}

impl Document for Ledger {
    const VERSION: u32 = 1;
}

/// By the interface's name for the setting.
type Changes = BTreeMap<String, Change>;

#[derive(Clone, Serialize, Deserialize)]
struct Change {
    was: String,
    /// Any other value is the user's own, and is left.
    ours: BTreeSet<String>,
}

/// An engine's settings, as `get` and `set` reach them.
pub(super) trait Options {
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, value: &str);
}

/// One process's use of an engine's settings. Where the file cannot be written, it puts back only its own changes.
pub(crate) struct Loan {
    folder: Option<PathBuf>,
    engine: String,
    changes: Changes,
    /// Locked in common by every process that has this engine loaded.
    presence: Option<File>,
}

impl Loan {
    /// The user's data folder, as it can be found from any working folder.
    pub(crate) fn usual_folder() -> Option<PathBuf> {
        path::absolute(Home::find().ok()?.data_dir()).ok()
    }

    /// An engine's versions share their settings, so it goes by the first word of its name.
    pub(crate) fn new(folder: Option<PathBuf>, name: &str) -> Self {
        let engine = name.chars().take_while(char::is_ascii_alphanumeric).take(32).collect();
        Self { folder, engine, changes: Changes::new(), presence: None }
    }

    /// Undoes what other processes have changed, whether they are running or have crashed.
    pub(super) fn begin(&mut self, options: &impl Options) {
        self.presence = self.open_presence().filter(|file| file.lock_shared().is_ok());
        if self.recorded().is_empty() {
            return;
        }
        self.edit(|changes| {
            changes.retain(|name, change| {
                options.read(name).is_none_or(|now| now == change.was || change.ours.contains(&now))
            });
        });
        put_back(&self.changes, options);
    }

    pub(super) fn change(&mut self, options: &impl Options, name: &str, value: &str) {
        if let Some(was) = options.read(name).filter(|was| was != value) {
            self.edit(|changes| {
                let change = changes.entry(name.to_owned());
                let first = || Change { was: was.clone(), ours: BTreeSet::new() };
                change.or_insert_with(first).ours.insert(value.into());
            });
        }
        options.write(name, value);
    }

    /// Puts everything back. The last process to do so clears the record.
    pub(super) fn end(&mut self, options: &impl Options) {
        self.changes.extend(self.recorded());
        put_back(&self.changes, options);
        self.presence = None;
        if !self.changes.is_empty()
            && let Some(_alone) = self.lock_alone()
        {
            self.edit(Changes::clear);
        }
    }

    /// Whether something is still changed, and no process is left to put it back.
    pub(crate) fn is_abandoned(&self) -> bool {
        !self.recorded().is_empty() && self.lock_alone().is_some()
    }

    fn file(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("engines/borrowed.json"))
    }

    fn open_presence(&self) -> Option<File> {
        let path = self.file()?.with_file_name(format!("loaded-{}.lock", self.engine));
        std::fs::create_dir_all(path.parent()?).ok()?;
        File::options().read(true).append(true).create(true).open(path).ok()
    }

    fn lock_alone(&self) -> Option<File> {
        self.open_presence().filter(|file| file.try_lock().is_ok())
    }

    fn recorded(&self) -> Changes {
        let ledger = self.file().and_then(|file| tammi_store::load::<Ledger>(file).ok()?);
        ledger.and_then(|mut it| it.engines.remove(&self.engine)).unwrap_or_default()
    }

    fn edit(&mut self, change: impl Fn(&mut Changes)) {
        let stored = self.file().map(|file| {
            tammi_store::update(file, |ledger: &mut Ledger| {
                let changes = ledger.engines.entry(self.engine.clone()).or_default();
                change(changes);
                changes.clone()
            })
        });
        match stored {
            Some(Ok(changes)) => self.changes = changes,
            _ => change(&mut self.changes),
        }
    }
}

fn put_back(changes: &Changes, options: &impl Options) {
    for (name, change) in changes {
        options.write(name, &change.was);
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, fs};

    use tempfile::TempDir;

    use super::*;

    /// As Cake does, it reads the registry when it is loaded, and writes to it at each change.
    struct Loaded<'a> {
        registry: &'a RefCell<String>,
        book: RefCell<String>,
    }

    impl Options for Loaded<'_> {
        fn read(&self, name: &str) -> Option<String> {
            (name == "book").then(|| self.book.borrow().clone())
        }

        fn write(&self, _: &str, value: &str) {
            self.book.replace(value.into());
            self.registry.replace(value.into());
        }
    }

    fn load<'a>(home: &TempDir, registry: &'a RefCell<String>, name: &str) -> (Loan, Loaded<'a>) {
        let mut loan = Loan::new(Some(home.path().into()), name);
        let engine = Loaded { registry, book: registry.clone() };
        loan.begin(&engine);
        (loan, engine)
    }

    #[test]
    fn two_versions_at_once_leave_the_users_value_whichever_ends_or_crashes_first() {
        for (first, crashes) in [(0, false), (1, false), (0, true), (1, true)] {
            let (home, registry) = (TempDir::new().unwrap(), RefCell::new("2".to_owned()));
            let mut both =
                Vec::from([("Cake 1.88", "0"), ("Cake 1.89", "3")].map(|(name, book)| {
                    let (mut loan, engine) = load(&home, &registry, name);
                    loan.change(&engine, "book", book);
                    (loan, engine)
                }));
            let (mut loan, engine) = both.remove(first);
            if crashes {
                drop(loan);
            } else {
                loan.end(&engine);
            }
            let (loan, engine) = &mut both[0];
            assert!(!Loan::new(Some(home.path().into()), "Cake").is_abandoned());
            loan.end(engine);
            assert_eq!(*registry.borrow(), "2");
            assert!(loan.recorded().is_empty());
        }
    }

    #[test]
    fn a_record_of_version_1_is_put_back_unless_the_user_has_chosen_again() {
        for (found, left) in [("0", "2"), ("1", "1")] {
            let (home, registry) = (TempDir::new().unwrap(), RefCell::new(found.to_owned()));
            let watcher = Loan::new(Some(home.path().into()), "Cake 1.89");
            fs::create_dir(home.path().join("engines")).unwrap();
            let stored = include_str!("../../tests/fixtures/borrowed-v1.json");
            fs::write(watcher.file().unwrap(), stored).unwrap();
            assert!(watcher.is_abandoned());
            let (mut loan, engine) = load(&home, &registry, "Cake 1.89");
            loan.end(&engine);
            assert_eq!((registry.take().as_str(), watcher.is_abandoned()), (left, false));
        }
    }

    #[test]
    fn without_a_folder_its_own_changes_are_still_put_back() {
        let registry = RefCell::new("2".to_owned());
        let engine = Loaded { registry: &registry, book: registry.clone() };
        let mut loan = Loan::new(None, "Cake");
        for book in ["0", "3"] {
            loan.change(&engine, "book", book);
        }
        loan.end(&engine);
        assert_eq!(*registry.borrow(), "2");
    }
}
