//! What writing a file needs on Windows. Elsewhere, these add nothing.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

/// Refuses a name under which a file would vanish: `nul.pdn` is a device, and `12:30.pdn` a hidden part of `12`.
/// A device's bare name is meant as one.
pub(crate) fn check_name(path: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_uppercase();
    let is_device = name.split_once('.').is_some_and(|(stem, _)| {
        matches!(
            stem.trim_end().as_bytes(),
            b"CON"
                | b"PRN"
                | b"AUX"
                | b"NUL"
                | [b'C', b'O', b'M', b'1'..=b'9']
                | [b'L', b'P', b'T', b'1'..=b'9']
        )
    });
    if cfg!(windows) && (is_device || name.contains(['<', '>', ':', '"', '|', '?', '*'])) {
        /// The system words this in the user's language.
        const INVALID_NAME: i32 = 123;
        return Err(io::Error::from_raw_os_error(INVALID_NAME));
    }
    Ok(())
}

/// Makes a sole lock a shared one, since the former keeps other programs from reading.
pub(crate) fn admit_readers(file: &File) {
    if cfg!(windows) {
        _ = file.unlock().and_then(|()| file.lock_shared());
    }
}

/// Tries for up to a second, since virus scanners and indexers hold a new file for a moment.
pub(crate) fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for wait in [10, 30, 60, 100, 300, 500] {
        match change() {
            Err(error) if cfg!(windows) && is_held(&error) => {
                thread::sleep(Duration::from_millis(wait))
            }
            done => return done,
        }
    }
    change()
}
