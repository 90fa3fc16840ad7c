//! Reads the games of a stream, one at a time.

use std::{
    fmt,
    io::{self, Read},
    iter::FusedIterator,
    ops::Range,
};

use crate::{
    Encoding, Entry, Format, Limit, Problem,
    characters::is_blank,
    json,
    read::{self, Draft, Found, Input},
};

/// An iterator over the games of PDN or JSON text, in any [`Encoding`].
///
/// It holds one game at a time, and buffers for itself. A bad game is an [`Entry`] like any other, and the
/// games after it are still read; only a failure of the stream is an `Err`, and it ends the iteration.
///
/// ```
/// use tammi_pdn::{Reader, Status};
///
/// let text = "1. 11-15 22-18 2. 9-13 *\n1. 11–15 22–18 2. 15×22 ½-½";
/// let games = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
///
/// assert_eq!(games[0].status(), Status::Illegal);
/// assert_eq!(games[0].error().and_then(|error| error.ply()), Some(3));
/// assert_eq!(games[1].record().main_line().count(), 3);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    input: Input<R>,
    state: State,
    format: Format,
    json: json::Frame,
    count: usize,
    /// How many of the next lines are known to be a game each.
    listed: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Fresh,
    BetweenGames,
    /// Inside a game that was refused before its end was seen.
    Lost,
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader of a file, of standard input, or of pasted text as `text.as_bytes()`.
    pub fn new(source: R) -> Self {
        Self {
            input: Input::new(source),
            state: State::Fresh,
            format: Format::Pdn,
            json: json::Frame::default(),
            count: 0,
            listed: 0,
        }
    }

    /// The format of the text, known once a game has been asked for.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The encoding of the text that has been read so far.
    pub fn encoding(&self) -> Encoding {
        self.input.encoding()
    }

    /// A reader that goes straight to a game found earlier in the same text, without parsing those before it if they have tags.
    /// `offset` is the start of its [`Entry::span`], and `number` its [`Entry::number`]. `source` must stand at the
    /// start of the text, because the encoding is told from there.
    ///
    /// # Errors
    /// Passes on the stream's.
    pub fn starting_at(source: R, offset: u64, number: usize) -> io::Result<Self> {
        let mut reader = Self { state: State::BetweenGames, ..Self::new(source) };
        reader.sniff()?;
        // Where there are no tags, the lines above a game can decide where it ends.
        if reader.format == Format::Pdn
            && read::next_tag_line(reader.input.window()).is_none()
            && !reader.input.window().starts_with('[')
        {
            while reader.input.skip(is_blank)? && reader.input.offset() < offset {
                reader.next().transpose()?;
            }
        }
        reader.count = number.saturating_sub(1);
        if reader.input.offset() < offset {
            reader.json = json::Frame::inside(reader.input.window());
        }
        reader.input.skip_to_offset(offset)?;
        Ok(reader)
    }

    fn sniff(&mut self) -> io::Result<()> {
        self.input.skip(is_blank)?;
        self.input.widen(Limit::Token.most())?;
        if json::begins(self.input.window()) {
            self.format = Format::Json;
        }
        Ok(())
    }

    fn find(&mut self) -> io::Result<Option<Found>> {
        match (std::mem::replace(&mut self.state, State::BetweenGames), self.format) {
            (State::Fresh, _) => {
                self.sniff()?;
                // What is readable before a stretch in another encoding is still read.
                let window = self.input.window();
                let near = window.floor_char_boundary(1024);
                let foreign = read::foreign_stretch(window, near, self.encoding());
                let own = foreign.map(|stretch| stretch.start).filter(|&start| start > 0);
                if read::looks_binary(&window[..own.unwrap_or(near)]) {
                    self.state = State::Done;
                    return Ok(Some(Found::whole(Draft::refusal(Problem::NotText, 0..0), 0)));
                }
            }
            (State::Lost, Format::Json) => self.json.recover(&mut self.input)?,
            (State::Lost, _) => self.input.skip_to(read::next_tag_line)?,
            _ => {}
        }
        match self.format {
            Format::Json => self.json.find(&mut self.input),
            _ => self.find_pdn(),
        }
    }

    fn find_pdn(&mut self) -> io::Result<Option<Found>> {
        if !self.input.skip(is_blank)? {
            return Ok(None);
        }
        let place = Some(self.input.place());
        let mut found = loop {
            let found = read::game(self.input.window(), self.input.ended(), self.listed, place);
            if !found.wants_more || !self.input.widen(Limit::Game.most() + Limit::Token.most())? {
                break found;
            }
        };
        let window = self.input.window();
        match read::foreign_stretch(window, found.length, self.encoding()) {
            Some(Range { start: 0, end }) => {
                found = Found::whole(Draft::refusal(Problem::MixedEncodings, 0..0), end);
            }
            Some(Range { start, .. }) => {
                found = read::game(&window[..start], true, self.listed, place)
            }
            None => {}
        }
        found.cut_short =
            found.length > Limit::Game.most() && found.wants_more && !found.terminated;
        Ok(Some(found))
    }

    fn take(&mut self, found: Found) -> Entry {
        let Found { mut draft, score, length, terminated, cut_short, listed, .. } = found;
        self.listed = listed;
        let source = self.input.window()[..length].to_owned();
        if !source.is_ascii() {
            let first = |wanted: fn(char) -> bool| {
                source.match_indices(wanted).next().map(|(at, found)| at..at + found.len())
            };
            if let Some(span) = first(|c| !c.is_ascii()).filter(|_| !self.encoding().is_unicode()) {
                draft.warn(Problem::GuessedEncoding, span);
            }
            if let Some(span) = first(|c| c == char::REPLACEMENT_CHARACTER) {
                draft.warn(Problem::LostCharacters, span);
            }
        }
        draft.locate(&source, self.input.place());
        let start = self.input.offset();
        self.input.consume(length);
        self.count += 1;
        if cut_short {
            self.state = State::Lost;
        }
        let Draft { record, has_start, error, warnings } = draft;
        let (number, format, span) = (self.count, self.format, start..self.input.offset());
        Entry {
            number,
            record,
            has_start,
            error,
            warnings,
            score,
            source,
            format,
            span,
            terminated,
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        if self.state == State::Done {
            return None;
        }
        let next = self.find().map(|found| found.map(|found| self.take(found))).transpose();
        if !matches!(next, Some(Ok(_))) {
            self.state = State::Done;
        }
        next
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games_read", &self.count).finish_non_exhaustive()
    }
}
