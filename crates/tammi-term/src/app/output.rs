//! Where `-o` sends a command's result.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::{Result, anyhow, ensure};
use tammi_pdn::Format;
use tammi_store::{AtomicFile, Error};
use tammi_text::{Text, say};

/// Runs `write` on standard output, for no path or `-`, or on a file that is replaced only if it succeeds.
///
/// # Errors
/// Those of `write`, and the system's with the file's name.
pub fn to<T>(
    path: Option<&Path>,
    text: &Text,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        let mut out = BufWriter::new(io::stdout().lock());
        let result = write(&mut out)?;
        out.flush()?;
        return Ok(result);
    };
    let refused = |error| anyhow!(text.store_error(&error));
    let mut file = AtomicFile::create(path).map_err(refused)?;
    let result = write(&mut file).map_err(|error| match error.downcast::<io::Error>() {
        Ok(error) => refused(Error::new(path, error)),
        Err(error) => error,
    })?;
    file.commit().map_err(refused)?;
    Ok(result)
}

/// Whether a name is that of an HTML page.
pub fn names_a_page(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
}

/// The format that a file's name asks for games to be written in.
///
/// # Errors
/// If it names a page, which would otherwise be filled with PDN.
pub fn format(path: Option<&Path>, text: &Text) -> Result<Format> {
    ensure!(!path.is_some_and(names_a_page), say!(text, "file-not-a-page"));
    Ok(path.map(Format::for_path).unwrap_or_default())
}

/// Tells the user something beside the results. A closed standard error is no reason to stop.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{}", tammi_text::printable(line));
}
