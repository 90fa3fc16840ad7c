//! Positions to solve on paper.

use std::fmt;

use tammi_core::{Position, Side};

use super::{escape::Escaped, head::Head};
use crate::{Diagram, PieceSet, Style, svg::Svg};

/// Two across and three down fit both A4 and Letter.
const TO_A_PAGE: usize = 6;

/// Numbered diagrams to print, with the answers on a page of their own. It prints as one HTML file.
///
/// ```
/// let mut sheet = tammi_diagram::Worksheet::default();
/// sheet.add("B:W14,15:B12,K22".parse()?, "Black to move".into(), "22-18".into());
/// assert!(sheet.to_string().contains("<li>22-18</li>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    /// The language's code, such as `en`.
    pub language: String,
    /// The heading of each page.
    pub title: String,
    /// What the pupil is to do.
    pub task: String,
    /// The word before the line for the pupil's name.
    pub name: String,
    /// The heading of the answers.
    pub answers: String,
    problems: Vec<(Position, String, String)>,
}

impl Worksheet {
    /// Adds a position, which is drawn with the side to move at the bottom.
    pub fn add(&mut self, position: Position, caption: String, answer: String) {
        self.problems.push((position, caption, answer));
    }

    /// Whether it has no positions.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }
}

impl fmt::Display for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = |side| Style::default().pieces(PieceSet::Contrast).numbers(true).seen_by(side);
        let [title, task, name, answers] =
            [&self.title, &self.task, &self.name, &self.answers].map(|it| Escaped(it));
        write!(
            f,
            r#"{head}
<svg aria-hidden="true">{definitions}</svg>
"#,
            head = Head {
                language: &self.language,
                title: &self.title,
                css: include_str!("worksheet.css"),
                script: None
            },
            definitions = Svg::definitions_of(&Side::BOTH.map(style)),
        )?;
        for (page, problems) in self.problems.chunks(TO_A_PAGE).enumerate() {
            writeln!(
                f,
                "<section><header><h1>{title}</h1><span>{name}</span></header><p>{task}</p>"
            )?;
            for ((position, caption, _), number) in problems.iter().zip(page * TO_A_PAGE + 1..) {
                let picture = Svg::inline(&Diagram::new(*position, style(position.turn())));
                let caption = Escaped(caption);
                writeln!(
                    f,
                    "<figure>{picture}<figcaption><b>{number}.</b> {caption}</figcaption></figure>"
                )?;
            }
            writeln!(f, "</section>")?;
        }
        writeln!(f, r#"<section class="answers"><h1>{answers}: {title}</h1><ol>"#)?;
        for (.., answer) in &self.problems {
            writeln!(f, "<li>{}</li>", Escaped(answer))?;
        }
        writeln!(f, "</ol></section>\n</body>\n</html>")
    }
}
