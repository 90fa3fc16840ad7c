//! The forms that games are written in.

use std::path::Path;

/// A way to write games down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Draughts Notation.
    #[default]
    Pdn,
    /// Tammi's JSON form.
    Json,
    /// PDN that the program CheckerBoard reads whole, with marks and variations as the text of comments.
    CheckerBoard,
    /// As books print a game: the trunk, diagrams and lettered notes. It reads back as the same game.
    Book,
}

impl Format {
    /// JSON for a name that ends in `.json`, and PDN for any other.
    pub fn for_path(path: &Path) -> Self {
        let is_json =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        if is_json { Self::Json } else { Self::Pdn }
    }
}
