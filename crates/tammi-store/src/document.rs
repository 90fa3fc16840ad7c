//! Small JSON files with a version, such as settings.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    AtomicFile, Error, ErrorKind,
    atomic::{folder_of, unless_missing},
};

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

fn read<T: Document>(path: &Path) -> Result<Option<T>, ErrorKind> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: std::num::NonZeroU64,
    }

    match unless_missing(fs::metadata(path))? {
        None => return Ok(None),
        Some(metadata) if !metadata.is_file() => return Err(ErrorKind::NotAFile),
        Some(_) => {}
    }
    let bytes = fs::read(path)?;
    // Notepad adds this mark to a file that is edited by hand.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice::<Versioned>(json).map_err(damaged)?.version.get() {
        version if version > T::VERSION.into() => Err(ErrorKind::Newer(version)),
        _ => serde_json::from_slice(json).map(Some).map_err(damaged),
    }
}

fn damaged(error: serde_json::Error) -> ErrorKind {
    ErrorKind::Damaged(error.to_string().replace(char::is_control, " "))
}

/// Writes a document atomically, and makes its folder if need be.
///
/// # Errors
/// Refuses to replace a file that [`load`] would refuse.
pub fn save<T: Document>(path: impl AsRef<Path>, document: &T) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        document: &'a T,
    }

    let path = path.as_ref();
    load::<T>(path)?;
    let json = serde_json::to_string_pretty(&Versioned { version: T::VERSION, document });
    let json = json.map_err(|error| Error::new(path, std::io::Error::from(error)))?;
    fs::create_dir_all(folder_of(path)).map_err(|error| Error::new(path, error))?;
    AtomicFile::begin(path, T::IS_PRIVATE)?.fill((json + "\n").as_bytes())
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
