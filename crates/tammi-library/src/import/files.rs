//! Finding the files of games among paths and folders.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::FileProblem;

/// What is read from a folder or an archive. A file that is named outright is read whatever it is.
const EXTENSIONS: [&str; 4] = ["pdn", "txt", "json", "zip"];

pub(super) enum Found {
    Games { path: PathBuf, bytes: u64 },
    Other,
    Unreadable { path: PathBuf, problem: FileProblem },
}

impl Found {
    pub(super) fn bytes(&self) -> u64 {
        match self {
            Self::Games { bytes, .. } => *bytes,
            Self::Other | Self::Unreadable { .. } => 0,
        }
    }
}

/// The file itself, or all that is in the folder and the folders within it, in order of name.
pub(super) fn find(root: &Path) -> impl Iterator<Item = Found> {
    let is_wanted =
        |entry: &DirEntry| entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy());
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    walk.into_iter().filter_entry(is_wanted).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => Some(classify(entry)),
        // A link back up the tree leads only to files that are being read already.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            Some(Found::Unreadable { path, problem: error.into_io_error()?.into() })
        }
    })
}

fn classify(entry: DirEntry) -> Found {
    if entry.depth() == 0 || entry.file_type().is_file() && may_hold_games(entry.path()) {
        let bytes = entry.metadata().map_or(0, |file| file.len());
        Found::Games { path: entry.into_path(), bytes }
    } else {
        Found::Other
    }
}

pub(super) fn may_hold_games(name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Dot files, and the shadow folder that macOS adds to archives.
pub(super) fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.') && !matches!(name, "." | "..")
}
