//! The kinds of file that Tammi writes, and the names that go with them.

use std::{fmt, path::Path};

use tammi_pdn::Format;

/// Endings that stand for formats which Tammi never writes to a name of the user's.
const FOREIGN: [&str; 21] = [
    "7z", "bmp", "csv", "db", "doc", "docx", "epub", "exe", "gz", "jpeg", "jpg", "odt", "pdf",
    "rtf", "sqlite", "tif", "webp", "xhtml", "xlsx", "xml", "zip",
];

/// What a file is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Games, in a form that can be read back.
    Games(Format),
    /// A page of HTML.
    Page,
    /// An SVG picture.
    Svg,
    /// A PNG picture.
    Png,
    /// A GIF animation.
    Gif,
    /// A binary format of Tammi's own, such as a network.
    Data,
}

impl Content {
    /// What the ending of a name asks for, if it is one that Tammi writes.
    pub fn named_by(path: &Path) -> Option<Self> {
        Some(match &*ending(path) {
            "pdn" => Self::Games(Format::Pdn),
            "json" => Self::Games(Format::Json),
            "html" | "htm" => Self::Page,
            "svg" => Self::Svg,
            "png" => Self::Png,
            "gif" => Self::Gif,
            _ => return None,
        })
    }

    /// The usual ending of its name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Games(Format::Json) => "json",
            Self::Games(Format::Book) => "txt",
            Self::Games(_) => "pdn",
            Self::Page => "html",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Data => "bin",
        }
    }

    /// Any name fits that does not stand for something else.
    pub(crate) fn fits(self, path: &Path) -> bool {
        Self::named_by(path).map_or_else(
            || !FOREIGN.contains(&&*ending(path)),
            |it| it.extension() == self.extension(),
        )
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.extension().to_uppercase())
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
