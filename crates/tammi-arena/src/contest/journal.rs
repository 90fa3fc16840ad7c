//! The PDN file of a match, which is all the state that the match has.
//!
//! A pair is added in one write, so a kill leaves whole pairs. A full disk or a power cut can still leave part
//! of one at the end: that part is cut off, and played again.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use tammi_pdn::{Entry, Reader, Record, Status};

use super::{
    MatchError, Summary,
    sheet::{self, Facts, HEAD, Pair, Round, Terms},
};

pub(super) struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Opens or makes the file, and counts the pairs in it. It is locked until this is dropped.
    pub(super) fn open(
        path: &Path,
        terms: &Terms,
        summary: &mut Summary,
    ) -> Result<Self, MatchError> {
        let failed = MatchError::io(path);
        let file = open_alone(path).map_err(|error| match error {
            TryLockError::WouldBlock => MatchError::InUse { path: path.to_owned() },
            TryLockError::Error(error) => failed(error),
        })?;
        let mut journal = Self { file, path: path.to_owned() };
        let file = &mut journal.file;
        if !file.metadata().map_err(&failed)?.is_file() {
            // A device or a pipe holds nothing to resume, and reading it might never end.
            return Ok(journal);
        }
        if !is_plain_pdn(file).map_err(&failed)? {
            return Err(MatchError::NotAMatch { path: path.to_owned(), game: 1 });
        }
        let torn = read(file, path, &mut Some(terms.clone()), |_, pair| {
            summary.add(pair);
            Ok(())
        })?;
        torn.map_or(Ok(()), |start| file.set_len(start)).map_err(&failed)?;
        end_with_blank_line(file).map_err(&failed)?;
        Ok(journal)
    }

    pub(super) fn append(&mut self, games: &[Record; 2]) -> Result<(), MatchError> {
        let text: String =
            games.iter().map(|game| format!("{}\n\n", game.to_string().trim_end())).collect();
        self.file.write_all(text.as_bytes()).map_err(MatchError::io(&self.path))
    }
}

impl Drop for Journal {
    /// Closing the file is not enough: a process that another thread is just starting shares the lock.
    fn drop(&mut self) {
        _ = self.file.unlock();
    }
}

/// Opens a file that no other match is writing. Others may read it meanwhile.
fn open_alone(path: &Path) -> Result<File, TryLockError> {
    const SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // On Windows a lock would keep readers out too.
    #[cfg(windows)]
    {
        const SHARE_READ: u32 = 1;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ);
    }
    let file = options.open(path).map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) if cfg!(windows) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })?;
    let is_lockable = !cfg!(windows) && file.metadata().is_ok_and(|it| it.is_file());
    match is_lockable.then(|| file.try_lock()) {
        Some(Err(TryLockError::WouldBlock)) => Err(TryLockError::WouldBlock),
        // Some network file systems have no locks, which is no reason to refuse them.
        _ => Ok(file),
    }
}

/// A match that has been saved again as JSON or UTF-16 can be read, but adding to it would spoil it.
fn is_plain_pdn(file: &mut File) -> io::Result<bool> {
    let mut start = Vec::new();
    Read::by_ref(file).take(HEAD.len() as u64).read_to_end(&mut start)?;
    file.rewind()?;
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start);
    Ok(HEAD.as_bytes().starts_with(start.trim_ascii()))
}

/// Leaves the file's position at its end.
fn end_with_blank_line(file: &mut File) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    file.seek(SeekFrom::Start(length.saturating_sub(3)))?;
    let mut end = Vec::new();
    file.read_to_end(&mut end)?;
    let newlines =
        end.iter().rev().filter(|&&byte| byte != b'\r').take_while(|&&byte| byte == b'\n');
    let missing = if length == 0 { 0 } else { 2 - newlines.count().min(2) };
    file.write_all(&b"\n\n"[..missing])
}

pub(super) fn merge(files: &[PathBuf], output: Option<&Path>) -> Result<Summary, MatchError> {
    let open = |path: &Path| File::open(path).map_err(MatchError::io(path));
    let (mut terms, mut summary) = (None, Summary::default());
    // All are read before anything is written, so that a wrong file among them changes nothing.
    for path in files {
        read(&open(path)?, path, &mut terms, |_, pair| {
            summary.add(pair);
            Ok(())
        })?;
    }
    let (Some(output), Some(agreed)) = (output, terms.clone()) else { return Ok(summary) };
    let mut summary = Summary::default();
    let mut journal = Journal::open(output, &agreed, &mut summary)?;
    let is_output = |path: &Path| path.canonicalize().ok() == output.canonicalize().ok();
    for path in files.iter().filter(|path| !is_output(path)) {
        read(&open(path)?, path, &mut terms, |games, pair| {
            if summary.add(pair) { journal.append(games) } else { Ok(()) }
        })?;
    }
    Ok(summary)
}

/// Passes on each whole pair, and gives the place where an unfinished last one begins.
/// Every game must be on the `terms`, which the first game sets if they are not known.
fn read(
    file: &File,
    path: &Path,
    terms: &mut Option<Terms>,
    mut take: impl FnMut(&[Record; 2], &Pair) -> Result<(), MatchError>,
) -> Result<Option<u64>, MatchError> {
    let damaged = |game| MatchError::NotAMatch { path: path.to_owned(), game };
    let mut entries = Reader::new(file).peekable();
    let mut waiting: Option<Entry> = None;
    while let Some(entry) = entries.next() {
        let entry = entry.map_err(MatchError::io(path))?;
        let (number, tags) = (entry.number(), entry.record().tags());
        if sheet::is_newer(tags) {
            return Err(MatchError::Newer { path: path.to_owned() });
        }
        let is_whole = entry.status() == Status::Ok && entry.is_terminated();
        if !is_whole && entries.peek().is_none() && is_torn(entry.source()) {
            return Ok(Some(waiting.unwrap_or(entry).span().start));
        }
        let round =
            Round::read(tags).filter(|&round| is_whole && Facts::read(tags, round).is_some());
        let (round, found) = round.zip(Terms::read(tags)).ok_or_else(|| damaged(number))?;
        if let Some((found, expected)) =
            found.difference(terms.get_or_insert_with(|| found.clone()))
        {
            return Err(MatchError::OtherMatch { path: path.to_owned(), found, expected });
        }
        match waiting.take() {
            None if round.black == 0 => waiting = Some(entry),
            None => return Err(damaged(number)),
            Some(first) => {
                let games = [first.into_record(), entry.into_record()];
                take(&games, &Pair::read(&games).ok_or_else(|| damaged(number))?)?;
            }
        }
    }
    Ok(waiting.map(|entry| entry.span().start))
}

/// Whether the text is the start of one of our games, and not something of the user's.
fn is_torn(text: &str) -> bool {
    let text = text.trim();
    let is_ended = |line: &str| !line.starts_with('[') && line.trim_end().ends_with('*');
    HEAD.starts_with(text) || text.starts_with(HEAD) && !text.lines().any(is_ended)
}
