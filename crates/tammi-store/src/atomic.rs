//! Replacing a file in one step, so that a crash leaves either the old one or the new.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use crate::{Error, windows};

const PREFIX: &str = ".tammi-";
const SUFFIX: &str = ".tmp";

/// A file that is written under a temporary name, and takes its place only on [`commit`](Self::commit).
///
/// It is buffered. It keeps the permissions of the file that it replaces, follows symbolic links, and refuses
/// a read-only file. A device or a pipe cannot be replaced, so it is written to directly.
/// A temporary file that a killed program leaves is removed by the next write to its folder.
///
/// It replaces whatever is there. For a name that the user gives, see [`Output`](crate::Output).
#[derive(Debug)]
pub struct AtomicFile {
    out: BufWriter<File>,
    /// The temporary name, and the file that it will replace.
    rename: Option<(TempPath, PathBuf)>,
    path: PathBuf,
}

impl AtomicFile {
    /// Begins to write a file, in a folder that exists.
    ///
    /// # Errors
    /// Passes on the system's.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::begin(path.as_ref(), false)
    }

    /// A private file is its owner's alone, whatever the old one was.
    pub(crate) fn begin(path: &Path, is_private: bool) -> Result<Self, Error> {
        Self::open(path, is_private).map_err(|error| Error::new(path, error))
    }

    pub(crate) fn fill(mut self, contents: &[u8]) -> Result<(), Error> {
        self.write_all(contents).map_err(|error| Error::new(&self.path, error))?;
        self.commit()
    }

    /// What has been written, to be read back; `None` for a device or a pipe.
    pub(crate) fn written(&mut self) -> io::Result<Option<&File>> {
        self.out.flush()?;
        Ok(self.rename.is_some().then_some(self.out.get_ref()))
    }

    fn open(path: &Path, is_private: bool) -> io::Result<Self> {
        let with = |file, rename| Self {
            out: BufWriter::with_capacity(64 << 10, file),
            rename,
            path: path.into(),
        };
        windows::check_name(path)?;
        let old = unless_missing(fs::metadata(path))?;
        match &old {
            Some(old) if !old.is_file() => {
                return Ok(with(File::options().write(true).open(path)?, None));
            }
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let target = follow_links(path);
        sweep(folder_of(&target));
        let mut builder = tempfile::Builder::new();
        let create = |name: &Path| claim(create_like(name, old.as_ref(), is_private)?, name);
        let (file, temporary) =
            builder.prefix(PREFIX).suffix(SUFFIX).make_in(folder_of(&target), create)?.into_parts();
        Ok(with(file, Some((temporary, target))))
    }

    /// Puts what was written on the disk, and in the file's place.
    ///
    /// # Errors
    /// Passes on the system's, and leaves the old file.
    pub fn commit(self) -> Result<(), Error> {
        let Self { out, rename, path } = self;
        let finish = || {
            let file = out.into_inner()?;
            let Some((mut temporary, target)) = rename else { return Ok(()) };
            file.sync_all()?;
            windows::admit_readers(&file);
            // Unlike tempfile's own, this can replace a file that another program has open on Windows.
            windows::patiently(|| fs::rename(&temporary, &target))?;
            temporary.disable_cleanup(true);
            drop(file);
            // Not every system can sync a folder, and the file is in place either way.
            let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
            Ok(())
        };
        finish().map_err(|error: io::Error| Error::new(path, error))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Replaces or makes a file, as [`AtomicFile`] does.
///
/// # Errors
/// Passes on the system's, and leaves the old file.
pub fn write_atomically(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    AtomicFile::create(path)?.fill(contents.as_ref())
}

/// Marks a temporary file as in use, by a lock that ends with the process.
fn claim(file: File, name: &Path) -> io::Result<File> {
    // Where there are no locks, nothing is swept either.
    _ = file.lock();
    // If it was swept before it could be locked, this error asks for another name.
    if name.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes the temporary files that no program is writing.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry
            .file_name()
            .to_str()
            .is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Makes our own programs take turns at a file. Where there is no lock to be had, only a last check guards them.
pub(crate) fn await_turn(path: &Path) -> io::Result<File> {
    let lock = match cfg!(windows) {
        // Windows cannot lock a folder.
        true => File::create(std::env::temp_dir().join("tammi-games.lock")),
        false => File::open(folder_of(&follow_links(path))),
    }?;
    lock.lock().map(|()| lock)
}

/// Whether two paths lead to one file, however they are spelt.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    whole(one) == whole(other)
}

fn create_like(name: &Path, old: Option<&Metadata>, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    // The copy of a private file must not be open to others even for a moment.
    #[cfg(unix)]
    if is_private || old.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = options.open(name)?;
    let Some(old) = old.filter(|_| !is_private) else { return Ok(file) };
    // Only some users may give a file away, and only some file systems have permissions.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(&file, None, Some(old.gid())));
    }
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

/// The file at the end of any links, whether or not it exists yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
