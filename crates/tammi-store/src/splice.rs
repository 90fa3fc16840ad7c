//! The one edit that puts a game into a file, in the file's own manner.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
};

use tammi_pdn::{Encoding, Format, Problem};

use crate::{Summary, listing::Listing};

/// Some bytes of the old file, and what takes their place.
pub(crate) struct Splice {
    pub(crate) replaced: Range<u64>,
    before: Vec<u8>,
    pub(crate) game: Vec<u8>,
    after: Vec<u8>,
}

impl Splice {
    /// Replaces the game with this index, or appends if it is past the last.
    pub(crate) fn plan(
        file: Option<&File>,
        listing: &Listing,
        index: usize,
        game: &str,
    ) -> io::Result<Self> {
        let length = listing.fingerprint.length;
        let head = bytes_at(file, 0..length.min(4096))?;
        let previous = index.checked_sub(1).map(|index| &listing.games[index]);
        let (replaced, before, after) = match (listing.format, listing.games.get(index), previous) {
            (Format::Json, Some(old), _) => (old.span.clone(), String::new(), ""),
            (Format::Json, None, Some(last)) => {
                let opening = &head[..head.len().min(listing.games[0].span.start as usize)];
                let separator = if opening.contains(&b'[') { ",\n" } else { "\n" };
                (last.span.end..last.span.end, separator.to_owned(), "")
            }
            (Format::Json, None, None) => {
                let mark = if matches!(listing.encoding, Encoding::Utf8) { "" } else { "\u{feff}" };
                (0..length, format!("{mark}[\n"), "\n]\n")
            }
            (_, Some(old), _) => (old.span.clone(), terminator(previous).to_owned(), ""),
            (_, None, _) => {
                let tail = bytes_at(file, length.saturating_sub(2)..length)?;
                let ends_line =
                    ["\n", "\r"].iter().any(|end| tail.ends_with(&listing.encoding.encode(end)));
                let gap = match (previous, terminator(previous)) {
                    (None, _) => "",
                    (_, "") => "\n",
                    (_, terminator) => terminator,
                };
                let line_end = if ends_line || previous.is_none() { "" } else { "\n" };
                (length..length, format!("{line_end}{gap}"), "\n")
            }
        };
        // JSON has no way back from the references that stand for what an older encoding lacks.
        let encoding = match (listing.format, listing.encoding) {
            (Format::Json, _) if !listing.is_unicode() => Encoding::Utf8,
            (_, encoding) => encoding,
        };
        let encode = |text: &str| encoding.encode(&text.replace('\n', line_end(&head, encoding)));
        Ok(Self { replaced, before: encode(&before), game: encode(game), after: encode(after) })
    }

    /// Where the game will lie in the new file.
    pub(crate) fn game_span(&self) -> Range<u64> {
        let start = self.replaced.start + self.before.len() as u64;
        start..start + self.game.len() as u64
    }

    /// Writes the new file.
    pub(crate) fn apply(&self, old: Option<&File>, out: &mut impl Write) -> io::Result<()> {
        copy(old, 0..self.replaced.start, out)?;
        [&self.before, &self.game, &self.after]
            .into_iter()
            .try_for_each(|part| out.write_all(part))?;
        copy(old, self.replaced.end..u64::MAX, out)
    }
}

/// What keeps the game before from running into ours. An unclosed comment or bracket is left as it is: the
/// reader ends it at our first tag, and closing it would hide the damage.
fn terminator(previous: Option<&Summary>) -> &'static str {
    if previous.is_some_and(|game| !game.terminated && !is_title(game)) { "*\n\n" } else { "" }
}

/// Whether this is only text, which is read as the title of a game that follows it.
pub(crate) fn is_title(game: &Summary) -> bool {
    !game.terminated && game.error().is_some_and(|error| *error.problem() == Problem::NoGame)
}

fn line_end(head: &[u8], encoding: Encoding) -> &'static str {
    let is_used = |end: &&str| {
        let (bytes, unit) = (encoding.encode(end), encoding.encode(" ").len());
        head.windows(bytes.len()).step_by(unit).any(|window| window == bytes)
    };
    ["\r\n", "\n", "\r"].into_iter().find(is_used).unwrap_or("\n")
}

fn bytes_at(file: Option<&File>, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    copy(file, range, &mut bytes).map(|()| bytes)
}

fn copy(file: Option<&File>, range: Range<u64>, out: &mut impl Write) -> io::Result<()> {
    let Some(mut file) = file else { return Ok(()) };
    file.seek(SeekFrom::Start(range.start))?;
    io::copy(&mut file.take(range.end - range.start), out).map(drop)
}
