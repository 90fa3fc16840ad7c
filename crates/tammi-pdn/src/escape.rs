//! Any text inside a tag or a comment, and the commands that comments carry.
//!
//! PDN has no way to write `}` in a comment, so such characters are written as in HTML: `&#125;`.

use std::{fmt::Write, time::Duration};

use tammi_core::Side;

use crate::characters::is_blank;

/// Marks a comment that belongs to the move after it, where its place does not show that.
pub(crate) const BEFORE: &str = "[%before]";
const CLOCK: &str = "[%clk";

pub(crate) fn push_reference(out: &mut String, c: char) {
    let _ = write!(out, "&#{};", u32::from(c));
}

pub(crate) fn push_tag_value(out: &mut String, value: &str) {
    for (at, c) in value.char_indices() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if c.is_control() || value[at..].starts_with("&#") => push_reference(out, c),
            _ => out.push(c),
        }
    }
}

pub(crate) fn push_comment(out: &mut String, text: &str) {
    let mut line_is_blank = true;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        let is_syntax = match c {
            '{' | '}' => true,
            '&' => rest.starts_with("&#"),
            '[' if rest.starts_with("[%") => {
                rest.starts_with(BEFORE) || split_clock(rest).is_some()
            }
            // Many readers take a bracket that begins a line for the next game.
            '[' => line_is_blank && at > 0,
            '\n' | '\t' => false,
            _ => c.is_control(),
        };
        if is_syntax {
            push_reference(out, c)
        } else {
            out.push(c)
        }
        line_is_blank = c == '\n' || (line_is_blank && c.is_whitespace());
    }
}

/// PDN that could not be read, with pictures (`␛`) for the characters that would command a terminal.
/// A reference would not do, as outside a comment it would be read as a word.
pub(crate) fn tame_source(source: &str) -> String {
    let tame = |c: char| match c {
        _ if !c.is_control() || is_blank(c) => c,
        ..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(c),
        _ => char::REPLACEMENT_CHARACTER,
    };
    plain_line_ends(source).chars().map(tame).collect()
}

pub(crate) fn plain_line_ends(text: &str) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

/// The text of a comment, or with `backslashes` of a tag value.
pub(crate) fn unescape(written: &str, backslashes: bool) -> String {
    let written = plain_line_ends(written);
    if !written.contains(['&', '\\']) {
        return written;
    }
    let mut text = String::with_capacity(written.len());
    let mut rest = written.as_str();
    while let Some(c) = rest.chars().next() {
        let (c, length) = match rest.as_bytes() {
            [b'\\', escaped @ (b'"' | b'\\'), ..] if backslashes => (char::from(*escaped), 2),
            _ => reference(rest).unwrap_or((c, c.len_utf8())),
        };
        text.push(c);
        rest = &rest[length..];
    }
    text
}

/// The character that a leading `&#125;` stands for, and the length of the reference.
fn reference(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("&#")?;
    let length = digits.bytes().take(7).take_while(u8::is_ascii_digit).count();
    let c = char::from_u32(digits[..length].parse().ok()?)?;
    digits[length..].starts_with(';').then_some((c, length + 3))
}

pub(crate) fn push_clock(out: &mut String, time: Duration) {
    let seconds = time.as_secs();
    let _ = write!(out, "{CLOCK} {}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if time.subsec_millis() > 0 {
        let _ = write!(out, ".{:03}", time.subsec_millis());
    }
    out.push(']');
}

/// The times of a clock command: the mover's if it names no side, and otherwise Black's and White's.
#[derive(Default)]
pub(crate) struct Clocks {
    pub(crate) mover: Option<Duration>,
    pub(crate) sides: [Option<Duration>; 2],
}

/// The first clock command of a comment, and the comment without it.
pub(crate) fn take_clock(comment: &str) -> Option<(Clocks, String)> {
    comment.match_indices("[%cl").find_map(|(at, _)| {
        let (clocks, rest) = split_clock(&comment[at..])?;
        Some((clocks, format!("{} {}", comment[..at].trim_end(), rest.trim_start())))
    })
}

/// The times of a leading `[%clk 1:55:21.5]` or `[%clock w0:00:10 B0:00:03]`, and the rest.
fn split_clock(text: &str) -> Option<(Clocks, &str)> {
    let mut rest = text.strip_prefix(CLOCK).or(text.strip_prefix("[%clock"))?.trim_start();
    let mut clocks = Clocks::default();
    loop {
        let (slot, time) = match rest.as_bytes().first()? {
            b'b' | b'B' => (&mut clocks.sides[Side::Black.index()], &rest[1..]),
            b'w' | b'W' => (&mut clocks.sides[Side::White.index()], &rest[1..]),
            _ => (&mut clocks.mover, rest),
        };
        let (time, after) = time.split_at(time.find(|c| !matches!(c, '0'..='9' | ':' | '.'))?);
        if slot.replace(duration(time)?).is_some() {
            return None;
        }
        rest = after.trim_start();
        if let Some(rest) = rest.strip_prefix(']') {
            return Some((clocks, rest));
        }
    }
}

fn duration(time: &str) -> Option<Duration> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let (hours, minutes) = whole.split_once(':')?;
    let (minutes, seconds) = minutes.split_once(':')?;
    let parts =
        [(hours, 3_600_000), (minutes, 60_000), (seconds, 1000), (&format!("{fraction:0<3.3}"), 1)];
    let millis = parts.into_iter().try_fold(0_u64, |sum, (part, unit)| {
        sum.checked_add(part.parse::<u64>().ok()?.checked_mul(unit)?)
    })?;
    Some(Duration::from_millis(millis))
}
