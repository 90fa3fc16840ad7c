//! Tables as files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{
    Damage, Error,
    id::Id,
    preamble::{PREAMBLE, Refusal},
    table::{FORMAT, Table},
};

/// What the names of a folder's files stand for. A folder that does not exist has none.
pub(crate) fn list<T>(folder: &Path, named: impl Fn(&str) -> Option<T>) -> Result<Vec<T>, Error> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(cause) => return Err(Error::Read { path: folder.into(), cause: cause.into() }),
    };
    Ok(entries.flatten().filter_map(|entry| named(entry.file_name().to_str()?)).collect())
}

/// Reads a whole table and checks it. Nothing is mapped, so a later change to the file cannot reach a probe.
pub(crate) fn read(folder: &Path, id: Id) -> Result<Table, Error> {
    let path = folder.join(id.file_name());
    match read_bytes(&path) {
        Ok(bytes) => bytes.and_then(|bytes| Table::parse(bytes, id)).map_err(|no| no.at(path)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(Error::Missing { path }),
        Err(cause) => Err(Error::Read { path, cause: cause.into() }),
    }
}

/// Looks at the start of a file first, so that a huge one that is no table is refused at once.
fn read_bytes(path: &Path) -> io::Result<Result<Vec<u8>, Refusal>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Ok(Err(Damage::NotATable.into()));
    }
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    Read::by_ref(&mut file).take(PREAMBLE as u64).read_to_end(&mut bytes)?;
    if let Err(refusal) = FORMAT.check(&bytes, metadata.len()) {
        return Ok(Err(refusal));
    }
    file.read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}

/// Makes the folder, and shows that it can be written to before any work is spent.
pub(crate) fn prepare(folder: &Path) -> Result<File, Error> {
    let open = || {
        fs::create_dir_all(folder)?;
        File::options().append(true).create(true).read(true).open(folder.join(".lock"))
    };
    open().map_err(|cause| Error::Write { path: folder.into(), cause: cause.into() })
}

/// Writes a file of a folder so that its name never stands for a part of it.
///
/// Writers take turns at one temporary name, so however often they are killed they leave at most one stray
/// file, which the next write replaces.
pub(crate) fn write(folder: &Path, path: PathBuf, bytes: &[u8]) -> Result<(), Error> {
    let temporary = folder.join(".unfinished");
    let lock = prepare(folder)?;
    let write = || {
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&temporary, &path)
    };
    let written = lock.lock().and_then(|()| {
        write().inspect_err(|_| {
            // The first failure is the one worth reporting.
            let _ = fs::remove_file(&temporary);
        })
    });
    written.map_err(|cause| Error::Write { path, cause: cause.into() })
}
