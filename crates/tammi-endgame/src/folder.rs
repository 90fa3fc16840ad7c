//! Tables as files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{
    Damage, Error, Material, Metric,
    table::{self, Refusal, Table},
};

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Id {
    pub(crate) material: Material,
    pub(crate) metric: Metric,
}

impl Id {
    pub(crate) fn file_name(self) -> String {
        format!("{}.{}", self.material, self.metric.key())
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let (stem, extension) = name.split_once('.')?;
        let metric = Metric::ALL.into_iter().find(|metric| metric.key() == extension)?;
        Some(Self { material: Material::from_name(stem)?, metric })
    }
}

/// The tables that a folder has files for. A folder that does not exist has none.
pub(crate) fn list(folder: &Path) -> Result<Vec<Id>, Error> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(cause) => return Err(Error::Read { path: folder.into(), cause: cause.into() }),
    };
    let ids = entries.flatten().filter_map(|entry| Id::from_file_name(entry.file_name().to_str()?));
    Ok(ids.collect())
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
    Read::by_ref(&mut file).take(table::PREAMBLE as u64).read_to_end(&mut bytes)?;
    if let Err(refusal) = table::check_preamble(&bytes, metadata.len()) {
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

/// Writes a table so that its name never stands for a part of it.
///
/// Writers take turns at one temporary name, so however often they are killed they leave at most one stray
/// file, which the next write replaces.
pub(crate) fn write(folder: &Path, id: Id, bytes: &[u8]) -> Result<(), Error> {
    let (path, temporary): (PathBuf, _) = (folder.join(id.file_name()), folder.join(".unfinished"));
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
