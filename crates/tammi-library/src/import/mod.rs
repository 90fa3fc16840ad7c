//! Importing files, folders and zip archives.

mod archive;
mod batch;
mod events;
mod files;
mod unpack;

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use tammi_pdn::Reader;

pub use events::{Event, FileProblem, Report};
pub use unpack::{Part, unpack};

use crate::{Error, Library};
use batch::{Batch, within};
use files::Found;
use unpack::{offer, share};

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
                Found::Games { path, .. } => read_file(&mut batch, &path, span)?,
                Found::Other => batch.skip_files(1),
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
        let span = (0.0, 0.0);
        offer(name, Ok(games), 0, span, |part| read_games(&mut batch, part, span))?;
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

fn read_file(batch: &mut Batch<'_, impl Watch>, path: &Path, span: Span) -> Result<(), Error> {
    // An error of `None` is the caller's wish to stop.
    let skipped = unpack(path, |part| {
        read_games(batch, part, span)?;
        if batch.is_cancelled() { Err(None) } else { Ok(()) }
    });
    skipped.map(|count| batch.skip_files(count)).or_else(|error| error.map_or(Ok(()), Err))
}

fn read_games(batch: &mut Batch<'_, impl Watch>, part: Part<'_>, file: Span) -> Result<(), Error> {
    let Part { name, contents, bytes, span: (from, to) } = part;
    let Ok(inner) = contents.inspect_err(|problem| batch.refuse_file(name, problem)) else {
        return Ok(());
    };
    let (read, span) = (Cell::new(0), (within(file, from), within(file, to)));
    let games = Counted { inner, read: &read };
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
