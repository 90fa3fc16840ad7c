//! A decoded window on a stream of bytes, which knows where in the stream it stands.

use std::io::{self, Read};

use encoding_rs::Decoder;

use crate::Encoding;

const CHUNK: usize = 64 << 10;

/// A line and a column, each from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    after_cr: bool,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1, after_cr: false };

    pub(crate) fn advance(&mut self, text: &str) {
        let bytes = text.as_bytes();
        let mut line_start = 0;
        for at in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            let after_cr = if at == 0 { self.after_cr } else { bytes[at - 1] == b'\r' };
            self.line += u64::from(bytes[at] == b'\r' || !after_cr);
            (self.column, line_start) = (1, at + 1);
        }
        self.column += text[line_start..].trim_start_matches('\u{feff}').chars().count() as u64;
        self.after_cr = bytes.last().map_or(self.after_cr, |&last| last == b'\r');
    }
}

pub(crate) struct Input<R> {
    source: R,
    ended: bool,
    /// Unknown while all is ASCII, which every encoding but UTF-16 reads alike.
    encoding: Option<Encoding>,
    decoder: Decoder,
    /// The window is `text[start..]`, and it was decoded from `raw[raw_start..]`.
    text: String,
    start: usize,
    raw: Vec<u8>,
    raw_start: usize,
    /// Decodes again what is consumed, to count its bytes. It may get ahead by a damaged character.
    follower: Decoder,
    ahead: usize,
    offset: u64,
    place: Place,
}

fn decoder(encoding: Encoding) -> Decoder {
    encoding.standard().new_decoder_without_bom_handling()
}

/// Adds the text of some bytes, with U+FFFD for those that have none.
fn decode(decoder: &mut Decoder, bytes: &[u8], text: &mut String, is_last: bool) {
    text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    _ = decoder.decode_to_string(bytes, text, is_last);
}

impl<R: Read> Input<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            ended: false,
            encoding: None,
            decoder: decoder(Encoding::Utf8),
            text: String::new(),
            start: 0,
            raw: Vec::new(),
            raw_start: 0,
            follower: decoder(Encoding::Utf8),
            ahead: 0,
            offset: 0,
            place: Place::START,
        }
    }

    pub(crate) fn window(&self) -> &str {
        &self.text[self.start..]
    }

    /// Whether the window reaches the end of the stream.
    pub(crate) fn ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// Where the window begins, in bytes of the stream.
    pub(crate) fn offset(&self) -> u64 {
        self.offset
    }

    pub(crate) fn place(&self) -> Place {
        self.place
    }

    /// Doubles the window, so that scanning it afresh each time is linear, but not far past `most`.
    /// Returns whether there was room and reason to.
    pub(crate) fn widen(&mut self, most: usize) -> io::Result<bool> {
        let length = self.window().len();
        if self.ended || length > most {
            return Ok(false);
        }
        self.text.drain(..std::mem::take(&mut self.start));
        self.raw.drain(..std::mem::take(&mut self.raw_start));
        while !self.ended && self.text.len() <= (2 * length).min(most) {
            self.read_chunk()?;
        }
        Ok(true)
    }

    /// Drops what `is_filler` accepts, and returns whether anything follows.
    pub(crate) fn skip(&mut self, is_filler: impl Fn(char) -> bool) -> io::Result<bool> {
        loop {
            let window = self.window();
            self.consume(window.len() - window.trim_start_matches(&is_filler).len());
            if !self.window().is_empty() || !self.widen(CHUNK)? {
                return Ok(!self.window().is_empty());
            }
        }
    }

    /// Drops text up to the place that `find` picks in a window, or to the end.
    pub(crate) fn skip_to(&mut self, find: impl Fn(&str) -> Option<usize>) -> io::Result<()> {
        // What is sought may straddle two windows.
        const OVERLAP: usize = 1024;
        loop {
            let window = self.window();
            if let Some(at) = find(window).or(self.ended.then_some(window.len())) {
                self.consume(at);
                return Ok(());
            }
            self.consume(window.floor_char_boundary(window.len().saturating_sub(OVERLAP)));
            self.widen(CHUNK)?;
        }
    }

    /// Drops text up to a byte of the stream.
    pub(crate) fn skip_to_offset(&mut self, offset: u64) -> io::Result<()> {
        while self.offset < offset && (!self.window().is_empty() || self.widen(CHUNK)?) {
            // A byte of text stands for at most two of the stream, so this never goes too far.
            let safe = usize::try_from((offset - self.offset) / 2).unwrap_or(usize::MAX);
            let window = self.window();
            self.consume(window.floor_char_boundary(safe).max(window.ceil_char_boundary(1)));
        }
        Ok(())
    }

    /// Drops the start of the window.
    pub(crate) fn consume(&mut self, length: usize) {
        let gone = &self.text[self.start..self.start + length];
        let raw = &self.raw[self.raw_start..];
        let mut bytes = length;
        let is_plain =
            |encoding: Encoding| encoding.standard().is_ascii_compatible() && gone.is_ascii();
        if self.ahead > 0 || !self.encoding.is_none_or(is_plain) {
            let mut again = String::new();
            bytes = 0;
            while self.ahead + again.len() < length && bytes < raw.len() {
                // A byte gives at most three of text, and up to three bytes may be waiting.
                let safe = (length - self.ahead - again.len()).saturating_sub(9) / 3;
                let next = raw.len().min(bytes + safe.max(1));
                decode(&mut self.follower, &raw[bytes..next], &mut again, false);
                bytes = next;
            }
            self.ahead = (self.ahead + again.len()).saturating_sub(length);
        }
        self.place.advance(gone);
        self.offset += bytes as u64;
        self.raw_start += bytes;
        self.start += length;
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let old = self.raw.len();
        self.ended = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.raw)? < CHUNK;
        let new = &self.raw[old..];
        if self.encoding.is_none() && !new.is_ascii() {
            let encoding = Encoding::detect(new, self.offset == 0 && old == 0, self.ended);
            (self.decoder, self.follower) = (decoder(encoding), decoder(encoding));
            self.encoding = Some(encoding);
        }
        decode(&mut self.decoder, new, &mut self.text, self.ended);
        Ok(())
    }
}
