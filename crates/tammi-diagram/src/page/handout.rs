//! A report to print: headings, tables, and positions with their captions.

use std::fmt::{self, Write};

use tammi_core::Position;

use super::{escape::Escaped, head::Head};
use crate::{Diagram, Style};

const CSS: &str = "body{font:11pt/1.4 Georgia,serif;max-width:48em;margin:2em auto;padding:0 1em;color:#111;background:#fff}
h2{border-bottom:1px solid #999;margin-top:1.6em;break-after:avoid}
table{border-collapse:collapse;font-size:10pt}
th,td{padding:.15em .6em;text-align:left;border-bottom:1px solid #ddd}
.n{text-align:right}
figure{display:flex;gap:1.2em;align-items:center;margin:.8em 0;break-inside:avoid}
figure svg{flex:none;width:11em;height:11em}
figcaption b{display:block}
@media print{body{margin:0;max-width:none}}";

/// A part of a [`Handout`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// The heading of what follows.
    Heading(String),
    /// Prose.
    Paragraph(String),
    /// Rows of cells, of which the first has the headings.
    Table(Vec<Vec<String>>),
    /// A position, with a caption and the moves that lead to it.
    Line(Position, String, String),
}

/// A report that a terminal can print as text, or that makes a page which needs no other file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// The code of its language.
    pub language: String,
    /// What it is about.
    pub title: String,
    /// Its parts, in order.
    pub blocks: Vec<Block>,
}

impl Handout {
    /// The page.
    pub fn to_html(&self, style: Style) -> String {
        let head = Head { language: &self.language, title: &self.title, css: CSS, script: None };
        let mut page = format!("{head}\n<h1>{}</h1>\n", Escaped(&self.title));
        // Writing to a string cannot fail.
        _ = self.blocks.iter().try_for_each(|block| block.write(&mut page, style));
        page + "</body>\n</html>\n"
    }
}

impl Block {
    fn write(&self, page: &mut String, style: Style) -> fmt::Result {
        match self {
            Self::Heading(text) => writeln!(page, "<h2>{}</h2>", Escaped(text)),
            Self::Paragraph(text) => writeln!(page, "<p>{}</p>", Escaped(text)),
            Self::Table(rows) => {
                writeln!(page, "<table>")?;
                for (number, row) in rows.iter().enumerate() {
                    let tag = if number == 0 { "th" } else { "td" };
                    page.push_str("<tr>");
                    for (column, cell) in row.iter().enumerate() {
                        let class =
                            if Self::is_figures(rows, column) { r#" class="n""# } else { "" };
                        write!(page, "<{tag}{class}>{}</{tag}>", Escaped(cell))?;
                    }
                    writeln!(page, "</tr>")?;
                }
                writeln!(page, "</table>")
            }
            Self::Line(position, caption, moves) => writeln!(
                page,
                "<figure>{}<figcaption><b>{}</b>{}</figcaption></figure>",
                Diagram::new(*position, style).to_svg(),
                Escaped(caption),
                Escaped(moves)
            ),
        }
    }

    /// Whether a table's column holds numbers, which are set to the right.
    pub fn is_figures(rows: &[Vec<String>], column: usize) -> bool {
        rows.get(1).and_then(|row| row.get(column)).is_some_and(|it| it.parse::<u64>().is_ok())
    }
}
