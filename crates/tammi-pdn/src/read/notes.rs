//! Hands the comments, prose and marks of one line to its moves.

use std::{mem, ops::Range};

use super::{
    Draft,
    lex::{Kind, Token},
};
use crate::{
    Mark, NodeId, Problem,
    characters::{excerpt, is_blank, is_dash, is_quote},
    escape::{BEFORE, plain_line_ends, take_clock, unescape},
    node::append,
};

pub(super) struct Notes<'a> {
    text: &'a str,
    /// The last move of the line. The main line begins at the root, and a variation with none.
    node: Option<NodeId>,
    /// Whether text here speaks of the next move, as it does after a move number or a variation.
    looks_ahead: bool,
    lead_in: String,
    early_marks: Vec<Mark>,
    /// The run of words being gathered, and whether it deserves a warning.
    words: Option<(Range<usize>, bool)>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(text: &'a str, node: Option<NodeId>) -> Self {
        Self {
            text,
            node,
            looks_ahead: false,
            lead_in: String::new(),
            early_marks: Vec::new(),
            words: None,
        }
    }

    /// Takes any token but a move or a bracket.
    pub(super) fn take(&mut self, draft: &mut Draft, token: Token, before_move: bool) {
        let written = &self.text[token.span()];
        let doubtful = match token.kind {
            Kind::Word | Kind::DoubtfulProse => Some(true),
            Kind::Sign => Some(written == "}"),
            Kind::Prose => Some(false),
            // The end of a sentence, as in "played in 1946."
            Kind::Number
                if self.ends_in_word() && (!before_move || written.len() > "999.".len()) =>
            {
                Some(false)
            }
            _ => None,
        };
        if let Some(doubtful) = doubtful {
            // A loose reading may have moved tokens, or left some out.
            let is_next = |(span, _): &(Range<usize>, bool)| {
                self.text
                    .get(span.end..token.span().start)
                    .is_some_and(|gap| gap.chars().all(is_blank))
            };
            if !self.words.as_ref().is_none_or(is_next) {
                self.end_words(draft);
            }
            let (span, warn) = self.words.get_or_insert((token.span(), false));
            span.end = token.end();
            *warn |= doubtful;
            return;
        }
        self.end_words(draft);
        match token.kind {
            Kind::Number => self.looks_ahead = self.node != Some(NodeId::ROOT),
            Kind::Result => self.looks_ahead = false,
            Kind::Comment | Kind::DoubtfulComment => {
                self.add_comment(draft, &written[1..written.len() - 1])
            }
            Kind::Note => {
                draft.record[self.node.unwrap_or(NodeId::ROOT)].add_comment(&note_text(written))
            }
            Kind::LineComment => {
                self.add_prose(draft, written.trim_start_matches(['%', ';', '#', '/']))
            }
            Kind::Star | Kind::Strength | Kind::Glyph => self.add_marks(draft, written),
            _ => {}
        }
        if token.kind == Kind::DoubtfulComment {
            draft.warn(Problem::DoubtfulComment, token.span());
        }
    }

    fn ends_in_word(&self) -> bool {
        self.words
            .as_ref()
            .is_some_and(|(span, _)| self.text[..span.end].ends_with(char::is_alphabetic))
    }

    pub(super) fn end_words(&mut self, draft: &mut Draft) {
        let Some((span, warn)) = self.words.take() else { return };
        let words = &self.text[span.clone()];
        if warn {
            draft.warn(Problem::StrayText(excerpt(words, 40)), span);
        }
        let is_punctuation =
            |c: char| c.is_whitespace() || is_dash(c) || is_quote(c) || ".…,;:|/*".contains(c);
        if !words.chars().all(is_punctuation) {
            // The stop after a move is not the first word of what follows.
            let after_stop =
                words.strip_prefix(['.', ',', ';']).filter(|rest| rest.starts_with(is_blank));
            self.add_prose(draft, after_stop.unwrap_or(words));
        }
    }

    pub(super) fn add_prose(&mut self, draft: &mut Draft, prose: &str) {
        self.add_text(draft, &plain_line_ends(prose));
    }

    fn add_text(&mut self, draft: &mut Draft, text: &str) {
        match self.node.filter(|_| !self.looks_ahead) {
            Some(node) => draft.record[node].add_comment(text),
            None => append(&mut self.lead_in, text),
        }
    }

    fn add_comment(&mut self, draft: &mut Draft, written: &str) {
        if let Some(lead_in) = written.strip_prefix(BEFORE) {
            append(&mut self.lead_in, &unescape(lead_in, false));
        } else if let Some(node) = self.node.filter(|&node| draft.record[node].clock().is_none())
            && let Some((clocks, rest)) = take_clock(written)
            && let side = draft.record[node].side()
            && let Some(clock) = clocks.sides[side.index()].or(clocks.mover)
        {
            draft.record[node].set_clock(Some(clock));
            // The other clock has stood still since the move before.
            if let Some(before) = draft.record[node].parent().map(|id| &mut draft.record[id])
                && let (None, Some(other)) = (before.clock(), clocks.sides[(!side).index()])
            {
                before.set_clock(Some(other));
            }
            self.add_text(draft, &unescape(&rest, false));
        } else {
            self.add_text(draft, &unescape(written, false));
        }
    }

    fn add_marks(&mut self, draft: &mut Draft, written: &str) {
        let mut add = |mark: Mark| match self.node {
            Some(node) => draft.record[node].add_mark(mark),
            None => self.early_marks.push(mark),
        };
        if let Some(Ok(glyph)) = written.strip_prefix('$').map(str::parse) {
            return add(Mark::new(glyph));
        }
        let mut rest = written.trim_matches(['(', ')']);
        while let Some((mark, length)) = [2, 1]
            .into_iter()
            .find_map(|length| Some((Mark::from_symbol(rest.get(..length)?)?, length)))
        {
            add(mark);
            rest = &rest[length..];
        }
    }

    pub(super) fn reach_move(&mut self, draft: &mut Draft, id: NodeId) {
        if !self.lead_in.is_empty() {
            draft.record[id].set_lead_in(&mem::take(&mut self.lead_in));
        }
        self.early_marks.drain(..).for_each(|mark| draft.record[id].add_mark(mark));
        (self.node, self.looks_ahead) = (Some(id), false);
    }

    pub(super) fn pass_variation(&mut self) {
        self.looks_ahead = self.node != Some(NodeId::ROOT);
    }

    /// Text that waited for a move that never came goes to the last one.
    pub(super) fn finish(mut self, draft: &mut Draft) {
        self.end_words(draft);
        if let Some(node) = self.node.filter(|_| !self.lead_in.is_empty()) {
            draft.record[node].add_comment(&self.lead_in);
        }
    }
}

/// The text of a lettered note, whose lines are broken to fit the page.
pub(super) fn note_text(written: &str) -> String {
    unescape(&written.split_ascii_whitespace().collect::<Vec<_>>().join(" "), false)
}
