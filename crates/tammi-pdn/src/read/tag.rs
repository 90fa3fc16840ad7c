//! Where a tag's name and value lie, however it was typed.

use std::borrow::Cow;

use crate::{
    characters::{is_apostrophe, is_invisible, is_line_end, is_quote, is_space, line_length},
    tags::{LONGEST_NAME, usual_name},
};

const LONGEST_BARE_VALUE: usize = 256;

pub(super) struct RawTag<'a> {
    pub(super) name: Cow<'a, str>,
    /// Still escaped.
    pub(super) value: &'a str,
    pub(super) length: usize,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Quoted,
    /// A quote or a bracket is missing or unescaped, so the value's end is a guess.
    Sloppy,
    /// `[Round 3]`, which only a well-known name tells from prose.
    Bare,
}

/// The name of the tag that the text begins with, and the text from its opening quote, if it has one.
fn split_name(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let text = text.strip_prefix('[')?;
    let in_name =
        |c: char| c.is_alphanumeric() || is_space(c) || "_-.:=".contains(c) || is_invisible(c);
    let end = text[..text.floor_char_boundary(LONGEST_NAME + " \"".len())].find(|c| !in_name(c))?;
    let (name, rest) = text.split_at(end);
    let quoted =
        rest.starts_with(is_quote) || (rest.starts_with(is_apostrophe) && name.ends_with(is_space));
    let name = visible(name);
    (quoted && name.starts_with(char::is_alphabetic)).then_some((name, rest))
}

/// A name as the eye sees it.
fn visible(name: &str) -> Cow<'_, str> {
    fn trimmed(name: &str) -> &str {
        name.trim().trim_end_matches([':', '=', ' '])
    }
    if name.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        return trimmed(name).into();
    }
    trimmed(&name.replace(is_invisible, "")).to_owned().into()
}

/// The tag that the text begins with.
pub(super) fn parse(text: &str) -> Option<RawTag<'_>> {
    let Some((name, quoted)) = split_name(text) else { return parse_bare(text) };
    let opening = quoted.chars().next()?;
    let inside = &quoted[opening.len_utf8()..];
    let (value, end, form) = split_value(inside, opening);
    Some(RawTag { name, value: &inside[..value], length: text.len() - inside.len() + end, form })
}

/// The name of a whole tag, without the work of finding its value.
pub(super) fn name(tag: &str) -> Cow<'_, str> {
    let name = split_name(tag).map(|(name, _)| name);
    name.or_else(|| Some(parse_bare(tag)?.name)).unwrap_or_default()
}

fn parse_bare(text: &str) -> Option<RawTag<'_>> {
    let start = text[..text.floor_char_boundary(LONGEST_BARE_VALUE)].strip_prefix('[')?;
    let (inside, _) = start[..line_length(start)].split_once(']')?;
    let (name, value) = inside.trim().split_once(char::is_whitespace)?;
    Some(RawTag {
        name: usual_name(&visible(name))?.into(),
        value: value.trim(),
        length: inside.len() + 2,
        form: Form::Bare,
    })
}

/// The lengths of the value and of the rest of the tag, from just inside the opening quote.
fn split_value(text: &str, opening: char) -> (usize, usize, Form) {
    let closes = |c: char| match opening {
        '"' => c == '"',
        _ if is_apostrophe(opening) => is_apostrophe(c),
        _ => is_quote(c),
    };
    // Where the tag ends if its closing quote turns out to be missing, escaped by mistake or curly.
    let mut fallback = None;
    let mut inner_quote = None;
    let mut escaped = false;
    let mut line_end = text.len();
    for (at, c) in text.char_indices() {
        let after = at + c.len_utf8();
        if matches!(c, ' ' | '('..='Z' | 'a'..='z') {
            escaped = false;
            continue;
        } else if is_line_end(c) {
            line_end = at;
            break;
        } else if closes(c) && !escaped {
            match (closing_bracket(text, after), fallback) {
                (Some(end), _) if inner_quote.is_none() || opening != '"' => {
                    return (at, end, Form::Quoted);
                }
                (Some(end), _) => return (at, end, Form::Sloppy),
                (None, Some(fallback)) => return fallback,
                (None, None) => inner_quote = Some((at, after, Form::Sloppy)),
            }
        } else if is_quote(c) {
            let form = if escaped { Form::Sloppy } else { Form::Quoted };
            fallback = fallback.or(closing_bracket(text, after).map(|end| (at, end, form)));
        } else if c == ']'
            && text[after..]
                .trim_start_matches(is_space)
                .chars()
                .next()
                .is_none_or(|c| c == '[' || is_line_end(c))
        {
            fallback = fallback.or(Some((at, after, Form::Sloppy)));
        }
        escaped = c == '\\' && !escaped;
    }
    fallback.or(inner_quote).or_else(|| end_on_later_line(text, line_end)).unwrap_or((
        line_end,
        line_end,
        Form::Sloppy,
    ))
}

/// The end of a `]` that follows this place.
fn closing_bracket(text: &str, at: usize) -> Option<usize> {
    text[at..].trim_start().strip_prefix(']').map(|rest| text.len() - rest.len())
}

/// The standard lets a value run over several lines. It is believed if no other tag begins first.
fn end_on_later_line(text: &str, from: usize) -> Option<(usize, usize, Form)> {
    let near = &text[from..text.floor_char_boundary(from + super::shape::LOOKAHEAD / 2)];
    let at = from + near.find(['"', '['])?;
    closing_bracket(text, at + 1)
        .filter(|_| text[at..].starts_with('"'))
        .map(|end| (at, end, Form::Quoted))
}

/// Whether a tag with a quoted value begins here.
pub(super) fn begins(text: &str) -> bool {
    split_name(text).is_some()
}

/// The first line end that a tag follows.
pub(crate) fn next_tag_line(text: &str) -> Option<usize> {
    memchr::memchr2_iter(b'\n', b'\r', text.as_bytes())
        .find(|at| begins(text[at + 1..].trim_start_matches(is_space)))
}
