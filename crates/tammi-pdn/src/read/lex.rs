//! Cuts text into tokens. Nothing is an error here: what is not PDN is a word.

use std::{cell::Cell, iter, ops::Range};

use super::{
    shape::{self, LOOKAHEAD},
    tag::{self, Form},
};
use crate::{
    characters::{is_blank, is_line_end, is_space, line_length},
    result::split_score,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag,
    /// `[Round 3]`
    BareTag,
    /// A position outside any tag.
    Fen,
    /// `/FEN "…"/`
    Setup,
    Number,
    Move,
    /// `!?` or `(!?)`
    Strength,
    /// `$7`
    Glyph,
    /// The mark of a forced move, unless the splitter finds it to be a result.
    Star,
    Result,
    Comment,
    /// A comment with a `{` or a tag inside.
    DoubtfulComment,
    UnclosedComment,
    LineComment,
    /// With the index of the token that closes it, or 0 if none does.
    Open(u32),
    Close,
    Word,
    /// A word of no letters or digits.
    Sign,
    /// Anything that the splitter knows to be prose, such as a title.
    Prose,
    /// Prose that holds something that could have been part of a game.
    DoubtfulProse,

    // The rest come only from a loose reading.
    /// What is left of a move.
    Garbled,
    /// A move that could as well be played as named in a remark.
    Unclear,
    /// Text of a lettered note.
    Note,
    /// What is accounted for elsewhere. At the start of a variation, it says that a note holds its text.
    Quoted,

    // And these never leave it.
    /// A move in a remark.
    Named,
    /// The letter of a note, at its move.
    Reference,
    /// The letter of a note, at its head.
    Label,
    /// A result in words.
    Verdict,
    /// A position in words.
    Setting,
    /// A bracket that prose has left open.
    Unclosed,
}

/// The white space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Line,
    BlankLine,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(super) kind: Kind,
    pub(super) gap: Gap,
    start: u32,
    end: u32,
}

impl Token {
    pub(super) fn new(kind: Kind, gap: Gap, span: Range<usize>) -> Self {
        Self { kind, gap, start: span.start as u32, end: span.end as u32 }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn end(self) -> usize {
        self.end as usize
    }

    pub(super) fn starts_line(self) -> bool {
        self.gap >= Gap::Line
    }
}

/// The tokens of one line with their indices, leaving out whatever is inside its brackets.
pub(super) fn level(tokens: &[Token], line: Range<usize>) -> impl Iterator<Item = (usize, Token)> {
    let mut next = line.start;
    iter::from_fn(move || {
        let index = next;
        let token = *tokens[..line.end].get(index)?;
        next = match token.kind {
            Kind::Open(0) => line.end,
            Kind::Open(close) => close as usize + 1,
            _ => index + 1,
        };
        Some((index, token))
    })
}

/// Points each opening bracket at its closing one, after tokens have been moved. Returns the greatest depth.
pub(super) fn link_brackets(tokens: &mut [Token]) -> usize {
    let (mut open, mut deepest) = (Vec::new(), 0);
    for index in 0..tokens.len() {
        if let Kind::Open(_) = tokens[index].kind {
            tokens[index].kind = Kind::Open(0);
            open.push(index);
            deepest = deepest.max(open.len());
        } else if tokens[index].kind == Kind::Close
            && let Some(start) = open.pop()
        {
            tokens[start].kind = Kind::Open(index as u32);
        }
    }
    deepest
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    reach: Cell<usize>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, reach: Cell::new(0) }
    }

    /// The furthest place that has been looked at, which tells whether more text could change the tokens.
    pub(super) fn reach(&self) -> usize {
        self.reach.get()
    }

    fn look_at(&self, place: usize) {
        self.reach.set(self.reach().max(place));
    }

    /// The first token from this place on.
    pub(super) fn token(&self, from: usize, in_brackets: bool) -> Option<Token> {
        let (start, gap) = self.skip_gap(from);
        self.look_at(start);
        let (kind, length) = self.classify(start, gap, in_brackets)?;
        self.look_at(start + length);
        Some(Token { kind, gap, start: start as u32, end: (start + length) as u32 })
    }

    fn skip_gap(&self, from: usize) -> (usize, Gap) {
        let rest = &self.text[from..];
        if from > 0 && matches!(rest.as_bytes(), [b' ', b'!'..=b'~', ..]) {
            return (from + 1, Gap::Space);
        }
        let blank = &rest[..rest.len() - rest.trim_start_matches(is_blank).len()];
        let count = |end: u8| blank.bytes().filter(|&byte| byte == end).count();
        let line_ends = if count(b'\n') > 0 { count(b'\n') } else { count(b'\r') };
        let gap = match line_ends {
            2.. => Gap::BlankLine,
            _ if line_ends == 1 || from == 0 => Gap::Line,
            _ if blank.is_empty() => Gap::None,
            _ => Gap::Space,
        };
        (from + blank.len(), gap)
    }

    fn classify(&self, start: usize, gap: Gap, in_brackets: bool) -> Option<(Kind, usize)> {
        let text = &self.text[start..];
        let sized = |kind: Kind, length: Option<usize>| length.map(|length| (kind, length));
        let run = |from: usize, set: &[u8]| {
            from + text.bytes().skip(from).take_while(|byte| set.contains(byte)).count()
        };
        let known = match text.chars().next()? {
            '0'..='9' | '½' => {
                sized(Kind::Result, split_score(text).map(|(_, rest)| text.len() - rest.len()))
                    .or_else(|| sized(Kind::Move, shape::move_length(text)))
                    .or_else(|| sized(Kind::Number, shape::number_length(text, in_brackets)))
            }
            '[' => tag::parse(text)
                .map(|tag| {
                    (if tag.form == Form::Bare { Kind::BareTag } else { Kind::Tag }, tag.length)
                })
                .or_else(|| sized(Kind::Fen, shape::bracketed_fen_length(text))),
            '{' => Some(self.comment(start)),
            '}' => Some((Kind::Sign, 1)),
            '(' => match run(1, b"!?*") {
                end if end > 1 && text[end..].starts_with(')') => Some((Kind::Strength, end + 1)),
                _ => {
                    sized(Kind::Fen, shape::bracketed_fen_length(text)).or(Some((Kind::Open(0), 1)))
                }
            },
            ')' => Some((Kind::Close, 1)),
            '*' if !text.starts_with("**") => Some((Kind::Star, 1)),
            '$' => Some((Kind::Glyph, run(1, b"0123456789")))
                .filter(|&(_, end)| text[1..end].parse::<u8>().is_ok()),
            '!' | '?' => {
                sized(Kind::Fen, shape::fen_length(text)).or(Some((Kind::Strength, run(0, b"!?"))))
            }
            '%' | ';' | '#' | '/' if is_line_comment(text, gap, in_brackets) => {
                Some((Kind::LineComment, line_length(text)))
            }
            '/' => sized(Kind::Setup, shape::setup_length(text)).or(Some((Kind::Sign, 1))),
            c if c.is_alphanumeric() => sized(Kind::Move, shape::move_length(text))
                .or_else(|| sized(Kind::Fen, shape::fen_length(text)))
                // A label must not swallow the position that is stuck to it.
                .or_else(|| {
                    ["FEN:", "FEN=", "fen:", "fen="]
                        .iter()
                        .any(|label| text.starts_with(label))
                        .then_some((Kind::Word, 4))
                }),
            // Signs stand alone, because a move may be stuck to one.
            _ => Some((Kind::Sign, shape::sign_length(text))),
        };
        known.or_else(|| Some((Kind::Word, shape::word_length(text))))
    }

    /// A comment runs to the first `}`. But one that lacks its `}` must not swallow the games after it, so
    /// if it passes a line of tags and then meets a `{` or the end, it stops before those tags.
    fn comment(&self, start: usize) -> (Kind, usize) {
        let text = &self.text[start..];
        let mut kind = Kind::Comment;
        let mut first_tag = None;
        let mut at = 1;
        while let Some(skipped) = memchr::memchr3(b'}', b'{', b'[', &text.as_bytes()[at..]) {
            at += skipped;
            match text.as_bytes()[at] {
                b'}' => return (kind, at + 1),
                b'{' if first_tag.is_some() => break,
                b'{' => kind = Kind::DoubtfulComment,
                _ if text[..at].trim_end_matches(is_space).ends_with(is_line_end)
                    && tag::begins(&text[at..]) =>
                {
                    kind = Kind::DoubtfulComment;
                    first_tag.get_or_insert(at);
                    // Braces in a tag's value are no part of any comment.
                    let tag = tag::parse(&text[at..]).filter(|tag| tag.form == Form::Quoted);
                    at += tag.map_or(0, |tag| tag.length - 1);
                }
                _ => {}
            }
            at += 1;
        }
        self.look_at(if text[at..].starts_with('{') { start + at } else { self.text.len() });
        (
            Kind::UnclosedComment,
            text[..first_tag.unwrap_or(text.len())].trim_end_matches(is_blank).len(),
        )
    }
}

/// `%` is the standard's, and the others are what people bring from chess files and from programming.
fn is_line_comment(text: &str, gap: Gap, in_brackets: bool) -> bool {
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'#' | b'%' | b';', ..] if gap >= Gap::Line => true,
        // In brackets it may be prose, "(wins 60 % of games)", whose closing bracket must not be lost.
        [b'%', ..] if in_brackets => {
            let near = &text[..text.floor_char_boundary(LOOKAHEAD / 16)];
            !near[..line_length(near)].contains(')')
        }
        [b'%', ..] => true,
        [b';', ..] => {
            let next = text[1..].trim_start_matches(is_space);
            let separates_moves =
                shape::move_length(next).or(shape::number_length(next, false)).is_some();
            gap == Gap::Space && !in_brackets && !separates_moves
        }
        _ => false,
    }
}
