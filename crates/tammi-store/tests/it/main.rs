//! The crate as its users see it, on real files.

mod atomic;
mod documents;
mod game_files;
mod history;
mod output;

use std::{fs, path::PathBuf};

use tammi_pdn::{Reader, Record};
use tempfile::TempDir;

/// A file in a folder of its own, which lasts as long as the first of the pair.
fn file_with(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().into_record()
}
