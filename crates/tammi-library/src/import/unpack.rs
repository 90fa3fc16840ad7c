//! A file of games, or the files of games in an archive.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::FileProblem;
use super::archive::{Archive, is_zip, unpacked_bytes};

/// One text that may hold games.
#[non_exhaustive]
pub struct Part<'a> {
    /// Within an archive it is named as in `games.zip/1954.pdn`.
    pub name: &'a str,
    /// Its bytes, or why they cannot be had.
    pub contents: Result<&'a mut dyn Read, FileProblem>,
    pub(super) bytes: u64,
    /// The shares of the whole file that come before it and before the next.
    pub(super) span: (f64, f64),
}

/// Visits a file, or if it is a zip archive each file in it that is named like games, within the limits of an
/// [import](crate::Library::import). Gives the number of other files that it passed over.
///
/// # Errors
/// Stops at the visitor's first.
pub fn unpack<E>(path: &Path, mut visit: impl FnMut(Part<'_>) -> Result<(), E>) -> Result<u64, E> {
    let (name, whole) = (path.to_string_lossy(), (0.0, 1.0));
    let open = || {
        let mut file = BufReader::new(File::open(path)?);
        let bytes = file.get_ref().metadata()?.len();
        // A pipe has no size, and an archive cannot be read from one.
        io::Result::Ok((bytes > 0 && is_zip(file.fill_buf()?), file, bytes))
    };
    let opened = match open() {
        Ok((false, file, bytes)) => return offer(&name, Ok(file), bytes, whole, visit).map(|()| 0),
        Ok((true, file, bytes)) => Archive::open(file, bytes),
        Err(error) => Err(error.into()),
    };
    let (mut archive, members) = match opened {
        Ok(opened) => opened,
        Err(problem) => return offer::<File, E>(&name, Err(problem), 0, whole, visit).map(|()| 0),
    };
    let (mut done, total) = (0, unpacked_bytes(&members));
    for member in members.iter().filter(|member| member.may_hold_games) {
        let span = (share(done, total), share(done + member.bytes, total));
        done += member.bytes;
        let name = format!("{name}/{}", member.name);
        offer(&name, archive.read(member), member.bytes, span, &mut visit)?;
    }
    Ok(members.iter().filter(|member| !member.may_hold_games).count() as u64)
}

/// Hands a stream to the visitor, unless it is an archive.
pub(super) fn offer<R: Read, E>(
    name: &str,
    stream: Result<R, FileProblem>,
    bytes: u64,
    span: (f64, f64),
    visit: impl FnOnce(Part<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let mut stream = stream.map(BufReader::new);
    let contents = stream.as_mut().map_err(|problem| problem.clone()).and_then(|stream| {
        let is_archive = stream.fill_buf().is_ok_and(is_zip);
        if is_archive { Err(FileProblem::NestedArchive) } else { Ok(stream as &mut dyn Read) }
    });
    visit(Part { name, contents, bytes, span })
}

pub(super) fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
