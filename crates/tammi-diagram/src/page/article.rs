//! One game, laid out as a book would: the main line in bold, broken by notes and diagrams.

use std::collections::HashMap;
use std::fmt::{self, Formatter};
use std::time::Duration;

use tammi_core::{Position, Side, Square};
use tammi_pdn::{GameResult, Mark, Node, NodeId, Record, Step};

use super::Wording;
use super::escape::Escaped;
use crate::svg::{PIECES, Svg};
use crate::{Diagram, Style};

const PLIES_BETWEEN_DIAGRAMS: usize = 6;
/// The tags that go under the title, without their names.
const SUBTITLE_TAGS: [&str; 3] = ["Event", "Site", "Date"];
/// The tags that the title, the diagrams and the result stand for.
const SHOWN_TAGS: [&str; 6] = ["Black", "White", "Result", "FEN", "SetUp", "GameType"];

pub(super) struct Article<'a> {
    pub(super) record: &'a Record,
    pub(super) style: Style,
    pub(super) wording: &'a Wording,
}

/// The players, or for a problem that has none, its name.
pub(super) fn title(record: &Record, wording: &Wording) -> String {
    let tags = record.tags();
    let sides = [Side::Black, Side::White];
    if let ([None, None], Some(event)) = (sides.map(|side| tags.player(side)), tags.known("Event"))
    {
        return event.to_owned();
    }
    sides.map(|side| tags.player(side).unwrap_or(&wording.sides[side.index()])).join(" – ")
}

impl fmt::Display for Article<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<article data-board="{}">"#, board(self.record.start()))?;
        self.header(f)?;
        let (record, root) = (self.record, &self.record[NodeId::ROOT]);
        let places = HashMap::from([(NodeId::ROOT, 0)]);
        let mut flow =
            Flow { f, article: self, places, paragraph: None, depth: 0, last_diagram: None };
        if root.position() != Position::START || root.children().is_empty() {
            flow.diagram(root, &self.wording.to_move[root.position().turn().index()])?;
        }
        flow.comment(root.comment())?;
        for step in record.walk() {
            flow.step(step)?;
        }
        if record.end() != NodeId::ROOT {
            flow.diagram(&record[record.end()], &self.wording.final_position)?;
        }
        flow.end_paragraph()?;
        if record.tags().result() != GameResult::Unknown {
            let result = record.tags().result().as_str().replace("1/2", "½");
            writeln!(f, r#"<p class="result">{result}</p>"#)?;
        }
        writeln!(f, "</article>")
    }
}

impl Article<'_> {
    fn header(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (tags, title) = (self.record.tags(), title(self.record, self.wording));
        writeln!(f, "<header>\n<h2>{}</h2>", Escaped(&title))?;
        let subtitle = SUBTITLE_TAGS.iter().filter_map(|&name| match (name, tags.known(name)?) {
            ("Date", date) => Some(date.trim_end_matches(['?', '.', '-', '/'])),
            (_, value) => Some(value).filter(|&value| value != title),
        });
        writeln!(f, "<p>{}</p>\n<dl>", Escaped(&subtitle.collect::<Vec<_>>().join(" · ")))?;
        for (name, value) in tags.iter() {
            let mut shown = SUBTITLE_TAGS.iter().chain(&SHOWN_TAGS);
            if tags.known(name).is_some() && !shown.any(|shown| shown.eq_ignore_ascii_case(name)) {
                writeln!(f, "<div><dt>{}</dt><dd>{}</dd></div>", Escaped(name), Escaped(value))?;
            }
        }
        writeln!(f, "</dl>\n</header>")
    }
}

/// The moves and notes of a game, as they are written.
struct Flow<'a, 'f> {
    f: &'a mut Formatter<'f>,
    article: &'a Article<'a>,
    /// Where the start and each move so far stand in the text, by which the script knows them.
    places: HashMap<NodeId, usize>,
    /// What the open paragraph ends with, if one is open.
    paragraph: Option<Last>,
    /// How many variations are open. Inner ones are in brackets, so elements never nest deeply.
    depth: usize,
    last_diagram: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Last {
    /// The paragraph's start or an opening bracket, which no space follows.
    Opening,
    Move,
    Aside,
}

impl Flow<'_, '_> {
    fn step(&mut self, step: Step) -> fmt::Result {
        match step {
            Step::Move(id) => {
                self.places.insert(id, self.places.len());
                self.ply(&self.article.record[id])
            }
            Step::Open => {
                self.depth += 1;
                match self.depth {
                    1 => self.begin_paragraph("variation"),
                    _ => self.word(Last::Opening, format_args!("(")),
                }
            }
            Step::Close => {
                self.depth -= 1;
                if self.depth == 0 {
                    return self.end_paragraph();
                }
                self.paragraph = Some(Last::Aside);
                write!(self.f, ")")
            }
        }
    }

    fn ply(&mut self, node: &Node) -> fmt::Result {
        self.comment(node.lead_in())?;
        if self.paragraph.is_none() {
            self.begin_paragraph("moves")?;
        }
        let number = match (node.side(), self.paragraph) {
            (Side::White, Some(Last::Move)) => String::new(),
            _ => format!(r#"<span class="number">{}</span> "#, number(node)),
        };
        let (mv, clock) = (node.notation(), node.clock().map(clock).unwrap_or_default());
        let (after, board) =
            (self.places[&node.parent().unwrap_or(NodeId::ROOT)], board(node.position()));
        let path = node.mv().map(|mv| mv.path().to_string()).unwrap_or_default();
        let data = format!(r#"data-after="{after}" data-board="{board}" data-path="{path}""#);
        self.word(
            Last::Move,
            format_args!(r#"<span class="move" {data}>{number}{mv}{clock}</span>"#),
        )?;
        self.comment(node.comment())?;
        if self.wants_diagram(node) {
            self.diagram(
                node,
                &format!("{} {} {mv}", self.article.wording.after, self::number(node)),
            )?;
        }
        Ok(())
    }

    fn wants_diagram(&self, node: &Node) -> bool {
        // Some sources star half their moves.
        let is_marked = node.marks().iter().any(|&mark| mark != Mark::STAR);
        self.depth == 0
            && (is_marked || !node.comment().is_empty())
            && !node.children().is_empty()
            && self.last_diagram.is_none_or(|ply| node.ply() >= ply + PLIES_BETWEEN_DIAGRAMS)
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        if self.depth > 0 && !text.is_empty() {
            let text = Escaped(text);
            return self.word(Last::Aside, format_args!(r#"<span class="comment">{text}</span>"#));
        }
        for paragraph in text.split("\n\n").filter(|paragraph| !paragraph.trim().is_empty()) {
            self.end_paragraph()?;
            writeln!(self.f, r#"<p class="comment">{}</p>"#, Escaped(paragraph))?;
        }
        Ok(())
    }

    fn diagram(&mut self, node: &Node, caption: &str) -> fmt::Result {
        self.end_paragraph()?;
        self.last_diagram = Some(node.ply());
        let path = node.mv().into_iter().flat_map(|mv| mv.path().to_vec());
        let svg = Svg::inline(&Diagram::new(node.position(), self.article.style).highlight(path));
        writeln!(self.f, "<figure>\n{svg}<figcaption>{}</figcaption>\n</figure>", Escaped(caption))
    }

    fn word(&mut self, kind: Last, html: fmt::Arguments<'_>) -> fmt::Result {
        let space = if self.paragraph.replace(kind) == Some(Last::Opening) { "" } else { " " };
        write!(self.f, "{space}{html}")
    }

    fn begin_paragraph(&mut self, class: &str) -> fmt::Result {
        self.end_paragraph()?;
        self.paragraph = Some(Last::Opening);
        write!(self.f, r#"<p class="{class}">"#)
    }

    fn end_paragraph(&mut self) -> fmt::Result {
        self.paragraph.take().map_or(Ok(()), |_| writeln!(self.f, "</p>"))
    }
}

/// A letter for each square, in order.
fn board(position: Position) -> String {
    let letter = |piece| PIECES.iter().zip("bBwW".chars()).find(|it| Some(*it.0) == piece);
    Square::all().map(|square| letter(position.piece_at(square)).map_or('.', |it| it.1)).collect()
}

fn number(node: &Node) -> String {
    format!("{}{}", node.move_number(), if node.side() == Side::Black { "." } else { "…" })
}

fn clock(left: Duration) -> String {
    let face = match left.as_secs() {
        all @ ..3600 => format!("{}:{:02}", all / 60, all % 60),
        all => format!("{}:{:02}:{:02}", all / 3600, all / 60 % 60, all % 60),
    };
    format!(r#" <time datetime="PT{}S">{face}</time>"#, left.as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_clock_shows_its_hours() {
        assert!(clock(Duration::from_secs(3599)).contains(">59:59<"));
        assert!(clock(Duration::from_secs(72 * 3600 + 5)).contains(">72:00:05<"));
    }
}
