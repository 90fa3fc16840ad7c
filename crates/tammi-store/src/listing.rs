//! Where the games of a file lie, and how to tell that the file is still the same.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hasher},
    io::{self, BufReader, Read, Seek, Write},
    path::Path,
};

use tammi_pdn::{Encoding, Format, Problem, Reader};

use crate::{ErrorKind, Summary, atomic::unless_missing};

/// The length and checksum of a file. Its time of change is too coarse to rely on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    pub(crate) length: u64,
    checksum: u32,
}

impl Fingerprint {
    pub(crate) fn of(mut file: &File) -> io::Result<Self> {
        file.rewind()?;
        let mut sink = Fingerprinted::new(io::sink());
        io::copy(&mut BufReader::with_capacity(64 << 10, file), &mut sink)?;
        Ok(sink.fingerprint)
    }
}

/// A stream that takes the fingerprint of what passes through it.
pub(crate) struct Fingerprinted<S> {
    pub(crate) stream: S,
    pub(crate) fingerprint: Fingerprint,
}

impl<S> Fingerprinted<S> {
    pub(crate) fn new(stream: S) -> Self {
        Self { stream, fingerprint: Fingerprint::default() }
    }

    fn pass(&mut self, bytes: &[u8]) -> usize {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.fingerprint.checksum);
        hasher.update(bytes);
        self.fingerprint = Fingerprint {
            length: self.fingerprint.length + bytes.len() as u64,
            checksum: hasher.finalize(),
        };
        bytes.len()
    }
}

impl<R: Read> Read for Fingerprinted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer).map(|count| self.pass(&buffer[..count]))
    }
}

impl<W: Write> Write for Fingerprinted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).map(|count| self.pass(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// The default is that of a file that is empty, or missing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub(crate) games: Vec<Summary>,
    pub(crate) format: Format,
    pub(crate) encoding: Encoding,
    /// Whether some of its bytes stand for no character.
    pub(crate) is_garbled: bool,
    pub(crate) fingerprint: Fingerprint,
}

impl Listing {
    pub(crate) fn read(mut file: &File) -> Result<Self, ErrorKind> {
        file.rewind()?;
        let mut source = Fingerprinted::new(file);
        let mut reader = Reader::new(&mut source);
        let (mut games, mut is_garbled) = (Vec::new(), false);
        for entry in reader.by_ref() {
            let entry = entry?;
            is_garbled |= entry.source().contains(char::REPLACEMENT_CHARACTER);
            games.push(Summary::of(&entry));
        }
        let (format, encoding) = (reader.format(), reader.encoding());
        let fingerprint = source.fingerprint;
        file.rewind()?;
        let (mut file, mut at, mut bytes) = (BufReader::new(file), 0, Vec::new());
        for game in &mut games {
            file.seek_relative(game.span.start as i64 - at as i64)?;
            bytes.resize((game.span.end - game.span.start) as usize, 0);
            file.read_exact(&mut bytes)?;
            (game.identity, at) = (identity(&mut bytes), game.span.end);
        }
        let listing = Self { games, format, encoding, is_garbled, fingerprint };
        listing.refuse(|problem| *problem == Problem::NotText).map(|()| listing)
    }

    /// Any other encoding is only a guess.
    pub(crate) fn is_unicode(&self) -> bool {
        matches!(self.encoding, Encoding::Utf8 | Encoding::Utf16Le | Encoding::Utf16Be)
    }

    /// Fails if any game has such a problem.
    pub(crate) fn refuse(&self, is_fatal: impl Fn(&Problem) -> bool) -> Result<(), ErrorKind> {
        let fatal =
            self.games.iter().filter_map(Summary::error).find(|error| is_fatal(error.problem()));
        fatal.map_or(Ok(()), |error| match *error.problem() {
            Problem::NewerVersion(version) => Err(ErrorKind::Newer(version)),
            _ => Err(error.into()),
        })
    }

    /// Where a game of an earlier listing is now.
    ///
    /// Games with the same text are told apart by their place, or else by their order. If there are fewer of them
    /// than there were, the one that went may be the one that is sought, so none is found.
    pub(crate) fn find(&self, earlier: &Self, index: usize) -> Option<usize> {
        let identity = earlier.games[index].identity;
        if self.games.len() >= earlier.games.len() && self.games[index].identity == identity {
            return Some(index);
        }
        let twins = |listing: &Self| -> Vec<usize> {
            (0..listing.games.len())
                .filter(|&index| listing.games[index].identity == identity)
                .collect()
        };
        let (then, now) = (twins(earlier), twins(self));
        let order = then.iter().position(|&twin| twin == index)?;
        (now.len() >= then.len()).then(|| now[order])
    }
}

/// Opens an ordinary file. Opening a pipe could wait for ever.
pub(crate) fn open(path: &Path) -> Result<File, ErrorKind> {
    if fs::metadata(path)?.is_file() { Ok(File::open(path)?) } else { Err(ErrorKind::NotAFile) }
}

/// As [`open`], but `None` if there is no such file.
pub(crate) fn open_if_there(path: &Path) -> Result<Option<File>, ErrorKind> {
    unless_missing(fs::metadata(path))?.map(|_| open(path)).transpose()
}

/// A hash of a game's bytes, which owes nothing to a guess at their encoding. It passes over what changes without
/// changing the game: the line ends, and the `*` that is added when another game is saved after it.
pub(crate) fn identity(bytes: &mut Vec<u8>) -> u64 {
    bytes.retain(|byte| !b"\r\n\0".contains(byte));
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes[..bytes.iter().rposition(|it| !b"* ".contains(it)).map_or(0, |at| at + 1)]);
    hasher.finish()
}
