//! Where a command's results go.

use std::{
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow};
use tammi_pdn::{Format, Writer};
use tammi_store::{Content, Error, Output};
use tammi_text::{Text, say};

/// Standard output, for a command whose exit code is a verdict on its work. Once the reader has gone, what is written
/// is dropped, so that the work goes on to its true end. A command that only lists things writes to [`io::stdout`],
/// and stops there.
#[derive(Debug, Default)]
pub struct Stdout {
    is_closed: bool,
}

impl Stdout {
    /// Whether the reader has gone.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn attempt(&mut self, write: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        match (!self.is_closed).then(write) {
            Some(Err(error)) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            Some(result) => result?,
            None => {}
        }
        Ok(())
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|| io::stdout().flush())
    }
}

/// What `-o` names: a file, which is an [`Output`], or [`Stdout`] for `-` or nothing.
#[derive(Debug)]
pub struct Out {
    sink: Sink,
    text: Text,
}

#[derive(Debug)]
enum Sink {
    Stdout(BufWriter<Stdout>),
    File(Output, PathBuf),
}

impl Out {
    /// Begins to write. The result may take the place of one of its `sources`, which are yet to be read.
    ///
    /// # Errors
    /// Those of [`Output::made_from`], in words.
    pub fn open(
        path: Option<&Path>,
        content: Content,
        sources: &[PathBuf],
        text: &Text,
    ) -> Result<Self> {
        let sink = match path.filter(|&path| path != Path::new("-")) {
            Some(path) => {
                let file = Output::made_from(sources, path, content);
                Sink::File(file.map_err(|error| anyhow!(text.store_error(&error)))?, path.into())
            }
            None => Sink::Stdout(BufWriter::new(Stdout::default())),
        };
        Ok(Self { sink, text: *text })
    }

    /// Puts the result in its place, and tells where the old file is if that had to be kept.
    ///
    /// # Errors
    /// Those of [`Output::commit`], in words.
    pub fn finish(self, is_whole: bool) -> Result<()> {
        let kept = match self.sink {
            Sink::Stdout(mut out) => return Ok(out.flush()?),
            Sink::File(file, _) if is_whole => file.commit(),
            Sink::File(file, _) => file.commit_part().map(|()| None),
        };
        if let Some(copy) = kept.map_err(|error| anyhow!(self.text.store_error(&error)))? {
            note(&say!(self.text, "file-kept-copy", file = copy.to_string_lossy()));
        }
        Ok(())
    }

    fn attempt<T>(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match &mut self.sink {
            Sink::Stdout(out) => write(out),
            Sink::File(file, path) => write(file).map_err(|error| {
                io::Error::other(self.text.store_error(&Error::new(&*path, error)))
            }),
        }
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}

/// Writes games in the format that the name asks for. `write` says whether it wrote all that was wanted.
///
/// # Errors
/// Those of `write` and of [`Out`].
pub fn games(
    path: Option<&Path>,
    text: &Text,
    write: impl FnOnce(&mut Writer<Out>) -> Result<bool>,
) -> Result<bool> {
    let format = format(path, text)?;
    let mut writer = Writer::new(Out::open(path, Content::Games(format), &[], text)?, format);
    let is_whole = write(&mut writer)?;
    writer.finish()?.finish(is_whole).map(|()| is_whole)
}

/// The format that a file's name asks for games to be written in.
///
/// # Errors
/// If the name stands for something else, such as a page.
pub fn format(path: Option<&Path>, text: &Text) -> Result<Format> {
    let format = path.map_or(Ok(Format::Pdn), tammi_store::format_for);
    format.map_err(|error| anyhow!(text.store_error(&error)))
}

/// Tells the user something beside the results. A closed standard error is no reason to stop.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{}", tammi_text::printable(line));
}
