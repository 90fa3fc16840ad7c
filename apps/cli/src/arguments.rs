//! Arguments that several commands share.

use std::{path::PathBuf, time::Duration};

use anyhow::{Result, anyhow};
use clap::builder::RangedU64ValueParser;
use tammi_ai::Book;
use tammi_core::Position;
use tammi_text::{Text, say};

/// `--fen`. It is read after the other arguments, because a wrong position is bad data and not a wrong call.
#[derive(clap::Args)]
pub(crate) struct Fen {
    /// The position, as in B:W21,22,K30:B1,2,K5 [default: the start]
    #[arg(long, value_name = "FEN")]
    fen: Option<String>,
}

impl Fen {
    /// The position, if the flag was used.
    pub(crate) fn given(&self, text: &Text) -> Result<Option<Position>> {
        let parsed = self.fen.as_deref().map(str::parse).transpose();
        parsed.map_err(|error| anyhow!(say!(text, "cli-bad-fen", reason = text.fen_error(&error))))
    }

    /// The position, or else the start.
    pub(crate) fn position(&self, text: &Text) -> Result<Position> {
        Ok(self.given(text)?.unwrap_or_default())
    }
}

/// `--book`
#[derive(clap::Args)]
pub(crate) struct BookFile {
    /// An opening book made by tammi-lab [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
}

impl BookFile {
    /// The book, if the flag was used.
    pub(crate) fn given(&self, text: &Text) -> Result<Option<Book>> {
        let open = |path: &PathBuf| {
            Book::open(path).map_err(|error| anyhow!(text.book_error(path, &error)))
        };
        self.book.as_ref().map(open).transpose()
    }
}

/// Ends the program as clap does when flags do not go together.
pub(crate) fn wrong_call(text: &Text, message: &str) -> ! {
    crate::report::failure(text, &anyhow!(text.get(message)));
    std::process::exit(2)
}

/// Reads `--threads`.
pub(crate) fn threads() -> RangedU64ValueParser<usize> {
    (1..=256).into()
}

/// More threads add little to a short search, and would only heat the room.
pub(crate) fn usual_threads() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4))
}

/// Reads `--time`.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .replace(',', ".")
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("a time is a number of seconds above zero, such as 0.5")
}
