//! The letters that tie a move to its note: `10-14(A)` in the score, and `A)` at the note's head.

use std::collections::BTreeSet;

use crate::characters::{is_dash, is_space};

/// The text after a leading "Note", "Var." or "see", and whether there was one.
fn after_title(text: &str) -> (&str, bool) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = &text[..text.len() - rest.len()];
    if !["note", "var", "variation", "see"].iter().any(|title| title.eq_ignore_ascii_case(word)) {
        return (text, false);
    }
    let rest = rest.trim_start_matches(['.', ' ']);
    (rest.strip_prefix("note ").or(rest.strip_prefix("Note ")).unwrap_or(rest), true)
}

/// A leading letter, up to four capitals or two digits, and the rest.
fn split_label(text: &str) -> Option<(String, &str)> {
    let (label, rest) =
        text.split_at(text.bytes().take(5).take_while(u8::is_ascii_alphanumeric).count());
    let is_label = match label.len() {
        1 => true,
        2 if label.bytes().all(|byte| byte.is_ascii_digit()) => true,
        2..=4 => label.bytes().all(|byte| byte.is_ascii_uppercase()),
        _ => false,
    };
    (is_label && !rest.starts_with(char::is_alphanumeric))
        .then(|| (label.to_ascii_uppercase(), rest))
}

/// The labels of a leading `(A)`, `[b]`, `(A, B)`, `(Var. 1)`, `-A` or `a`, and its length.
pub(super) fn reference(text: &str) -> Option<(Vec<String>, usize)> {
    let Some(inside) = text.strip_prefix(['(', '[', '{']) else {
        let (label, rest) = split_label(text.strip_prefix(is_dash).unwrap_or(text))?;
        let is_letter = label.len() == 1 && label.starts_with(char::is_alphabetic) && label != "X";
        return is_letter.then(|| (vec![label], text.len() - rest.len()));
    };
    let (mut labels, mut rest) = (Vec::new(), after_title(inside).0);
    while labels.len() < 4 {
        let (label, after) = split_label(rest)?;
        labels.push(label);
        if let Some(after) = after.strip_prefix([')', ']', '}']) {
            return Some((labels, text.len() - after.len()));
        }
        rest = after.strip_prefix(',')?.trim_start_matches(' ');
    }
    None
}

/// The label of a leading `A)`, `(A)`, `A -`, `A.`, `Note A:` or `Var. 1`, and its length.
///
/// Most of these could be something else, such as an initial, unless the score has pointed to such a note.
pub(super) fn head(text: &str, awaited: &BTreeSet<String>) -> Option<(String, usize)> {
    let (start, has_title) = after_title(text.strip_prefix(['(', '[']).unwrap_or(text));
    let start = start.strip_prefix(['(', '[']).filter(|_| has_title).unwrap_or(start);
    let (label, rest) = split_label(start)?;
    let closed = rest.strip_prefix([')', ']']);
    let stop = closed.unwrap_or(rest);
    let dashed = stop.trim_start_matches(is_space).strip_prefix(is_dash);
    let stopped = stop.strip_prefix(['.', ':']);
    let after = dashed.or(stopped).unwrap_or(stop).trim_start_matches(is_dash);
    let next = after.trim_start_matches(is_space);

    let is_number = label.starts_with(|c: char| c.is_ascii_digit());
    let is_move = is_number && closed.is_none() && after.starts_with(|c: char| c.is_ascii_digit());
    let is_plain = (has_title && !is_number && !next.starts_with(char::is_lowercase))
        || (!is_number && label.len() == 1)
            && (closed.is_some()
                || (dashed.is_some()
                    && !after.starts_with(|c: char| c.is_ascii_digit() || c.is_lowercase())));
    let is_possible = has_title
        || after.len() < rest.len()
        || (start.starts_with(char::is_uppercase)
            && next.len() < after.len()
            && !next.starts_with(char::is_lowercase));
    (!is_move && (is_plain || (is_possible && awaited.contains(&label))))
        .then(|| (label, text.len() - after.len()))
}

/// The label of a head that has been found.
pub(super) fn of_head(head: &str) -> String {
    let label = head.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    label.unwrap_or_default().to_ascii_uppercase()
}
