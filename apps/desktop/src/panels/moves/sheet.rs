//! Lays a record out as a score sheet: the main line in two columns, with notes and variations between.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use tammi_core::Side;
use tammi_pdn::{Node, NodeId, Record, Step};

const ROW: f32 = 28.0;
const VARIATION_ROW: f32 = 23.0;
const NUMBER_WIDTH: f32 = 40.0;
const INDENT: f32 = 10.0;
/// Deeper variations are indented no further, so that there is always room for them.
const DEEPEST: usize = 8;
pub(super) const PADDING: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Number,
    MainMove,
    VariationMove,
    Comment,
    /// The line down the side of a variation.
    Rule,
}

#[derive(Debug)]
pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) node: NodeId,
    pub(super) text: String,
    pub(super) rect: Rect,
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub(super) items: Vec<Item>,
    pub(super) height: f32,
}

/// The size of some text when wrapped to a width.
pub(super) type Measure<'a> = &'a mut dyn FnMut(&str, Kind, f32) -> Vec2;

pub(super) fn arrange(record: &Record, width: f32, measure: Measure<'_>) -> Sheet {
    let mut pen = Pen { sheet: Sheet::default(), width, measure, row: None, open: Vec::new() };
    pen.comment(NodeId::ROOT, record[NodeId::ROOT].comment());
    for step in record.walk() {
        match step {
            Step::Move(id) => {
                pen.comment(id, record[id].lead_in());
                if pen.open.is_empty() {
                    pen.main_move(id, &record[id]);
                } else {
                    pen.variation_move(id, &record[id]);
                }
                pen.comment(id, record[id].comment());
            }
            Step::Open => pen.open_variation(),
            Step::Close => pen.close_variation(),
        }
    }
    pen.sheet
}

/// A move with its number, as in `12. 11-15` and `12… 23-19`.
pub(super) fn numbered(node: &Node) -> String {
    let dots = if node.side() == Side::Black { "." } else { "…" };
    format!("{}{dots} {}", node.move_number(), node.notation())
}

struct Pen<'a> {
    sheet: Sheet,
    width: f32,
    measure: Measure<'a>,
    /// Where the next move goes, if the last row has room for one.
    row: Option<Pos2>,
    /// The top of each variation that has not ended.
    open: Vec<f32>,
}

impl Pen<'_> {
    fn put(&mut self, kind: Kind, node: NodeId, text: String, rect: Rect) {
        self.sheet.height = self.sheet.height.max(rect.bottom());
        self.sheet.items.push(Item { kind, node, text, rect });
    }

    fn left(&self) -> f32 {
        INDENT * self.open.len().min(DEEPEST) as f32 + 4.0
    }

    fn main_move(&mut self, id: NodeId, node: &Node) {
        let column = ((self.width - NUMBER_WIDTH) / 2.0).floor();
        let top = self.row.take().map_or(self.sheet.height, |row| row.y);
        if top == self.sheet.height {
            let rect = Rect::from_min_size(pos2(0.0, top), vec2(NUMBER_WIDTH, ROW));
            self.put(Kind::Number, id, node.move_number().to_string(), rect);
        }
        let left = NUMBER_WIDTH + column * node.side().index() as f32;
        let rect = Rect::from_min_size(pos2(left, top), vec2(column, ROW));
        self.put(Kind::MainMove, id, node.notation(), rect);
        self.row = (node.side() == Side::Black).then(|| rect.right_top());
    }

    fn variation_move(&mut self, id: NodeId, node: &Node) {
        let follows_black = self.row.is_some() && node.side() == Side::White;
        let text = if follows_black { node.notation() } else { numbered(node) };
        let wide = (self.measure)(&text, Kind::VariationMove, f32::INFINITY).x + 2.0 * PADDING;
        let at = self.row.filter(|row| row.x + wide <= self.width);
        let at = at.unwrap_or(pos2(self.left(), self.sheet.height));
        let rect = Rect::from_min_size(at, vec2(wide, VARIATION_ROW));
        self.put(Kind::VariationMove, id, text, rect);
        self.row = Some(rect.right_top());
    }

    fn comment(&mut self, id: NodeId, text: &str) {
        if !text.is_empty() {
            let wide = self.width - self.left();
            let tall = (self.measure)(text, Kind::Comment, wide - 2.0 * PADDING).y + 8.0;
            let rect = Rect::from_min_size(pos2(self.left(), self.sheet.height), vec2(wide, tall));
            self.put(Kind::Comment, id, text.to_owned(), rect);
            self.row = None;
        }
    }

    fn open_variation(&mut self) {
        self.sheet.height += 2.0;
        self.open.push(self.sheet.height);
        self.row = None;
    }

    fn close_variation(&mut self) {
        let (left, top) = (self.left() - 5.0, self.open.pop().unwrap_or_default());
        let rect = Rect::from_min_max(pos2(left, top), pos2(left + 2.0, self.sheet.height));
        self.put(Kind::Rule, NodeId::ROOT, String::new(), rect);
        self.sheet.height += 2.0;
        self.row = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(pdn: &str, width: f32) -> Sheet {
        let entry = tammi_pdn::Reader::new(pdn.as_bytes()).next().unwrap().unwrap();
        arrange(entry.record(), width, &mut |text, _, _| vec2(7.0 * text.len() as f32, 16.0))
    }

    fn rows(sheet: &Sheet) -> Vec<String> {
        let items: Vec<_> = sheet.items.iter().filter(|item| item.kind != Kind::Rule).collect();
        let rows = items.chunk_by(|one, other| one.rect.top() == other.rect.top());
        rows.map(|row| row.iter().map(|item| &*item.text).collect::<Vec<_>>().join(" ")).collect()
    }

    #[test]
    fn notes_and_variations_break_the_columns_and_the_number_is_given_again() {
        let pdn = "1. 11-15! {Best.} 23-19 (1... 22-18 2. 15x22 25x18) 2. 8-11 22-17 *";
        assert_eq!(
            rows(&sheet(pdn, 300.0)),
            ["1 11-15!", "Best.", "1 23-19", "1… 22-18 2. 15x22 25x18", "2 8-11 22-17"]
        );
    }

    #[test]
    fn a_long_variation_wraps_within_the_width() {
        let sheet = sheet("1. 11-15 (1. 9-13 22-18 2. 10-15 25-22 3. 6-10 18-14) *", 150.0);
        assert!(sheet.items.iter().all(|item| item.rect.right() <= 150.0));
        assert_eq!(rows(&sheet).len(), 4);
    }
}
