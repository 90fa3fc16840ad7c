//! Moves whose squares are joined by a space or a full stop. Only the board tells `6. 9 13` from `6.9 13.17`.

use std::iter;

use tammi_core::{Path, Square};

use crate::{
    characters::is_space,
    read::{lex::Kind, shape::move_length},
    result::split_score,
};

const DOTS: [char; 2] = ['.', '·'];

/// What stands before a number, leaving out punctuation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    Move,
    Word,
    Other,
}

/// A leading number of one digit or two that begins no ordinary move or result, and the rest.
fn number(text: &str) -> Option<(u8, &str)> {
    let digits = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    let is_bare = digits < 3 && move_length(text).is_none() && split_score(text).is_none();
    Some((text[..digits].parse().ok().filter(|_| is_bare)?, &text[digits..]))
}

fn after_space(text: &str) -> Option<(u8, &str)> {
    number(text.strip_prefix(is_space)?.trim_start_matches(is_space))
}

fn after_dot(text: &str) -> Option<(u8, &str)> {
    let rest = text.strip_prefix(DOTS)?;
    number(rest.strip_prefix(' ').unwrap_or(rest))
}

/// The rows and columns between two squares.
fn distance(from: u8, to: u8) -> Option<(u8, u8)> {
    let (from, to) = (Square::new(from)?, Square::new(to)?);
    Some((from.row().abs_diff(to.row()), from.column().abs_diff(to.column())))
}

fn is_hop(from: u8, to: u8) -> bool {
    distance(from, to) == Some((2, 2))
}

/// Whether a step or some run of jumps leads from one square to the other.
fn are_ends(from: u8, to: u8) -> bool {
    distance(from, to).is_some_and(|(rows, columns)| {
        (rows, columns) == (1, 1) || (from != to && rows % 2 == 0 && (rows + columns) % 4 == 0)
    })
}

/// The move, or the number before one, that text beginning with a digit holds, and its length.
pub(super) fn joined(text: &str, before: Before, last_number: Option<u8>) -> Option<(Kind, usize)> {
    let (from, rest) = number(text)?;
    let due = last_number.and_then(|last| last.checked_add(1));
    let is_due = due == Some(from);
    let is_dotted = rest.starts_with(DOTS);
    // A wider gap than the first parts two moves.
    let is_wide =
        |rest: &str| rest.starts_with("  ") || rest.starts_with('\t') || rest.starts_with(". ");
    let next = |after| {
        let is_within = is_wide(rest) || !is_wide(after);
        if is_dotted { after_dot(after) } else { after_space(after) }.filter(|_| is_within)
    };
    let is_square =
        |&(number, rest): &(u8, &str)| is_dotted || Some(number) != due || !rest.starts_with(DOTS);
    let chain: Vec<_> =
        iter::successors(next(rest), |&(_, rest)| next(rest).filter(is_square)).take(40).collect();
    let &(to, mut end) = chain.first()?;
    let starts_pair = |from: u8, rest: &str| {
        after_space(rest).is_some_and(|(to, rest)| are_ends(from, to) && after_dot(rest).is_none())
    };
    let squares = || iter::once(from).chain(chain.iter().map(|&(square, _)| square));
    let last = chain[chain.len() - 1].1;
    let is_long_jump = chain.len() > 1
        && squares().zip(squares().skip(1)).all(|(from, to)| is_hop(from, to))
        && !(is_dotted && is_due);

    if is_long_jump {
        end = last;
    } else if is_dotted && starts_pair(to, end) {
        return None;
    } else if !is_dotted && starts_pair(to, end) {
        let is_odd =
            chain.len() % 2 == 0 && last.trim_start_matches(is_space).starts_with(['\r', '\n']);
        if !are_ends(from, to) || (is_odd && is_due) {
            return Some((Kind::Number, text.len() - rest.len()));
        }
    }
    // Not the head of a date, of `1.9.13` or of a word.
    let mut following = end.chars();
    let goes_on = match (following.next(), following.next()) {
        (Some(first), Some(second)) if first.is_alphabetic() => second.is_alphanumeric(),
        (Some(first), Some(second)) if is_space(first) && second.is_ascii_digit() => {
            end.bytes().skip(1).take_while(u8::is_ascii_digit).count() > 3
        }
        (Some(first), Some(second)) => !",;\r\n".contains(first) && second.is_ascii_digit(),
        _ => false,
    };
    let is_open_dot = rest.starts_with(". ");
    let fits = if is_long_jump || are_ends(from, to) {
        !(is_open_dot && before == Before::Word)
    } else {
        // Among moves, a pair that fits no board is a misprint, and must be refused as one.
        before == Before::Move && !is_open_dot
    };
    (fits && !goes_on).then_some((Kind::Move, text.len() - end.len()))
}

/// Whether a word is half a move, or one that has lost its hyphen.
pub(super) fn is_fragment(word: &str) -> bool {
    let digits = word.trim_matches(|c: char| !c.is_alphanumeric());
    let is_move = |path: Path| are_ends(path.start().number(), path.end().number());
    digits.bytes().all(|byte| byte.is_ascii_digit())
        && (matches!(digits.len(), 1 | 2 | 5) || digits.parse().is_ok_and(is_move))
}
