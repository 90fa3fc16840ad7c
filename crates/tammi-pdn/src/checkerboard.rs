//! PDN for CheckerBoard, whose reader (`PDNparser.c` and `doload` in eygilbert/CheckerBoard) has these limits:
//!
//! - It has no variations or marks. It keeps one comment for each move, the last, and none before the first.
//! - It takes any `[` in a game for a tag, and passes over the moves before it.
//! - A tag's value ends at a quote, escaped or not, or at a byte 0x93 or 0x94, which UTF-8 has in dashes and letters.
//! - It cuts a tag at 255 bytes and a comment at 1,023.

use std::fmt::Write;

use tammi_core::Side;

use crate::{
    GameResult, Node, NodeId, Record, Step,
    characters::{is_dash, is_quote},
    escape::{push_clock, push_reference},
    print::{Page, push_move},
};

/// In bytes, within their brackets.
const LONGEST_TAG: usize = 255;
const LONGEST_COMMENT: usize = 1021;

pub(crate) fn text(record: &Record) -> String {
    let mut page = Page::default();
    let mut comments = comments(record);
    let long_tags = tags(&mut page.text, record);
    comments[0].insert_str(0, &long_tags);
    let line: Vec<_> = record.main_line().collect();
    let comments = spread(comments.iter().map(|comment| tame(comment)).collect());
    for (ply, comment) in comments.iter().enumerate() {
        if let Some(&id) = ply.checked_sub(1).map(|ply| &line[ply]) {
            page.word(&numbered(record, id, ply == 1));
        }
        if !comment.is_empty() {
            page.word(&format!("{{{comment}}}"));
        }
    }
    page.word("*");
    page.text
}

/// Writes the tags, and returns as text those that had to be cut short.
fn tags(out: &mut String, record: &Record) -> String {
    let mut tags = record.tags_to_write();
    // It knows the players by these two names alone, and counts any result that it does not know as a draw.
    let names = Side::BOTH.map(|side| tags.player_tag(side));
    for (name, usual) in
        names.into_iter().zip(["Black", "White"]).filter(|(name, usual)| name != usual)
    {
        if let Some(player) = tags.remove(name) {
            tags.set(usual, player);
        }
    }
    let mut long = String::new();
    match tags.result() {
        GameResult::BlackWins | GameResult::WhiteWins | GameResult::Draw => {
            tags.set_result(tags.result())
        }
        _ => {
            if let Some(result) = tags.get("Result").filter(|&result| result != "*") {
                _ = write!(long, "Result: {result}. ");
            }
            tags.set_result(GameResult::Unknown);
        }
    }
    for (name, value) in tags.iter() {
        let mut tag = format!("{name} \"");
        for (at, c) in value.char_indices() {
            let length = tag.len();
            match c {
                _ if is_quote(c) => tag.push('\''),
                _ if is_dash(c) => tag.push('-'),
                '\\' if value[at + 1..].is_empty() || value[at + 1..].starts_with('\\') => {
                    push_reference(&mut tag, c)
                }
                _ if c.is_control()
                    || c.to_string().bytes().any(|byte| matches!(byte, 0x93 | 0x94)) =>
                {
                    push_reference(&mut tag, c);
                }
                _ => tag.push(c),
            }
            if tag.len() >= LONGEST_TAG {
                tag.truncate(tag[..length].trim_end_matches('\\').len());
                _ = write!(long, "{name}: {value} ");
                break;
            }
        }
        _ = writeln!(out, "[{tag}\"]");
    }
    out.push('\n');
    long
}

fn numbered(record: &Record, id: NodeId, needs_number: bool) -> String {
    let node = &record[id];
    let mut word = match node.side() {
        Side::Black => format!("{}. ", node.move_number()),
        Side::White if needs_number => format!("{}... ", node.move_number()),
        Side::White => String::new(),
    };
    if let Some((mv, parent)) = node.mv().zip(node.parent()) {
        push_move(&mut word, mv, record[parent].position());
    }
    word
}

fn push_notes(out: &mut String, node: &Node) {
    for mark in node.marks() {
        _ = write!(out, "{mark} ");
    }
    if let Some(time) = node.clock() {
        push_clock(out, time);
    }
    _ = write!(out, " {} ", node.comment());
}

/// All that belongs to the start and to each move of the main line, as text.
fn comments(record: &Record) -> Vec<String> {
    let (mut comments, mut text) = (Vec::new(), String::new());
    push_notes(&mut text, &record[NodeId::ROOT]);
    let (mut depth, mut needs_number) = (0, false);
    for step in record.walk() {
        match step {
            Step::Open => {
                depth += 1;
                text.push_str(" (");
            }
            Step::Close => {
                depth -= 1;
                text.truncate(text.trim_end().len());
                text.push_str(") ");
            }
            Step::Move(id) => {
                if !record[id].lead_in().is_empty() {
                    _ = write!(text, "{} ", record[id].lead_in());
                }
                if depth == 0 {
                    comments.push(std::mem::take(&mut text));
                } else {
                    text.push_str(&numbered(record, id, needs_number));
                    let has_symbol =
                        record[id].marks().first().is_some_and(|mark| mark.symbol().is_some());
                    text.push_str(if has_symbol { "" } else { " " });
                }
                push_notes(&mut text, &record[id]);
            }
        }
        needs_number = !matches!(step, Step::Move(_));
    }
    comments.push(text);
    comments
}

/// Text on one line, with round brackets for square and curly ones.
fn tame(text: &str) -> String {
    let tame = |c: char| match c {
        '[' | '{' => '(',
        ']' | '}' => ')',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let words: Vec<String> =
        text.split_whitespace().map(|word| word.chars().map(tame).collect()).collect();
    words.join(" ")
}

/// Lets what does not fit a move's comment run on to the next moves, or at the end back to the earlier ones.
/// Only what no move has room for stays before the first.
fn spread(mut comments: Vec<String>) -> Vec<String> {
    let (last, whole) = (
        comments.len() - 1,
        comments.iter().filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join(" "),
    );
    // Each comment becomes a range of the whole text, so that nothing is copied more than once.
    let mut ends = Vec::new();
    let (mut own_end, mut start) = (0, 0);
    for (ply, comment) in comments.iter().enumerate() {
        own_end = whole.len().min(own_end + comment.len() + usize::from(!comment.is_empty()));
        let room = if ply == 0 { 0 } else { LONGEST_COMMENT };
        if own_end > start + room {
            let limit = whole.floor_char_boundary(start + room);
            start = whole[start..limit].rfind(' ').map_or(limit, |space| start + space + 1);
        } else {
            start = own_end;
        }
        ends.push(start);
    }
    ends[last] = whole.len();
    for ply in (1..=last).rev() {
        if ends[ply] - ends[ply - 1] > LONGEST_COMMENT {
            let limit = whole.ceil_char_boundary(ends[ply] - LONGEST_COMMENT);
            ends[ply - 1] = whole[limit..ends[ply]].find(' ').map_or(limit, |space| limit + space);
        }
    }
    for (ply, comment) in comments.iter_mut().enumerate() {
        *comment =
            whole[ply.checked_sub(1).map_or(0, |before| ends[before])..ends[ply]].trim().to_owned();
    }
    comments
}
