//! A decoded window on a stream of bytes, which knows where in the stream it stands.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use crate::{Encoding, characters::is_blank};

const CHUNK: usize = 64 << 10;

/// A line and a column, each from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    after_cr: bool,
}

impl Place {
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
    /// Read, but not yet decoded: the start of a character that the next chunk will finish.
    raw: Vec<u8>,
    encoding: Encoding,
    utf16: Option<encoding_rs::Decoder>,
    /// The window is `text[start..]`, and `dropped` bytes of text came before `text`.
    text: String,
    start: usize,
    dropped: u64,
    /// Where in the whole text stand the characters that were one byte of Windows-1252.
    guesses: VecDeque<u64>,
    bytes_read: u64,
    offset: u64,
    place: Place,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            ended: false,
            raw: Vec::new(),
            encoding: Encoding::Utf8,
            utf16: None,
            text: String::new(),
            start: 0,
            dropped: 0,
            guesses: VecDeque::new(),
            bytes_read: 0,
            offset: 0,
            place: Place { line: 1, column: 1, after_cr: false },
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
        self.encoding
    }

    /// Where the window begins, in bytes of the stream.
    pub(crate) fn offset(&self) -> u64 {
        // Half a character at the end of UTF-16 decodes to a whole one.
        self.offset.min(self.bytes_read)
    }

    pub(crate) fn place(&self) -> Place {
        self.place
    }

    /// Where in the window the encoding was first guessed.
    pub(crate) fn first_guess(&self) -> Option<usize> {
        self.guesses.front().map(|at| (at - self.dropped) as usize - self.start)
    }

    /// Doubles the window, so that scanning it afresh each time is linear, but not far past `most`.
    /// Returns whether there was room and reason to.
    pub(crate) fn widen(&mut self, most: usize) -> io::Result<bool> {
        let length = self.window().len();
        if self.ended || length > most {
            return Ok(false);
        }
        self.text.drain(..self.start);
        self.dropped += std::mem::take(&mut self.start) as u64;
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
        let mut bytes = if self.utf16.is_some() { 2 * gone.encode_utf16().count() } else { length };
        while let Some(at) = self.first_guess().filter(|&at| at < length) {
            bytes -= gone[at..].chars().next().map_or(0, |c| c.len_utf8() - 1);
            self.guesses.pop_front();
        }
        self.place.advance(gone);
        self.offset += bytes as u64;
        self.start += length;
    }

    /// Whether the window begins with more control characters than any text has.
    pub(crate) fn looks_binary(&self) -> bool {
        let window = self.window();
        let start = window[..window.floor_char_boundary(1024)].trim_end_matches(is_blank);
        let controls =
            start.bytes().filter(|byte| matches!(byte, 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F)).count();
        controls >= 16 && controls * 20 > start.len()
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let count = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.raw)?;
        if self.bytes_read == 0 {
            self.encoding = Encoding::sniff(&self.raw);
            let utf16 = match self.encoding {
                Encoding::Utf16Le => Some(encoding_rs::UTF_16LE),
                Encoding::Utf16Be => Some(encoding_rs::UTF_16BE),
                _ => None,
            };
            self.utf16 = utf16.map(encoding_rs::Encoding::new_decoder_without_bom_handling);
        }
        self.bytes_read += count as u64;
        self.ended = count < CHUNK;
        if let Some(decoder) = &mut self.utf16 {
            self.text.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or_default());
            let (_, used, _) = decoder.decode_to_string(&self.raw, &mut self.text, self.ended);
            self.raw.drain(..used);
        } else {
            self.decode_bytes();
        }
        Ok(())
    }

    /// Falls back byte by byte, because collections are often joined from files in both encodings.
    fn decode_bytes(&mut self) {
        let mut used = 0;
        for chunk in self.raw.utf8_chunks() {
            self.text.push_str(chunk.valid());
            used += chunk.valid().len();
            if !self.ended && used + chunk.invalid().len() == self.raw.len() {
                break;
            }
            for c in
                encoding_rs::WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0.chars()
            {
                self.guesses.push_back(self.dropped + self.text.len() as u64);
                self.text.push(c);
                self.encoding = Encoding::Windows1252;
            }
            used += chunk.invalid().len();
        }
        self.raw.drain(..used);
    }
}
