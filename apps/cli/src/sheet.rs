//! Games on their way to `-o`, in any of the forms that they can take.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::Result;
use tammi_diagram::{Page, Style};
use tammi_pdn::{Entry, Format, Record, Writer};
use tammi_store::Content;
use tammi_text::Text;

use crate::output::Out;

/// `--to`
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Form {
    Pdn,
    Json,
    /// A page with diagrams, to print or share
    Html,
    /// Text as a book prints it: the trunk, diagrams and lettered notes
    #[value(alias = "book")]
    Text,
}

impl Form {
    pub(crate) fn content(self) -> Content {
        match self {
            Self::Pdn => Content::Games(Format::Pdn),
            Self::Json => Content::Games(Format::Json),
            Self::Html => Content::Page,
            Self::Text => Content::Games(Format::Book),
        }
    }
}

pub(crate) enum Sheet {
    Games(Writer<Out>),
    Page(Box<Page<Out>>),
}

impl Sheet {
    pub(crate) fn open(
        path: Option<&Path>,
        content: Content,
        sources: &[PathBuf],
        style: Style,
        text: &Text,
    ) -> Result<Self> {
        let out = Out::open(path, content, sources, text)?;
        Ok(match content {
            Content::Games(format) => Self::Games(Writer::new(out, format)),
            _ => Self::Page(Box::new(Page::new(out, style, text.page_wording()))),
        })
    }

    pub(crate) fn write(&mut self, record: &Record) -> io::Result<()> {
        match self {
            Self::Games(writer) => writer.write(record),
            Self::Page(page) => page.write(record),
        }
    }

    /// Writes a game as it was read, and says whether it could. A bad one goes only where it can still be mended.
    pub(crate) fn copy(&mut self, entry: &Entry) -> io::Result<bool> {
        match self {
            Self::Games(writer) => writer.copy(entry),
            _ if entry.error().is_some() => Ok(false),
            _ => self.write(entry.record()).map(|()| true),
        }
    }

    pub(crate) fn finish(self, is_whole: bool) -> Result<()> {
        match self {
            Self::Games(writer) => writer.finish(),
            Self::Page(page) => page.finish(),
        }?
        .finish(is_whole)
    }
}
