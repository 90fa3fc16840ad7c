//! Small JSON files with a version, such as settings.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{AtomicFile, Error, ErrorKind, atomic::folder_of, listing::open_if_there};

/// A struct that is stored as a JSON object, with a `version` field beside its own.
///
/// It must go on reading every earlier version, and must not deny unknown fields.
///
/// ```
/// #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
/// struct Settings {
///     level: u8,
/// }
///
/// impl tammi_store::Document for Settings {
///     const VERSION: u32 = 1;
/// }
///
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("settings.json");
/// assert_eq!(tammi_store::load::<Settings>(&path)?, None);
/// tammi_store::save(&path, &Settings { level: 3 })?;
/// assert_eq!(tammi_store::load(&path)?, Some(Settings { level: 3 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Document: Serialize + DeserializeOwned {
    /// The version that is written, from 1.
    const VERSION: u32;
    /// Whether it holds secrets. On Unix, only its owner can then read the file.
    const IS_PRIVATE: bool = false;
}

/// Reads a document; `None` if there is no such file.
///
/// # Errors
/// Refuses a file that is newer or damaged.
pub fn load<T: Document>(path: impl AsRef<Path>) -> Result<Option<T>, Error> {
    read(path.as_ref()).map_err(|kind| Error::new(path.as_ref(), kind))
}

/// Reads a document that a program can do without. Gives it, the file to [`save`] or [`update`] from now on, and
/// anything that the user should be told.
///
/// A file that cannot be read stays untouched, and one named like `progress.new.json` stands in for it. Once the user
/// has removed the bad file, the stand-in takes its name.
pub fn load_or_stand_in<T: Document + Default>(path: &Path) -> (T, PathBuf, Option<Error>) {
    let stand_in = path.with_extension("new.json");
    if !path.exists() {
        _ = fs::rename(&stand_in, path);
    }
    match load(path) {
        Ok(document) => (document.unwrap_or_default(), path.to_owned(), None),
        Err(error) => (load(&stand_in).ok().flatten().unwrap_or_default(), stand_in, Some(error)),
    }
}

fn read<T: Document>(path: &Path) -> Result<Option<T>, ErrorKind> {
    open_if_there(path)?.map(|_| from_json(&fs::read(path)?)).transpose()
}

/// Reads a document that is kept somewhere other than a file.
///
/// # Errors
/// Refuses one that is newer or damaged.
pub fn from_json<T: Document>(bytes: &[u8]) -> Result<T, ErrorKind> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: std::num::NonZeroU64,
    }

    // Notepad adds this mark to a file that is edited by hand.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.version.get() {
        version if version > T::VERSION.into() => Err(ErrorKind::Newer(version)),
        _ => serde_json::from_slice(json).map_err(damaged),
    }
}

/// A document as it is stored, with its version.
///
/// # Errors
/// Fails if it is not an object, or has keys that are not text.
pub fn to_json<T: Document>(document: &T) -> Result<String, ErrorKind> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        document: &'a T,
    }

    let json = serde_json::to_string_pretty(&Versioned { version: T::VERSION, document });
    Ok(json.map_err(std::io::Error::from)? + "\n")
}

fn damaged(error: serde_json::Error) -> ErrorKind {
    ErrorKind::Damaged(error.to_string().replace(char::is_control, " "))
}

/// Writes a document atomically, and makes its folder if need be.
///
/// # Errors
/// Refuses to replace a file that [`load`] would refuse.
pub fn save<T: Document>(path: impl AsRef<Path>, document: &T) -> Result<(), Error> {
    let path = path.as_ref();
    load::<T>(path)?;
    let json = to_json(document).map_err(|kind| Error::new(path, kind))?;
    fs::create_dir_all(folder_of(path)).map_err(|error| Error::new(path, error))?;
    AtomicFile::begin(path, T::IS_PRIVATE)?.fill(json.as_bytes())
}

/// Reads a document, changes it and writes it back. Programs that do so at once take turns, so none loses its change.
/// They lock a file beside it, named with `.lock` added, which stays. [`save`] alone takes no turn.
///
/// # Errors
/// As [`load`] and [`save`].
pub fn update<T: Document + Default, R>(
    path: impl AsRef<Path>,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, Error> {
    let path = path.as_ref();
    // The lock has a file of its own, since saving puts a new file in the document's place.
    let lock = || {
        fs::create_dir_all(folder_of(path))?;
        let file = fs::File::create(path.with_added_extension("lock"))?;
        file.lock().map(|()| file)
    };
    let _turn = lock().map_err(|error| Error::new(path, error))?;
    let mut document = load(path)?.unwrap_or_default();
    let result = change(&mut document);
    save(path, &document).map(|()| result)
}
