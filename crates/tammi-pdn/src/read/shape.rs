//! How long the move, number or position is that some text begins with. What it means is for the core to say.

use tammi_core::{Path, PathError, Square, SquareError};

use crate::{
    characters::{is_blank, is_dash, is_line_end, is_space},
    result::split_score,
};

/// How far past the last place that it reports the lexer may have looked.
pub(super) const LOOKAHEAD: usize = 4096;

/// The length of a leading `7`, `07` or `c3`.
fn square_length(text: &str) -> Option<usize> {
    let length = match text.as_bytes() {
        [b'0'..=b'9' | b'a'..=b'h' | b'A'..=b'H', b'0'..=b'9', ..] => 2,
        [b'0'..=b'9', ..] => 1,
        _ => return None,
    };
    (!text.as_bytes().get(length).is_some_and(u8::is_ascii_digit)).then_some(length)
}

/// `1.` or `1)`, with which a game begins.
pub(super) fn is_first_number(written: &str) -> bool {
    matches!(written.trim_start_matches('0'), "1." | "1)")
}

pub(super) fn is_algebraic(written: &str) -> bool {
    written.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// As a path of one square, it is never legal, and so stands for a move that cannot be read.
pub(crate) const NOWHERE: Square = Square::new(1).unwrap();

/// The squares of a move. `turned` says that algebraic ones have White at the bottom.
pub(super) fn path(written: &str, turned: bool) -> Result<Path, PathError> {
    // Nearly every move of a file is two numbers and a sign, which need no general parser.
    if let Some(path) = plain_path(written) {
        return Ok(path);
    }
    let path: Path = match written.parse() {
        Err(_) if written.contains(['.', '·']) => written.replace(['.', '·'], "-").parse()?,
        parsed => parsed?,
    };
    if !turned || !is_algebraic(written) {
        return Ok(path);
    }
    let start = Path::from(path.start().flipped());
    path[1..].iter().try_fold(start, |path, to| path.then(to.flipped())).ok_or(PathError::TooLong)
}

fn plain_path(written: &str) -> Option<Path> {
    let at = written.bytes().position(|byte| matches!(byte, b'-' | b'x'))?;
    let square = |digits: &str| Square::new(digits.parse().ok()?);
    Path::from(square(&written[..at])?).then(square(&written[at + 1..])?)
}

fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

/// The length of a leading `11-15`, `2x11x18`, `2- 7`, `d4:b6` or `a3b4`.
pub(super) fn move_length(text: &str) -> Option<usize> {
    let first = square_length(text)?;
    let mut rest = &text[first..];
    while let Some(after) =
        after_landing(rest, text.len() - rest.len() == first, is_algebraic(text))
    {
        rest = after;
    }
    Some(text.len() - rest.len()).filter(|&length| length > first)
}

/// The text after one more separator and square.
fn after_landing(text: &str, is_first: bool, algebraic: bool) -> Option<&str> {
    let spaced = text.trim_start_matches(is_space);
    let separator = spaced.chars().next()?;
    let landing = if is_cross(separator) || (is_dash(separator) && is_first) {
        // Columns are aligned with spaces, and word processors break a line after a hyphen.
        let after = spaced[separator.len_utf8()..].trim_start_matches(is_space);
        let after = after.strip_prefix('\r').unwrap_or(after);
        Some(after.strip_prefix('\n').unwrap_or(after)).filter(|&landing| {
            text.len() == landing.len() + separator.len_utf8() || split_score(landing).is_none()
        })?
    } else {
        // A spaced dash after a whole move stands between two moves.
        text.strip_prefix(|c| is_dash(c) || c == ':').or((algebraic && is_first).then_some(text))?
    };
    square_length(landing)
        .filter(|_| is_algebraic(landing) == algebraic)
        .map(|length| &landing[length..])
}

/// The length of a leading `12.`, `12...`, `12)` or `12:`, or of a plain number that a move follows.
pub(super) fn number_length(text: &str, in_brackets: bool) -> Option<usize> {
    let digits = text.bytes().take(8).take_while(u8::is_ascii_digit).count();
    let rest = &text[digits..];
    let dots = rest.len() - rest.trim_start_matches(['.', '…']).len();
    match rest.chars().next()? {
        _ if digits == 0 => None,
        '.' | '…' => Some(digits + dots),
        ')' if !in_brackets => Some(digits + 1),
        ':' if rest[1..].starts_with(is_space) => Some(digits + 1),
        c if is_space(c) && digits < 4 => {
            let next = rest.trim_start_matches(is_space);
            (move_length(next).is_some() && split_score(next).is_none()).then_some(digits)
        }
        _ => None,
    }
}

/// The length of a leading `B:W21,22,K30:B1,2,K5`, with any spaces and line ends after its commas and colons.
pub(super) fn fen_length(text: &str) -> Option<usize> {
    let list = text
        .strip_prefix(['B', 'W', 'R', 'b', 'w', '?'])?
        .trim_start_matches(' ')
        .strip_prefix(':')?
        .trim_start_matches(is_space);
    let squares = list.strip_prefix(['B', 'W', 'R', 'b', 'w'])?.trim_start_matches(is_space);
    if !squares
        .trim_start_matches(['K', 'k', ' '])
        .starts_with(|c: char| c.is_ascii_digit() || c == ':')
        && square_length(squares).is_none()
    {
        return None;
    }
    let listed_both = |at: usize| {
        let lists = text[..at].split([':', ';']).skip(1);
        lists.filter(|list| list.trim_start().starts_with(['B', 'W', 'R', 'b', 'w'])).count() > 1
    };
    // A space may also stand before a colon or for a comma, and after a side or a `K`.
    let goes_on = |at: usize| {
        let (before, next) = (&text[..at], &text[at + 1..]);
        let square = next.trim_start_matches('K');
        let is_square = square_length(square).is_some() && move_length(square).is_none();
        let awaits_square = before
            .strip_suffix(['B', 'W', 'K'])
            .is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_digit()));
        let has_spaces = !before.contains(',')
            && before.rsplit_once(':').is_some_and(|(first, _)| first.contains(' '));
        next.starts_with([':', ','])
            || (is_square && (awaits_square || has_spaces || !listed_both(at)))
    };
    let mut length = 0;
    let mut awaits_more = false;
    for (at, c) in text.char_indices().take(LOOKAHEAD / 8) {
        if c.is_ascii_alphanumeric() || is_dash(c) || ",:?".contains(c) {
            length = at + c.len_utf8();
            awaits_more = ",:".contains(c) || length == text.len() - list.len() + 1;
        } else if c == ';' && !listed_both(at) {
            awaits_more = true;
        } else if !(is_blank(c) && (awaits_more || (c == ' ' && goes_on(at)))) {
            break;
        }
    }
    Some(length)
}

/// The length of a leading `[B:W21:B1]` or `(B:W21:B1.)`.
pub(super) fn bracketed_fen_length(text: &str) -> Option<usize> {
    let inside = text[1..].trim_start_matches([' ', '"']);
    let rest = inside[fen_length(inside)?..].trim_start_matches([' ', '"', '.']);
    rest.strip_prefix([']', ')']).map(|rest| text.len() - rest.len())
}

/// The length of a leading `/FEN "…"/`.
pub(super) fn setup_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('/')?.trim_start_matches(' ');
    inside.get(..3).filter(|name| name.eq_ignore_ascii_case("FEN"))?;
    let near = &inside[..inside.floor_char_boundary(LOOKAHEAD / 8)];
    let end =
        near.find(|c| c == '/' || is_line_end(c)).filter(|&end| near[end..].starts_with('/'))?;
    Some(text.len() - inside.len() + end + 1)
}

/// The length of a leading word, which is at least one character.
pub(super) fn word_length(text: &str) -> usize {
    let ends = |c: char| is_blank(c) || "(){}[\"".contains(c);
    text.char_indices().skip(1).find(|&(_, c)| ends(c)).map_or(text.len(), |(at, _)| at)
}

/// Whether a word was probably meant as a move, as `11-`, `l1-15` and `cd4` were. To pass over it as prose
/// could cut a game short in silence.
pub(super) fn is_garbled_move(word: &str, after_number: bool) -> bool {
    let longest_run = |is_member: fn(char) -> bool| {
        word.split(|c| !is_member(c)).map(|run| run.chars().count()).max().unwrap_or(0)
    };
    let (digits, letters) = (longest_run(|c| c.is_ascii_digit()), longest_run(char::is_alphabetic));
    let has_separator = word.contains(|c| is_dash(c) || is_cross(c) || "_>=".contains(c));
    let is_short_move = matches!(word.as_bytes(), [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8']);
    // `24*15` and `24/15`, but not the date `1/2/1946`.
    let mut numbers = word.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let is_pair =
        letters == 0 && digits < 3 && numbers.nth(1).is_some() && numbers.next().is_none();
    digits > 0
        && letters < 3
        && (after_number || is_pair || is_short_move || (has_separator && digits < 4))
}

/// Whether the missing square is one that a 10x10 or 12x12 board has.
pub(super) fn is_on_larger_board(error: &SquareError) -> bool {
    matches!(error.text().parse::<u8>(), Ok(33..=72))
}

/// The length of a leading run of one sign, such as `...` or `----`.
pub(super) fn sign_length(text: &str) -> usize {
    text.chars().next().map_or(0, |sign| text.len() - text.trim_start_matches(sign).len())
}
