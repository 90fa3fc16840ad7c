//! Files of games that are named on the command line.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Result, anyhow};
use tammi_pdn::{Entry, Reader};
use tammi_text::{Text, say};

/// A file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Whether two paths lead to one file that exists.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// The games of a file. A failure to read it names the file, and so does finding none.
pub(crate) fn games(path: &Path, text: &Text) -> impl Iterator<Item = Result<Entry>> {
    let (reader, failure) = match open(path) {
        Ok(source) => (Some(Reader::new(source)), None),
        Err(error) => (None, Some(Err(error))),
    };
    let mut entries = failure.into_iter().chain(reader.into_iter().flatten()).peekable();
    let empty = entries.peek().is_none().then(|| Err(say!(text, "file-no-games")));
    let entries = entries.map(|entry| entry.map_err(|error| text.io_error(&error)));
    entries
        .chain(empty)
        .map(move |entry| entry.map_err(|reason| anyhow!("{}: {reason}", path.display())))
}
