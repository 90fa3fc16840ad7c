//! A file of games, one of which is being played or edited.

use std::{
    fs::{self, File},
    io::{self, Seek},
    path::{Path, PathBuf},
};

use tammi_pdn::{Encoding, Entry, Format, Limit, Problem, Reader, Record};

use crate::{
    AtomicFile, Error, ErrorKind, Summary,
    atomic::{await_turn, is_same_file},
    listing::{self, Fingerprint, Fingerprinted, Listing, identity, open_if_there},
    output::format_for,
    splice::{Splice, is_title},
};

/// A PDN or JSON file, with a list of its games and a memory of which one is its own.
///
/// Saving changes that game alone. Every other byte stays, in games that cannot be read as in the rest, and
/// the new text takes the file's format, encoding and line ends. What other programs do to the file in the
/// meantime is kept too: if they move the game it is followed, and if they change it ours is added beside it.
#[derive(Clone, Debug)]
pub struct GameFile {
    path: PathBuf,
    listing: Listing,
    own: Option<usize>,
}

impl GameFile {
    /// A file to save to, which may or may not exist. Nothing is read until then.
    ///
    /// A new file is JSON if its name ends in `.json`, and otherwise PDN.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), listing: Listing::default(), own: None }
    }

    /// Lists the games of a file. None of them is its own yet.
    ///
    /// # Errors
    /// Fails if the file is missing or is not text. A bad game is listed with its error.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, Error> {
        let mut file = Self::new(path);
        file.listing = listing::open(&file.path)
            .and_then(|old| Listing::read(&old))
            .map_err(|kind| file.error(kind))?;
        Ok(file)
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a path leads to this file, however it is spelt.
    pub fn is_at(&self, path: &Path) -> bool {
        is_same_file(&self.path, path)
    }

    /// The games, as they were when the file was last opened, loaded from or saved to.
    pub fn games(&self) -> &[Summary] {
        &self.listing.games
    }

    /// The index of the game that [`save`](Self::save) will replace.
    pub fn own_game(&self) -> Option<usize> {
        self.own
    }

    /// Lets go of its own game, so that the next save adds a new one.
    pub fn release(&mut self) {
        self.own = None;
    }

    /// Makes the file's copy of a game its own, if it has one that is the same word for word. A game that is taken up
    /// from elsewhere is then not written twice.
    pub fn own_copy_of(&mut self, record: &Record) {
        // Whatever is wrong with the file is told by the next save.
        let is_listed =
            open_if_there(&self.path).and_then(|file| self.refresh(file.as_ref())).is_ok();
        let text = self.listing.format.write(record).ok().filter(|_| is_listed);
        let wanted = text.map(|text| identity(&mut self.listing.encoding.encode(&text)));
        self.own = self.games().iter().rposition(|game| Some(game.identity) == wanted);
    }

    /// Reads the game at this index of [`games`](Self::games), and makes it the file's own.
    ///
    /// A game with an error is given but never owned, since saving its legal moves would lose the rest.
    /// Nor is one with bytes that the file's encoding does not account for.
    ///
    /// # Errors
    /// Fails if there is no such game, or if another program has changed it since it was listed.
    pub fn load(&mut self, index: usize) -> Result<Entry, Error> {
        self.read_game(index).map_err(|kind| self.error(kind))
    }

    /// Replaces the file's own game, or else appends this one and owns it. Returns its index.
    ///
    /// # Errors
    /// Refuses a file that is not text, JSON that is damaged or newer, and a name that stands for another format.
    /// The file is then as it was.
    pub fn save(&mut self, record: &Record) -> Result<usize, Error> {
        self.write_in_turn(record, true)
    }

    /// Replaces the file's own game, and never adds one.
    ///
    /// # Errors
    /// As [`save`](Self::save), and fails if another program has changed that game.
    pub fn replace(&mut self, record: &Record) -> Result<usize, Error> {
        self.write_in_turn(record, false)
    }

    /// Gives the file another name in its folder, if that is free.
    pub(crate) fn rename(&mut self, path: PathBuf) {
        let _turn = await_turn(&self.path);
        if !path.exists() && fs::rename(&self.path, &path).is_ok() {
            self.path = path;
        }
    }

    fn write_in_turn(&mut self, record: &Record, may_add: bool) -> Result<usize, Error> {
        format_for(&self.path)?;
        let _turn = await_turn(&self.path);
        let mut attempts = 3;
        loop {
            attempts -= 1;
            match self.write_game(record, may_add) {
                Err(ErrorKind::Changed) if attempts > 0 => {}
                result => return result.map_err(|kind| self.error(kind)),
            }
        }
    }

    fn error(&self, kind: ErrorKind) -> Error {
        Error::new(&self.path, kind)
    }

    /// Lists the file again if it has changed, and returns the listing that was out of date.
    fn refresh(&mut self, file: Option<&File>) -> Result<Option<Listing>, ErrorKind> {
        if fingerprint(file)? == self.listing.fingerprint {
            return Ok(None);
        }
        let fresh = file.map(Listing::read).transpose()?.unwrap_or_default();
        self.own = self.own.and_then(|own| fresh.find(&self.listing, own));
        Ok(Some(std::mem::replace(&mut self.listing, fresh)))
    }

    fn read_game(&mut self, mut index: usize) -> Result<Entry, ErrorKind> {
        let count = self.games().len();
        if index >= count {
            return Err(ErrorKind::NoSuchGame { number: index.saturating_add(1), count });
        }
        let mut file = listing::open(&self.path)?;
        if let Some(earlier) = self.refresh(Some(&file))? {
            index = self.listing.find(&earlier, index).ok_or(ErrorKind::Changed)?;
        }
        file.rewind()?;
        let mut reader = Reader::starting_at(file, self.games()[index].span.start, index + 1)?;
        let entry = reader.next().ok_or(ErrorKind::Changed)??;
        let game = &mut self.listing.games[index];
        *game = Summary::of(&entry).known_as(game.identity);
        let is_exact = [self.listing.encoding, Encoding::Utf8]
            .iter()
            .any(|encoding| identity(&mut encoding.encode(entry.source())) == game.identity);
        self.own = (entry.error().is_none() && is_exact).then_some(index);
        Ok(entry)
    }

    fn write_game(&mut self, record: &Record, may_add: bool) -> Result<usize, ErrorKind> {
        let (old, was_at) = (open_if_there(&self.path)?, self.own);
        self.refresh(old.as_ref())?;
        self.check_writable()?;
        if self.games().is_empty() && self.listing.format != Format::Json {
            self.listing.format = Format::for_path(&self.path);
        }
        let text = self.listing.format.write(record).map_err(ErrorKind::OverLimit)?;
        let index = self.own.unwrap_or(self.games().len());
        let splice = Splice::plan(old.as_ref(), &self.listing, index, &text)?;
        let summary = summary_of(&text)?.known_as(identity(&mut splice.game.clone()));
        // Another program that has the same game may have made the same change to it.
        let is_there =
            |&at: &usize| self.games().get(at).is_some_and(|it| it.identity == summary.identity);
        match (self.own, was_at.filter(is_there)) {
            (None, Some(index)) => return Ok(*self.own.insert(index)),
            (None, None) if !may_add => return Err(ErrorKind::Changed),
            _ => {}
        }

        let mut out = Fingerprinted::new(AtomicFile::create(&self.path).map_err(Error::into_kind)?);
        splice.apply(old.as_ref(), &mut out)?;
        drop(old);
        if fingerprint(open_if_there(&self.path)?.as_ref())? != self.listing.fingerprint {
            return Err(ErrorKind::Changed);
        }
        out.stream.commit().map_err(Error::into_kind)?;
        Ok(self.note_saved(index, summary, &splice, out.fingerprint))
    }

    fn check_writable(&self) -> Result<(), ErrorKind> {
        let unit = self.listing.encoding.encode(" ").len() as u64;
        if !self.listing.fingerprint.length.is_multiple_of(unit) {
            return Err(ErrorKind::Damaged(
                "it ends in the middle of a UTF-16 character".to_owned(),
            ));
        }
        self.listing.refuse(|problem| {
            matches!(
                problem,
                Problem::BadJson(_)
                    | Problem::NewerVersion(_)
                    | Problem::OverLimit(Limit::JsonGame)
            )
        })
    }

    /// Brings the listing up to date without reading the file again, and returns the game's index.
    fn note_saved(
        &mut self,
        mut index: usize,
        mut summary: Summary,
        splice: &Splice,
        fingerprint: Fingerprint,
    ) -> usize {
        let old_length = std::mem::replace(&mut self.listing.fingerprint, fingerprint).length;
        let games = &mut self.listing.games;
        for later in games.iter_mut().skip(index + 1) {
            let moved = |offset: u64| offset + fingerprint.length - old_length;
            later.span = moved(later.span.start)..moved(later.span.end);
        }
        if index == games.len() && games.pop_if(|last| is_title(last)).is_some() {
            index -= 1;
        }
        if let Some(previous) = games[..index].last_mut() {
            previous.terminated = true;
        }
        summary.span = splice.game_span();
        match games.get_mut(index) {
            Some(old) => *old = summary,
            None => games.push(summary),
        }
        *self.own.insert(index)
    }
}

fn fingerprint(file: Option<&File>) -> io::Result<Fingerprint> {
    file.map_or(Ok(Fingerprint::default()), Fingerprint::of)
}

/// Reads a game back before it is saved, so that nothing is stored that would not open.
fn summary_of(text: &str) -> Result<Summary, ErrorKind> {
    let entry = Reader::new(text.as_bytes()).next().ok_or(ErrorKind::Changed)??;
    entry.error().map_or_else(|| Ok(Summary::of(&entry)), |error| Err(error.into()))
}
