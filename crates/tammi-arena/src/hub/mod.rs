//! The Hub protocol: lines of text over standard input and output.
//!
//! It is defined by `protocol.txt` in [Scan](https://github.com/rhalbersma/scan), for the 10x10 game.
//! Positions and moves on the 8x8 board are written as pydraughts writes them.

mod client;
mod level;
mod line;
mod notation;
mod process;
mod server;

use std::{
    io::{self, BufRead, Write},
    path::Path,
};

pub(crate) use client::Client;
pub(crate) use line::Line;
use server::Server;

use crate::{
    checkerboard::Library,
    tammi::{Tammi, VERSION},
};

/// Runs this build's engine until `quit` or the end of the input.
///
/// # Errors
/// If the input cannot be read or the output written. A malformed line is answered, and is no error.
pub fn serve(input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
    Server::new(Box::new(Tammi::new()), Some(VERSION), output).run(input)
}

/// Loads a CheckerBoard library into this process, and speaks Hub for it on standard input and output.
/// Loading a library runs its code.
///
/// # Errors
/// If the library cannot be loaded, which is also said in an `error` line, or on failing to read or write.
pub fn serve_library(path: &Path) -> io::Result<()> {
    let mut output = OnLinesOfTheirOwn(io::stdout());
    match Library::load(path) {
        Ok(library) => Server::new(Box::new(library), None, output).run(io::stdin().lock()),
        Err(fault) => {
            output.write_all(format!("{}\n", Line::error(fault.detail())).as_bytes())?;
            Err(io::Error::other(fault.detail()))
        }
    }
}

/// Libraries print to standard output too, and may leave a line open. Hub ignores what it does not know, so it
/// is enough to begin each of our lines afresh.
struct OnLinesOfTheirOwn<W>(W);

impl<W: Write> Write for OnLinesOfTheirOwn<W> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write_all(&[b"\n", line].concat()).map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
