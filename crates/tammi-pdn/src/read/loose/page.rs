//! The tokens and notes of a game as they are gathered, and their making into what the strict reader takes.

use std::ops::Range;

use tammi_core::Side;

use super::{
    choose::Chooser,
    letters::{Notes, weave},
    phrases::{self, Verdict},
};
use crate::{
    Assumption, Diagnostic, Limit, Problem,
    characters::excerpt,
    read::{
        lex::{Kind, Token, level, link_brackets},
        split::{Extent, Gloss},
    },
};

#[derive(Default)]
pub(super) struct Page {
    pub(super) tokens: Vec<Token>,
    pub(super) notes: Notes,
    pub(super) gloss: Gloss,
    /// The index of the result in words.
    pub(super) verdict: Option<usize>,
    /// The index of the result in PDN.
    pub(super) result: Option<usize>,
    /// Whether the strict reader would misread the text, even if there is nothing to warn of.
    pub(super) is_loose: bool,
}

impl Page {
    /// Warns of an assumption, at the first place that needs it.
    pub(super) fn assume(&mut self, assumption: Assumption, span: Range<usize>) {
        let problem = Problem::Assumed(assumption);
        if self.gloss.warnings.iter().take(100).all(|warning| warning.problem != problem) {
            self.gloss.warnings.push(Diagnostic::new(problem, span));
        }
    }

    /// Adds tokens that are no part of the score, as in a title.
    pub(super) fn add_prose(&mut self, tokens: &[Token]) {
        self.tokens.extend(tokens.iter().map(|&(mut token)| {
            token.kind = match token.kind {
                Kind::Comment | Kind::DoubtfulComment | Kind::LineComment | Kind::Glyph => {
                    token.kind
                }
                Kind::Move => Kind::Named,
                _ => Kind::Prose,
            };
            token
        }));
    }

    /// The game in the first `length` bytes, unless it is one for the strict reader.
    pub(super) fn finish(mut self, text: &str, length: usize, chooser: &Chooser) -> Option<Extent> {
        link_brackets(&mut self.tokens);
        let (played, doubt) = chooser.finish();
        for (index, token) in level(&self.tokens, 0..self.tokens.len()).collect::<Vec<_>>() {
            if token.kind == Kind::Move && Some(index) == doubt {
                self.tokens[index].kind = Kind::Unclear;
            } else if token.kind == Kind::Move && !played.contains(&index) {
                self.tokens[index].kind = Kind::Named;
            }
        }
        self.settle_remarks(text);
        let is_last = |&index: &usize| played.last().is_none_or(|&last| last < index);
        if let Some(index) = self.verdict.filter(is_last) {
            self.settle_result(text, index, chooser.position().map(|position| position.turn()));
        }
        let is_joined = |token: &&Token| {
            let is_separator =
                |c: char| !c.is_ascii_digit() && !c.is_whitespace() && !".·".contains(c);
            token.kind == Kind::Move && !text[token.span()].contains(is_separator)
        };
        if let Some(token) = self.tokens.iter().find(is_joined) {
            self.assume(Assumption::JoinedSquares, token.span());
        }
        if let Some(note) = self.notes.first() {
            self.assume(Assumption::LetteredNotes, note[0].span());
        }
        let (mut tokens, unmarked) =
            weave(text, std::mem::take(&mut self.tokens), std::mem::take(&mut self.notes));
        unmarked.iter().for_each(|head| self.assume(Assumption::UnmarkedNote, head.span()));
        for token in &mut tokens {
            self.is_loose |= matches!(token.kind, Kind::Garbled | Kind::Unclear);
            if matches!(token.kind, Kind::Verdict | Kind::Setting) {
                token.kind = Kind::Word;
            }
        }
        let is_too_deep = link_brackets(&mut tokens) > Limit::Nesting.most();
        (self.is_loose || !self.gloss.warnings.is_empty()).then(|| Extent {
            tokens,
            length,
            terminated: self.result.is_some(),
            wants_more: false,
            is_plain: false,
            fault: is_too_deep.then(|| Diagnostic::new(Problem::OverLimit(Limit::Nesting), 0..0)),
            gloss: self.gloss,
        })
    }

    /// Makes prose of each run of moves that is only named, with its numbers and marks, and warns of it.
    fn settle_remarks(&mut self, text: &str) {
        let mut at = 0;
        while let Some(first) = self.tokens[at..].iter().position(|token| token.kind == Kind::Named)
        {
            let first = at + first;
            let is_within = |token: &&Token| {
                matches!(
                    token.kind,
                    Kind::Named | Kind::Number | Kind::Sign | Kind::Strength | Kind::Star
                )
            };
            let mut end = first + self.tokens[first..].iter().take_while(is_within).count();
            end -= self.tokens[first..end]
                .iter()
                .rev()
                .take_while(|token| matches!(token.kind, Kind::Number | Kind::Sign))
                .count();
            let start =
                first - usize::from(first > 0 && self.tokens[first - 1].kind == Kind::Number);
            self.tokens[start..end].iter_mut().for_each(|token| token.kind = Kind::Prose);
            let from = self.tokens[first].span();
            let span = from.start..from.end.max(self.tokens[end - 1].end());
            let problem = Problem::Assumed(Assumption::Remark(excerpt(&text[span.clone()], 40)));
            self.gloss.warnings.push(Diagnostic::new(problem, span));
            at = end;
        }
    }

    fn settle_result(&mut self, text: &str, index: usize, turn: Option<Side>) -> Option<()> {
        let span = self.tokens.get(index)?.span();
        let written = &text[span.clone()];
        let result = match phrases::verdict(written)?.0 {
            Verdict::Result(result) => result,
            Verdict::Resigns => phrases::win(!turn?),
        };
        // The words stay as a comment if they say more than the result does.
        let is_word = |at: usize| self.tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
        let is_in_sentence = (index > 0 && is_word(index - 1) && !self.tokens[index].starts_line())
            || (is_word(index + 1)
                && !self.tokens[index + 1].starts_line()
                && !written.ends_with('.'));
        let says_more = is_in_sentence || written.to_lowercase().contains("resign");
        self.tokens[index].kind = if says_more { Kind::Prose } else { Kind::Quoted };
        self.gloss.result = Some((result, span.clone()));
        self.assume(Assumption::Result(result), span);
        Some(())
    }
}
