//! Annotated games as one HTML page.

mod article;
mod escape;
mod wording;

use std::io::{self, Write};

use tammi_pdn::Record;

use crate::Style;
use crate::svg::Svg;
use article::Article;
use escape::Escaped;
pub use wording::Wording;

/// Writes games, one at a time, as a page that has no script and needs no other file.
///
/// There is a diagram of a set-up start, of the final position, and of main-line moves that have
/// a comment or a mark, though not within six plies of the diagram before.
///
/// ```
/// use tammi_diagram::{Page, Style, Wording};
/// use tammi_pdn::Record;
///
/// let mut page = Page::new(Vec::new(), Style::default(), Wording::default());
/// page.write(&Record::new())?;
/// assert!(page.finish()?.starts_with(b"<!DOCTYPE html>"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "a page is incomplete until `finish` is called"]
pub struct Page<W> {
    out: W,
    style: Style,
    wording: Wording,
    has_head: bool,
}

impl<W: Write> Page<W> {
    /// A page with no games yet. Its diagrams fit the page, whatever the style's size.
    pub fn new(out: W, style: Style, wording: Wording) -> Self {
        Self { out, style, wording, has_head: false }
    }

    /// Adds a game. The first gives the page its title.
    ///
    /// # Errors
    /// Fails only if the writer does.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        if !self.has_head {
            self.write_head(&article::title(record, &self.wording))?;
        }
        write!(self.out, "{}", Article { record, style: self.style, wording: &self.wording })
    }

    /// Ends the page, flushes it and gives the writer back.
    ///
    /// # Errors
    /// Fails only if the writer does.
    pub fn finish(mut self) -> io::Result<W> {
        if !self.has_head {
            self.write_head("Tammi")?;
        }
        self.out.write_all(b"</body>\n</html>\n")?;
        self.out.flush()?;
        Ok(self.out)
    }

    fn write_head(&mut self, title: &str) -> io::Result<()> {
        self.has_head = true;
        write!(
            self.out,
            r#"<!DOCTYPE html>
<html lang="{language}" xmlns:xlink="http://www.w3.org/1999/xlink">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<title>{title}</title>
<style>
{css}</style>
</head>
<body>
<svg aria-hidden="true">{definitions}</svg>
"#,
            language = Escaped(&self.wording.language),
            title = Escaped(title),
            css = include_str!("page.css"),
            definitions = Svg::definitions(self.style),
        )
    }
}
