//! Writes a file of games.

use std::io::{self, Write};

use crate::{Entry, Format, Limit, Problem, Record, Step, book, checkerboard, escape, json, read};

impl Format {
    /// The text of one game, with no line end after it.
    ///
    /// # Errors
    /// Gives the limit that would keep the game from being read back.
    pub fn write(self, record: &Record) -> Result<String, Limit> {
        if record.tags_to_write().iter().len() > Limit::Tags.most() {
            return Err(Limit::Tags);
        }
        check_nesting(record)?;
        let (text, limit) = match self {
            Self::Pdn => (checked(record.to_string())?, Limit::Game),
            Self::CheckerBoard => (checkerboard::text(record), Limit::Game),
            Self::Book => (checked(book::text(record))?, Limit::Game),
            Self::Json => (json::game_text(record), Limit::JsonGame),
        };
        if text.len() > limit.most() { Err(limit) } else { Ok(text) }
    }
}

fn check_nesting(record: &Record) -> Result<(), Limit> {
    let mut depth = 0;
    for step in record.walk() {
        match step {
            Step::Open if depth == Limit::Nesting.most() => return Err(Limit::Nesting),
            Step::Open => depth += 1,
            Step::Close => depth -= 1,
            Step::Move(_) => {}
        }
    }
    Ok(())
}

fn checked(mut text: String) -> Result<String, Limit> {
    text.truncate(text.trim_end().len());
    let mut tags = text.lines().take_while(|line| !line.is_empty());
    if tags.any(|tag| tag.len() > Limit::Token.most()) { Err(Limit::Token) } else { Ok(text) }
}

/// Writes games one at a time, in UTF-8. Give it a buffered stream, and end with [`finish`](Self::finish).
///
/// ```
/// use tammi_pdn::{Format, Record, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Pdn);
/// writer.write(&Record::new())?;
/// assert_eq!(writer.finish()?, b"[Result \"*\"]\n\n*\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Format,
    begun: bool,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, begun: false }
    }

    /// Writes a game.
    ///
    /// # Errors
    /// Passes on the stream's. A game past a [`Limit`] is `InvalidInput`, and nothing of it is written.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let text = self
            .format
            .write(record)
            .map_err(|limit| io::Error::new(io::ErrorKind::InvalidInput, limit))?;
        self.put(&text)
    }

    /// Writes a game that was read. A bad one goes as its own text, so that it can still be mended.
    ///
    /// Returns `false` if nothing could be written: for text that is no game or is past a [`Limit`], and
    /// for a bad game of JSON that is wanted as PDN. No bad game is written for CheckerBoard.
    ///
    /// # Errors
    /// Passes on the stream's.
    pub fn copy(&mut self, entry: &Entry) -> io::Result<bool> {
        let text = match entry.error().map(|error| error.problem()) {
            None => self.format.write(entry.record()).ok(),
            Some(
                Problem::NoGame
                | Problem::NotText
                | Problem::MixedEncodings
                | Problem::OverLimit(_)
                | Problem::BadJson(_),
            ) => None,
            Some(_) => self.bad_game(entry),
        };
        text.map_or(Ok(false), |text| self.put(&text).map(|()| true))
    }

    fn bad_game(&self, entry: &Entry) -> Option<String> {
        match (entry.format, self.format) {
            // CheckerBoard would lose the games after a damaged one.
            (_, Format::CheckerBoard) => None,
            (Format::Json, Format::Json) => Some(json::printable(entry.source())),
            (Format::Json, _) => json::unreadable_source(entry.source())
                .map(|source| closed(&source, read::game(&source, true, 0, None).terminated)),
            (_, Format::Json) => Some(json::unreadable_text(entry)),
            _ => Some(closed(entry.source(), entry.is_terminated())),
        }
    }

    fn put(&mut self, text: &str) -> io::Result<()> {
        let before = match (self.format, std::mem::replace(&mut self.begun, true)) {
            (Format::Json, false) => "[\n",
            (Format::Json, true) => ",\n",
            (_, false) => "",
            (_, true) => "\n\n",
        };
        write!(self.out, "{before}{text}")
    }

    /// Ends the file, flushes the stream and gives it back.
    ///
    /// # Errors
    /// Passes on the stream's.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.write_all(match (self.format, self.begun) {
            (Format::Json, false) => &b"[]\n"[..],
            (Format::Json, true) => b"\n]\n",
            (_, false) => b"",
            (_, true) => b"\n",
        })?;
        self.out.flush()?;
        Ok(self.out)
    }
}

/// Unread PDN, ended so that it cannot run into the next game.
fn closed(source: &str, terminated: bool) -> String {
    let mut text = escape::tame_source(source);
    // In an unclosed comment or bracket a `*` ends nothing, so one is enough.
    if !terminated && !text.ends_with("\n*") {
        text.push_str("\n*");
    }
    text
}
