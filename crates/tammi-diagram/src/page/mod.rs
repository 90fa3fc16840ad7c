//! Annotated games as one HTML page.

mod article;
mod escape;
mod handout;
mod head;
mod wording;
mod worksheet;

use std::io::{self, Write};

use tammi_pdn::Record;

use crate::Style;
use crate::svg::Svg;
use article::Article;
use escape::Escaped;
pub use handout::{Block, Handout};
use head::Head;
pub use wording::Wording;
pub use worksheet::Worksheet;

/// Each button's key and outline.
const STEPS: [(&str, &str); 4] = [
    ("Home", "M7 6v12M17 6l-6 6 6 6"),
    ("ArrowLeft", "M15 6l-6 6 6 6"),
    ("ArrowRight", "M9 6l6 6-6 6"),
    ("End", "M17 6v12M7 6l6 6-6 6"),
];
const SCRIPT: &str = include_str!("player.js");
/// The one script that the page allows to run.
const SCRIPT_HASH: &str = "sha256-BSatkMcQwGh3hRY+DbHJbFs25t14vxzH0M2phJuWjSg=";

/// Writes games, one at a time, as a page that needs no other file.
///
/// A board beside the text steps through the moves and variations. In print, or without scripts, the page reads as a book.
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
        write!(self.out, "<script>{SCRIPT}</script>\n</body>\n</html>\n")?;
        self.out.flush()?;
        Ok(self.out)
    }

    fn write_head(&mut self, title: &str) -> io::Result<()> {
        self.has_head = true;
        let button = |((key, shape), label): ((&str, &str), &String)| {
            let (label, icon) =
                (Escaped(label), format!(r#"<svg viewBox="0 0 24 24"><path d="{shape}"/></svg>"#));
            format!(
                r#"<button data-key="{key}" aria-label="{label}" title="{label}">{icon}</button>"#
            )
        };
        let buttons: String = STEPS.into_iter().zip(&self.wording.steps).map(button).collect();
        write!(
            self.out,
            r#"{head}
<svg aria-hidden="true">{definitions}</svg>
<aside id="player" hidden="" data-pieces="{pieces}">
{board}<output></output>
<nav>{buttons}</nav>
</aside>
"#,
            head = Head {
                language: &self.wording.language,
                title,
                css: include_str!("page.css"),
                script: Some(SCRIPT_HASH)
            },
            pieces = Svg::piece_ids(self.style).join(" "),
            board = Svg::empty_board(self.style),
            definitions = Svg::definitions(self.style),
        )
    }
}
