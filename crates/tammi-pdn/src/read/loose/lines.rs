//! Cuts text into lines of tokens, knowing the shapes that PDN lacks.
//!
//! A line holds its brackets whole. It also ends after a result, and before a tag or the head of a note.

use std::collections::{BTreeSet, VecDeque};

use super::{
    labels, phrases,
    setting::setting,
    spelling::{self, Before},
};
use crate::{
    Limit,
    characters::line_length,
    read::{
        lex::{Gap, Kind, Lexer, Token, level, link_brackets},
        shape::{self, LOOKAHEAD},
    },
};

/// Never empty.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) tokens: Vec<Token>,
    /// The white space before it.
    pub(super) gap: Gap,
    pub(super) start: usize,
    pub(super) end: usize,
    /// A star that stood before its move, and now follows it.
    pub(super) early_star: Option<Token>,
}

impl Line {
    /// The tokens outside brackets.
    pub(super) fn outer(&self) -> impl Iterator<Item = Token> {
        level(&self.tokens, 0..self.tokens.len()).map(|(_, token)| token)
    }

    pub(super) fn find(&self, kind: Kind) -> Option<Token> {
        self.outer().find(|token| token.kind == kind)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Token> {
        self.outer().filter(|token| token.kind == Kind::Move)
    }

    pub(super) fn has_words(&self) -> bool {
        self.outer().any(|token| {
            matches!(
                token.kind,
                Kind::Word | Kind::Label | Kind::Tag | Kind::Fen | Kind::Setting | Kind::Setup
            )
        })
    }
}

pub(super) struct Lines<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    ahead: VecDeque<Line>,
    /// The first token of the next line, if it has been made.
    held: Option<Token>,
    last: Option<Token>,
    before: Before,
    has_moves: bool,
    last_number: Option<u8>,
    /// The notes that have been pointed to and have not yet begun.
    awaited: BTreeSet<String>,
    /// Where a limit is first passed. Nothing is read after that.
    pub(super) damage: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            lexer: Lexer::new(text),
            ahead: VecDeque::new(),
            held: None,
            last: None,
            before: Before::Other,
            has_moves: false,
            last_number: None,
            awaited: BTreeSet::new(),
            damage: usize::MAX,
        }
    }

    /// Whether more text could change what has been seen.
    pub(super) fn wants_more(&self) -> bool {
        self.lexer.reach() + 2 * LOOKAHEAD >= self.text.len()
    }

    pub(super) fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.cut())
    }

    /// The line that so many others come before.
    pub(super) fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped {
            let line = self.cut()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(skipped)
    }

    fn cut(&mut self) -> Option<Line> {
        let first = self.held.take().or_else(|| self.token(0))?;
        let (gap, start) = (first.gap, first.span().start);
        let mut line = Line { tokens: Vec::new(), gap, start, end: start, early_star: None };
        let (mut depth, mut next) = (0_usize, Some(first));
        while let Some(mut token) = next {
            let begins =
                token.starts_line() || matches!(token.kind, Kind::Tag | Kind::Label | Kind::Setup);
            let is_next_game = token.kind == Kind::Tag && token.starts_line();
            if !line.tokens.is_empty() && ((begins && depth == 0) || is_next_game) {
                self.held = Some(token);
                break;
            }
            match token.kind {
                Kind::Open(_) if depth == Limit::Nesting.most() => {
                    self.damage = self.damage.min(start)
                }
                Kind::Open(_) if self.is_lone_bracket(token) => token.kind = Kind::Unclosed,
                Kind::Open(_) => depth += 1,
                Kind::Close if depth == 0 => token.kind = Kind::DoubtfulProse,
                Kind::Close => depth -= 1,
                Kind::Star if depth == 0 && self.is_result(token, line.tokens.last()) => {
                    token.kind = Kind::Result
                }
                _ => {}
            }
            line.push(token);
            let ends = token.kind == Kind::Result
                || (token.kind == Kind::Verdict
                    && self.following(token).is_some_and(|next| next.kind != Kind::Word));
            next = (!ends || depth > 0).then(|| self.token(depth)).flatten();
        }
        link_brackets(&mut line.tokens);
        Some(line)
    }

    fn following(&self, token: Token) -> Option<Token> {
        self.lexer.token(token.end(), false)
    }

    /// Prose may leave a bracket open, and must not draw the rest of the file into it.
    fn is_lone_bracket(&self, open: Token) -> bool {
        let near = &self.text[open.end()..self.text.floor_char_boundary(open.end() + LOOKAHEAD)];
        self.following(open).is_none_or(|next| {
            !matches!(next.kind, Kind::Move | Kind::Number | Kind::Comment | Kind::Open(_))
        }) && !near.contains(')')
    }

    /// Whether a star ends the game, as far as its neighbours show.
    fn is_result(&self, star: Token, previous: Option<&Token>) -> bool {
        let Some(next) = self.following(star).filter(|next| next.gap < Gap::BlankLine) else {
            return true;
        };
        let written = &self.text[next.span()];
        let follows_move = previous.is_some_and(|token| {
            matches!(token.kind, Kind::Move | Kind::Strength | Kind::Reference)
        });
        let leads = previous.is_none_or(|token| matches!(token.kind, Kind::Sign | Kind::Number));
        let is_attached = follows_move && star.gap == Gap::None;
        let is_move = next.kind == Kind::Move
            || spelling::joined(&self.text[next.span().start..], Before::Other, self.last_number)
                .is_some();
        match next.kind {
            Kind::Tag | Kind::BareTag | Kind::Fen => true,
            _ if is_move && (next.gap == Gap::None || (leads && next.gap == Gap::Space)) => false,
            Kind::Number if !is_move => {
                shape::is_first_number(written) || (!is_attached && next.starts_line())
            }
            Kind::Sign if written == "," => false,
            _ => !is_attached,
        }
    }

    fn token(&mut self, depth: usize) -> Option<Token> {
        if self.damage < usize::MAX {
            return None;
        }
        let strict = self.lexer.token(self.last.map_or(0, Token::end), depth > 0)?;
        let start = strict.span().start;
        let token = match self.loose_shape(strict, depth) {
            Some((kind, length)) => Token::new(kind, strict.gap, start..start + length),
            None => strict,
        };
        match token.kind {
            Kind::Move => (self.before, self.has_moves) = (Before::Move, true),
            Kind::Word | Kind::Verdict => self.before = Before::Word,
            Kind::Number => {
                self.last_number = self.text[token.span()]
                    .trim_end_matches(|c: char| !c.is_ascii_digit())
                    .parse()
                    .ok()
            }
            Kind::Label | Kind::Result | Kind::Tag | Kind::Fen | Kind::Setting => {
                self.before = Before::Other
            }
            _ => {}
        }
        let may_be_long =
            matches!(token.kind, Kind::Comment | Kind::DoubtfulComment | Kind::LineComment);
        if token.span().len() > Limit::Token.most() && !may_be_long {
            self.damage = self.damage.min(start);
        }
        self.last = Some(token);
        Some(token)
    }

    fn loose_shape(&mut self, strict: Token, depth: usize) -> Option<(Kind, usize)> {
        let (text, written) = (&self.text[strict.span().start..], &self.text[strict.span()]);
        if strict.starts_line() && self.before == Before::Word {
            self.before = Before::Other;
        }
        if !matches!(
            strict.kind,
            Kind::Word | Kind::Number | Kind::Open(_) | Kind::Sign | Kind::Comment | Kind::BareTag
        ) {
            return None;
        }
        if strict.kind == Kind::Sign && strict.starts_line() {
            let row = text[..line_length(text)].trim_end();
            if is_picture(row) {
                return Some((Kind::Prose, row.len()));
            }
        }
        let is_numbered = self.last.is_some_and(|last| last.kind == Kind::Number);
        let joined = spelling::joined(text, self.before, self.last_number.filter(|_| !is_numbered));
        let is_text =
            depth == 0 && matches!(strict.kind, Kind::Word | Kind::Open(_) | Kind::BareTag);
        joined
            .or_else(|| {
                is_text.then(|| setting(text)).flatten().map(|(_, length)| (Kind::Setting, length))
            })
            .or_else(|| {
                is_text
                    .then(|| phrases::verdict(text))
                    .flatten()
                    .map(|(_, length)| (Kind::Verdict, length))
            })
            .or_else(|| (depth == 0).then(|| self.head(strict, text)).flatten())
            .or_else(|| self.reference(strict, text))
            .or_else(|| (strict.kind == Kind::Word).then(|| self.word(strict, written)).flatten())
    }

    fn head(&mut self, token: Token, text: &str) -> Option<(Kind, usize)> {
        let last = self.last.filter(|_| self.has_moves)?;
        let after_sentence = token.gap == Gap::Space
            && (self.text[last.span()].ends_with(['.', ':']) && last.kind != Kind::Number
                || matches!(last.kind, Kind::Verdict | Kind::Result));
        let (label, length) =
            labels::head(text, &self.awaited).filter(|_| token.starts_line() || after_sentence)?;
        let is_awaited = self.awaited.remove(&label);
        // In the midst of a score, `(B) 22-17` points to a note.
        let is_in_score = self.before == Before::Move
            && token.gap < Gap::BlankLine
            && text.starts_with(['(', '[']);
        (is_awaited || (token.starts_line() && !is_in_score)).then_some((Kind::Label, length))
    }

    fn reference(&mut self, token: Token, text: &str) -> Option<(Kind, usize)> {
        let (labels, mut length) = labels::reference(text)?;
        let rest = &text[length..];
        let is_glued = |rest: &str| shape::move_length(rest).is_some();
        let follows = self.before == Before::Move && token.gap < Gap::BlankLine;
        let is_reference = match rest.strip_prefix('-').filter(|&rest| is_glued(rest)) {
            Some(_) => {
                length += 1;
                self.has_moves
            }
            None if text.starts_with(['(', '[', '{']) || token.gap == Gap::None => follows,
            // A letter that stands apart must not begin a sentence.
            None => {
                follows
                    && token.gap == Gap::Space
                    && !rest.trim_start_matches([' ', '.']).starts_with(char::is_alphabetic)
            }
        };
        is_reference.then(|| self.awaited.extend(labels)).map(|()| (Kind::Reference, length))
    }

    /// Frees a move that is stuck to a word, and knows what is left of a move for what it is.
    fn word(&self, token: Token, word: &str) -> Option<(Kind, usize)> {
        let is_prose = || {
            self.following(token).is_some_and(|next| {
                next.gap == Gap::Space && self.text[next.span()].starts_with(char::is_alphabetic)
            })
        };
        let is_alone = || {
            token.starts_line()
                && self.following(token).is_none_or(Token::starts_line)
                && word.len() < 4
                && token.gap == Gap::BlankLine
        };
        if self.before == Before::Move && spelling::is_fragment(word) && !is_prose() && !is_alone()
        {
            return Some((Kind::Garbled, word.trim_end_matches([',', ';', '.']).len()));
        }
        let at = word.find(|c: char| c.is_ascii_digit())?;
        let is_stuck = word[..at].chars().filter(|c| c.is_alphabetic()).count() > 1;
        let text = &self.text[token.span().start + at..];
        (is_stuck && shape::move_length(text).is_some()).then_some((Kind::Word, at))
    }
}

impl Line {
    /// Adds a token, and moves behind a move the star or the letter that leads it.
    fn push(&mut self, token: Token) {
        self.end = token.end();
        let mut place = self.tokens.len();
        while token.kind == Kind::Move
            && let Some(&mark) = self.tokens[..place].last()
        {
            let previous = self.tokens[..place - 1].last().map(|token| token.kind);
            let is_free = matches!(previous, None | Some(Kind::Sign | Kind::Number));
            let is_glued = token.gap == Gap::None && mark.gap != Gap::None;
            match mark.kind {
                Kind::Star if is_free || is_glued => {
                    self.early_star = self.early_star.or(Some(mark))
                }
                Kind::Reference if is_glued => {}
                _ => break,
            }
            place -= 1;
        }
        self.tokens.insert(place, token);
    }
}

/// Whether a line is a row of a board that is drawn in letters.
pub(super) fn is_picture(line: &str) -> bool {
    line.len() > 16
        && line.starts_with(['+', '|'])
        && line.bytes().all(|byte| b"+-|. bwBW".contains(&byte))
}
