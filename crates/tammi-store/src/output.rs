//! The one way to write a whole file under a name that the user gave.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use tammi_pdn::{Format, Reader};

use crate::{
    AtomicFile, Content, Error, ErrorKind,
    atomic::{await_turn, follow_links, is_same_file},
    listing::{self, Fingerprint, Listing, open_if_there},
};

/// A file that is being written, and that never destroys what was not read.
///
/// | The old file | Is |
/// | --- | --- |
/// | A picture or page, under another of its kind | Replaced. |
/// | Games that are all in the new file | Replaced. |
/// | Games, under a picture or page | Left, with an error. |
/// | Anything more than an empty or [partial](Self::commit_part) result has | Left, with an error. |
/// | A [source](Self::made_from) | Replaced; but left, with an error, if another program has changed it meanwhile. |
/// | A source whose encoding had to be guessed or whose variations become text, or anything else | Kept beside the new file, as `NAME.1.bak`. |
///
/// Until a commit, and after any error, the old file is as it was.
#[derive(Debug)]
pub struct Output {
    file: AtomicFile,
    path: PathBuf,
    content: Content,
    /// The file as it was before it was read, if it is a source.
    read: Option<Fingerprint>,
}

/// The format in which games go to a file: JSON for a name that ends in `.json`, and otherwise PDN.
///
/// # Errors
/// Refuses a name that stands for something else, such as `games.html`.
pub fn format_for(path: &Path) -> Result<Format, Error> {
    let format = Format::for_path(path);
    check_name(path, Content::Games(format)).map(|()| format)
}

/// Makes sure that the ending of a name does not stand for other contents.
///
/// # Errors
/// [`ErrorKind::WrongName`].
pub fn check_name(path: &Path, content: Content) -> Result<(), Error> {
    content.fits(path).then_some(()).ok_or_else(|| Error::new(path, ErrorKind::WrongName(content)))
}

impl Output {
    /// Begins to write a file, in a folder that exists.
    ///
    /// # Errors
    /// Refuses a name that stands for another format, and a file of games unless games are to be written.
    pub fn create(path: impl AsRef<Path>, content: Content) -> Result<Self, Error> {
        let output = Self::made_from::<&Path>(&[], path.as_ref(), content)?;
        check_name(path.as_ref(), content).map(|()| output)
    }

    /// As [`create`](Self::create), for a result that has all that is in some files. It may take the place of one of
    /// them, so call this before reading them. It is for a format that was asked for outright, so any name will do but
    /// that of a page for games, or of another format for a book's text.
    ///
    /// # Errors
    /// As [`create`](Self::create).
    pub fn made_from<P: AsRef<Path>>(
        sources: &[P],
        path: &Path,
        content: Content,
    ) -> Result<Self, Error> {
        let is_source = sources.iter().any(|source| is_same_file(source.as_ref(), path));
        let inspect = || {
            let Ok(old) = listing::open(path) else { return Ok(None) };
            match content {
                Content::Games(_) => Ok(is_source.then(|| Fingerprint::of(&old)).transpose()?),
                _ if is_source || holds_games(&old)? => Err(ErrorKind::HoldsGames),
                _ => Ok(None),
            }
        };
        let read = inspect().map_err(|kind| Error::new(path, kind))?;
        let is_page = Content::named_by(path) == Some(Content::Page);
        if matches!(content, Content::Games(format) if is_page || format == Format::Book) {
            check_name(path, content)?;
        }
        Ok(Self { file: AtomicFile::create(path)?, path: path.to_owned(), content, read })
    }

    /// Puts the file in its place. Gives the name under which the old one was kept, if it had to be.
    ///
    /// # Errors
    /// Refuses as the table says, and passes on the system's.
    pub fn commit(self) -> Result<Option<PathBuf>, Error> {
        self.finish(true)
    }

    /// Puts a result that lacks something in its place, unless that would lose any of the old file.
    ///
    /// # Errors
    /// As [`commit`](Self::commit).
    pub fn commit_part(self) -> Result<(), Error> {
        self.finish(false).map(drop)
    }

    fn finish(mut self, is_whole: bool) -> Result<Option<PathBuf>, Error> {
        let _turn = await_turn(&self.path);
        let kept = self.make_room(is_whole).map_err(|kind| Error::new(&self.path, kind))?;
        self.file.commit().map(|()| kept)
    }

    fn make_room(&mut self, is_whole: bool) -> Result<Option<PathBuf>, ErrorKind> {
        let Some(new) = self.file.written()? else { return Ok(None) };
        let Some(old) = open_if_there(&self.path)? else { return Ok(None) };
        let now = Fingerprint::of(&old)?;
        if self.read.is_some_and(|then| then != now) {
            return Err(ErrorKind::Changed);
        }
        if now.length == 0 || now == Fingerprint::of(new)? {
            return Ok(None);
        }
        let is_superseded = if matches!(self.content, Content::Games(_)) {
            let (old, new) = (Listing::read(&old)?, Listing::read(new)?);
            let written: HashSet<_> = new.games.iter().map(|game| game.identity).collect();
            let is_all_there = old.games.iter().all(|game| written.contains(&game.identity));
            if !is_all_there && (!is_whole || written.is_empty()) {
                return Err(ErrorKind::Incomplete);
            }
            let is_exact = old.is_unicode()
                && !old.is_garbled
                && self.content != Content::Games(Format::CheckerBoard);
            is_all_there || self.read.is_some() && is_exact
        } else if is_whole {
            magic(&old)? == magic(new)?
        } else {
            return Err(ErrorKind::Incomplete);
        };
        Ok((!is_superseded).then(|| keep_copy(&follow_links(&self.path))).transpose()?)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// The first bytes, which tell one kind of picture, page or binary file from another.
fn magic(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(4).read_to_end(&mut bytes).map(|_| bytes)
}

fn holds_games(mut file: &File) -> io::Result<bool> {
    // The moves that a page or a drawing shows are not what it is kept for.
    if magic(file)?.starts_with(b"<") {
        return Ok(false);
    }
    file.rewind()?;
    let mut games = Reader::new(file).map_while(Result::ok);
    Ok(games.any(|game| game.error().is_none_or(|error| error.ply().is_some())))
}

fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1_u32..).map(|number| path.with_added_extension(format!("{number}.bak")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    // Not every file system has hard links.
    fs::hard_link(path, &copy).or_else(|_| fs::copy(path, &copy).map(drop)).map(|()| copy)
}
