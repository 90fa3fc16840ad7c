//! A record as books print it: the trunk, with diagrams, and then lettered notes.

use std::fmt::Write;

use tammi_core::{Position, Side, Square};

use crate::{
    GameResult, Mark, NodeId, Record,
    escape::{BEFORE, push_clock, push_comment, push_reference},
    print::{Page, WIDTH, push_move},
    read,
};

/// The fewest plies between two diagrams.
const SPACING: usize = 8;

pub(crate) fn text(record: &Record) -> String {
    // A comment that reads as something else needs braces. The usual cases are known, and reading finds the rest.
    let plain = Book::print(record, false);
    let again = read::game(&plain, true, 0, None).draft.record;
    let is_same = again.tags_to_write() == record.tags_to_write() && {
        let mut again = again;
        again.tags_mut().clone_from(record.tags());
        again == *record
    };
    if is_same { plain } else { Book::print(record, true) }
}

struct Book<'a> {
    record: &'a Record,
    page: Page,
    /// The moves that have been given letters, in order.
    noted: Vec<NodeId>,
    braces_all: bool,
}

impl<'a> Book<'a> {
    fn print(record: &'a Record, braces_all: bool) -> String {
        let mut book = Self { record, page: Page::default(), noted: Vec::new(), braces_all };
        book.page.tags(record);
        book.preface();
        book.trunk();
        // Notes are added as their variations are printed.
        let mut next = 0;
        while let Some(&id) = book.noted.get(next) {
            book.note(id, &letter(next));
            next += 1;
        }
        book.page.text
    }

    fn end_paragraph(&mut self) {
        self.page.end_line();
        self.page.end_line();
    }

    fn preface(&mut self) {
        let (root, before) = (&self.record[NodeId::ROOT], self.page.text.len());
        let is_bare = root.marks().is_empty() && root.clock().is_none();
        if is_bare && root.comment().len() <= WIDTH && self.is_plain(root.comment(), false) {
            self.page.text.push_str(root.comment());
        } else {
            self.page.notes(root, root.marks());
        }
        if self.page.text.len() > before {
            self.end_paragraph();
        }
        if self.record.start() != Position::START {
            self.diagram(self.record.start());
        }
    }

    fn trunk(&mut self) {
        let record = self.record;
        let line: Vec<_> = record.main_line().collect();
        // A diagram shows the position before a move that has a mark or a rival.
        let mut from = 0;
        for (ply, &id) in line.iter().enumerate() {
            if ply >= from + SPACING
                && !(self.rivals(id).is_empty() && record[id].marks().is_empty())
            {
                self.line(&line[from..ply]);
                self.end_paragraph();
                self.diagram(record[line[ply - 1]].position());
                from = ply;
            }
        }
        self.line(&line[from..]);
        if from == 0 && !line.is_empty() && record.start() == Position::START {
            self.end_paragraph();
            self.diagram(record[record.end()].position());
        }
        match record.tags().result() {
            _ if line.is_empty() => self.page.word("*"),
            GameResult::BlackWins => self.page.word("Black wins."),
            GameResult::WhiteWins => self.page.word("White wins."),
            GameResult::Draw => self.page.word("Drawn."),
            _ => {}
        }
        if !self.page.text.ends_with('\n') {
            self.end_paragraph();
        }
    }

    /// The moves that could have been played in place of this one, if it is the first among them.
    fn rivals(&self, id: NodeId) -> &'a [NodeId] {
        let replies =
            self.record[id].parent().map_or(&[][..], |parent| self.record[parent].children());
        replies.strip_prefix(&[id]).unwrap_or_default()
    }

    /// Moves as one sentence.
    fn line(&mut self, moves: &[NodeId]) {
        for (index, &id) in moves.iter().enumerate() {
            let node = &self.record[id];
            if !node.lead_in().is_empty() {
                self.page.comment(BEFORE, node.lead_in());
            }
            let mut word = String::new();
            if let Some((mv, parent)) = node.mv().zip(node.parent()) {
                push_move(&mut word, mv, self.record[parent].position());
            }
            for (place, mark) in node.marks().iter().enumerate() {
                _ = match Mark::symbol(*mark).filter(|_| place == 0) {
                    Some(symbol) => write!(word, "{symbol}"),
                    None => write!(word, " ${}", mark.glyph()),
                };
            }
            if let Some(time) = node.clock() {
                word.push_str(" {");
                push_clock(&mut word, time);
                word.push('}');
            }
            if !node.comment().is_empty() || !self.rivals(id).is_empty() {
                _ = write!(word, "({})", letter(self.noted.len()));
                self.noted.push(id);
            }
            word.push(if index + 1 == moves.len() { '.' } else { ',' });
            self.page.word(&word);
        }
    }

    fn note(&mut self, id: NodeId, letter: &str) {
        let (comment, rivals) = (self.record[id].comment(), self.rivals(id));
        self.page.word(&format!("{letter})"));
        self.page.indent = letter.len() + ") ".len();
        let text = if self.is_plain(comment, !rivals.is_empty()) {
            comment.to_owned()
        } else {
            braced(comment)
        };
        text.split(' ').filter(|word| !word.is_empty()).for_each(|word| self.page.word(word));
        for (index, &rival) in rivals.iter().enumerate() {
            if index > 0 || !comment.is_empty() {
                self.page.end_line();
                self.page.word(&" ".repeat(self.page.indent - 1));
            }
            self.page.word("Or");
            self.line(
                &[rival].into_iter().chain(self.record.line_after(rival)).collect::<Vec<_>>(),
            );
        }
        self.page.end_line();
    }

    /// Whether a comment can stand as it is. A move that it names would be read as a variation, if it had none.
    fn is_plain(&self, comment: &str, has_variations: bool) -> bool {
        let names_move = |word: &[u8]| matches!(word, [b'0'..=b'9', b'-' | b'x', b'0'..=b'9']);
        let is_tame = |c: char| !c.is_control() && !"{}[]&%$*".contains(c);
        comment.is_empty()
            || (!self.braces_all
                && comment.chars().all(is_tame)
                && !comment.contains("  ")
                && (has_variations || !comment.as_bytes().windows(3).any(names_move)))
    }

    fn diagram(&mut self, position: Position) {
        let (text, edge) = (&mut self.page.text, "    +-----------------+\n");
        text.push_str(edge);
        for row in 0..8 {
            text.push_str("    |");
            for column in 0..8 {
                let piece = Square::at(row, column).map(|square| position.piece_at(square));
                text.extend([
                    ' ',
                    match piece {
                        None => ' ',
                        Some(None) => '.',
                        Some(Some(piece)) => match (piece.side(), piece.is_king()) {
                            (Side::Black, false) => 'b',
                            (Side::Black, true) => 'B',
                            (Side::White, false) => 'w',
                            (Side::White, true) => 'W',
                        },
                    },
                ]);
            }
            text.push_str(" |\n");
        }
        _ = write!(text, "{edge}    {} to play\n    {position}\n\n", position.turn());
    }
}

/// A comment in braces, in which any space may become a line break.
fn braced(comment: &str) -> String {
    let (mut escaped, mut text) = (String::new(), "{".to_owned());
    push_comment(&mut escaped, comment);
    for c in escaped.chars() {
        // A bracket that begins a line could be taken for a tag.
        if "\n\t[".contains(c) || (c == ' ' && text.ends_with(' ')) {
            push_reference(&mut text, c);
        } else {
            text.push(c);
        }
    }
    text + "}"
}

/// A to Z, and then AA, AB and so on, without those that spell a result or a side.
fn letter(index: usize) -> String {
    const LATER: &[u8] = b"ACEFGHJLMNPQSTUVYZ";
    if index < 26 {
        return char::from(b'A' + index as u8).into();
    }
    let (mut rest, mut letters) = (index - 26 + LATER.len() + 1, Vec::new());
    while rest > 0 {
        letters.push(char::from(LATER[(rest - 1) % LATER.len()]));
        rest = (rest - 1) / LATER.len();
    }
    letters.iter().rev().collect()
}
