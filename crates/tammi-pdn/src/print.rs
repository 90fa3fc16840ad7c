//! A record as PDN 3.0.

use std::fmt::{self, Write};

use tammi_core::{Move, Position, Side};

use crate::{
    Mark, Node, NodeId, Record, Step,
    escape::{BEFORE, push_clock, push_comment, push_tag_value},
};

pub(crate) const WIDTH: usize = 79;

/// The record in PDN 3.0, with a line end after its closing `*`.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut page = Page::default();
        page.tags(self);
        page.notes(&self[NodeId::ROOT], self[NodeId::ROOT].marks());

        let mut after_bracket = false;
        let mut needs_number = true;
        for step in self.walk() {
            match step {
                Step::Open => page.opening = true,
                Step::Close => page.close(),
                Step::Move(id) => {
                    let before =
                        self[id].parent().map_or(self.start(), |parent| self[parent].position());
                    page.lead_in(&self[id], after_bracket);
                    needs_number = page.play(&self[id], before, needs_number || after_bracket);
                }
            }
            after_bracket = !matches!(step, Step::Move(_));
        }
        page.word("*");
        writeln!(f, "{}", page.text)
    }
}

impl Record {
    /// The tags, made true of the moves as they are written.
    pub(crate) fn tags_to_write(&self) -> crate::Tags {
        let mut tags = self.tags().clone();
        if tags.get("Result").is_none() {
            tags.set("Result", "*");
        }
        if self.start() != Position::START || tags.get("FEN").is_some() {
            tags.set("FEN", self.start().to_string());
        }
        tags.drop_algebraic_notation();
        tags
    }
}

/// Move text, filled into lines.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) text: String,
    column: usize,
    /// How far in a line begins when it goes on from the one above.
    pub(crate) indent: usize,
    /// Whether a `(` waits for the next word.
    opening: bool,
}

impl Page {
    pub(crate) fn tags(&mut self, record: &Record) {
        for (name, value) in record.tags_to_write().iter() {
            _ = write!(self.text, "[{name} \"");
            push_tag_value(&mut self.text, value);
            self.text.push_str("\"]\n");
        }
        self.text.push('\n');
    }

    pub(crate) fn end_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }

    pub(crate) fn word(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        let width = |line: Option<&str>| line.map_or(0, |line| line.chars().count());
        if self.column > 0 {
            let fits = self.column + 1 + bracket.len() + width(word.lines().next()) <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { self.indent };
            if !fits {
                self.text.extend(std::iter::repeat_n(' ', self.indent));
            }
        }
        self.text.extend([bracket, word]);
        let indent = if word.contains('\n') { 0 } else { self.column + bracket.len() };
        self.column = indent + width(word.lines().next_back());
    }

    fn close(&mut self) {
        if self.column > WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        self.text.push(')');
        self.column += 1;
    }

    /// A comment of a command and text, either of which may be empty.
    pub(crate) fn comment(&mut self, command: &str, text: &str) {
        let mut comment = format!("{{{command}");
        if !command.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        push_comment(&mut comment, text);
        comment.push('}');
        self.word(&comment);
    }

    fn lead_in(&mut self, node: &Node, after_bracket: bool) {
        if !node.lead_in().is_empty() {
            self.comment(if after_bracket { "" } else { BEFORE }, node.lead_in());
        }
    }

    /// Writes a move and its notes, and returns whether they came between it and the next.
    fn play(&mut self, node: &Node, before: Position, needs_number: bool) -> bool {
        let mut word = match node.side() {
            Side::Black => format!("{}. ", node.move_number()),
            Side::White if needs_number || !node.lead_in().is_empty() => {
                format!("{}... ", node.move_number())
            }
            Side::White => String::new(),
        };
        if let Some(mv) = node.mv() {
            push_move(&mut word, mv, before);
        }
        // The standard allows one strength, and keeps `*` for the end of the game.
        let strength =
            node.marks().first().filter(|&&mark| mark != Mark::STAR).and_then(|mark| mark.symbol());
        word.push_str(strength.unwrap_or_default());
        self.word(&word);
        self.notes(node, &node.marks()[usize::from(strength.is_some())..])
    }

    /// Returns whether there was a comment.
    pub(crate) fn notes(&mut self, node: &Node, glyphs: &[Mark]) -> bool {
        for mark in glyphs {
            self.word(&format!("${}", mark.glyph()));
        }
        let mut clock = String::new();
        if let Some(time) = node.clock() {
            push_clock(&mut clock, time);
        }
        let has_comment = !clock.is_empty() || !node.comment().is_empty();
        if has_comment {
            self.comment(&clock, node.comment());
        }
        has_comment
    }
}

/// The standard asks for the ends alone, unless they could mean another route.
pub(crate) fn push_move(out: &mut String, mv: Move, before: Position) {
    let has_same_ends =
        |other: &Move| *other != mv && (other.from(), other.to()) == (mv.from(), mv.to());
    let shorten = mv.captured().len() > 1
        && mv.from() != mv.to()
        && !before.legal_moves().iter().any(has_same_ends);
    let _ = if shorten { write!(out, "{}x{}", mv.from(), mv.to()) } else { write!(out, "{mv}") };
}
