//! Importing files, folders and zip archives.

mod archive;
mod batch;
mod events;
mod files;

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;

use tammi_pdn::Reader;

pub use events::{Event, FileProblem, Report};

use crate::{Error, Library};
use archive::{Archive, is_zip, unpacked_bytes};
use batch::{Batch, within};
use files::Found;

/// The part of the whole input that a file makes up: the shares done before it and after it.
type Span = (f64, f64);

impl Library {
    /// Adds the games of files, folders and zip archives, in PDN or JSON, skipping duplicates.
    ///
    /// `watch` hears of progress and of everything left out, and may break to stop the import. Games
    /// are stored in batches, each whole or not at all, so an import that is stopped or killed leaves
    /// a sound library, and running it again adds the rest.
    ///
    /// # Errors
    /// Fails only if the library does. A bad game or file is reported to `watch`, and the rest go on.
    pub fn import(
        &mut self,
        paths: &[impl AsRef<Path>],
        watch: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Result<Report, Error> {
        let found: Vec<Found> = paths.iter().flat_map(|path| files::find(path.as_ref())).collect();
        let total: u64 = found.iter().map(Found::bytes).sum();
        let mut batch = self.begin_import(watch, total > 0)?;
        let mut done = 0;
        for file in found {
            let span = (share(done, total), share(done + file.bytes(), total));
            done += file.bytes();
            match file {
                _ if batch.is_cancelled() => break,
                Found::Games { path, bytes } => read_file(&mut batch, &path, bytes, span)?,
                Found::Other => batch.skip_file(),
                Found::Unreadable { path, problem } => {
                    batch.refuse_file(&path.to_string_lossy(), &problem);
                }
            }
        }
        batch.finish()
    }

    /// As [`import`](Self::import), for games from a pipe or from memory. Events call them `name`.
    ///
    /// # Errors
    /// Fails only if the library does.
    pub fn import_from(
        &mut self,
        name: &str,
        games: impl Read,
        watch: impl FnMut(Event<'_>) -> ControlFlow<()>,
    ) -> Result<Report, Error> {
        let mut batch = self.begin_import(watch, false)?;
        read_games(&mut batch, name, games, 0, (0.0, 0.0))?;
        batch.finish()
    }

    /// Makes an empty change first, so that a library which cannot take games is refused at once.
    fn begin_import<W: Watch>(&mut self, watch: W, has_size: bool) -> Result<Batch<'_, W>, Error> {
        self.change(|_| Ok(()))?;
        Ok(Batch::new(self, watch, has_size))
    }
}

trait Watch: FnMut(Event<'_>) -> ControlFlow<()> {}

impl<W: FnMut(Event<'_>) -> ControlFlow<()>> Watch for W {}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn read_file(
    batch: &mut Batch<'_, impl Watch>,
    path: &Path,
    bytes: u64,
    span: Span,
) -> Result<(), Error> {
    let name = path.to_string_lossy();
    let opened = File::open(path).map(BufReader::new).and_then(|mut file| {
        // A pipe has no size, and an archive cannot be read from one.
        Ok((bytes > 0 && is_zip(file.fill_buf()?), file))
    });
    match opened {
        Ok((true, file)) => return read_archive(batch, &name, file, bytes, span),
        Ok((false, file)) => return read_games(batch, &name, file, bytes, span),
        Err(error) => batch.refuse_file(&name, &error.into()),
    }
    Ok(())
}

fn read_archive(
    batch: &mut Batch<'_, impl Watch>,
    name: &str,
    file: BufReader<File>,
    bytes: u64,
    span: Span,
) -> Result<(), Error> {
    let opened = Archive::open(file, bytes).inspect_err(|problem| batch.refuse_file(name, problem));
    let Ok((mut archive, members)) = opened else { return Ok(()) };
    let (mut done, total) = (0, unpacked_bytes(&members));
    for member in &members {
        if batch.is_cancelled() {
            break;
        }
        if !member.may_hold_games {
            batch.skip_file();
            continue;
        }
        let [from, to] = [done, done + member.bytes].map(|done| within(span, share(done, total)));
        done += member.bytes;
        let name = format!("{name}/{}", member.name);
        match archive.read(member) {
            Ok(games) => read_games(batch, &name, games, member.bytes, (from, to))?,
            Err(problem) => batch.refuse_file(&name, &problem),
        }
    }
    Ok(())
}

fn read_games(
    batch: &mut Batch<'_, impl Watch>,
    name: &str,
    games: impl Read,
    bytes: u64,
    span: Span,
) -> Result<(), Error> {
    let read = Cell::new(0);
    let mut games = BufReader::new(Counted { inner: games, read: &read });
    if games.fill_buf().is_ok_and(is_zip) {
        batch.refuse_file(name, &FileProblem::NestedArchive);
        return Ok(());
    }
    for entry in Reader::new(games) {
        match entry {
            _ if batch.is_cancelled() => break,
            Ok(entry) => batch.take(name, &entry, within(span, share(read.get(), bytes)))?,
            Err(error) => {
                batch.refuse_file(name, &error.into());
                break;
            }
        }
    }
    Ok(())
}

struct Counted<'a, R> {
    inner: R,
    read: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.read.update(|read| read + length as u64);
        Ok(length)
    }
}
