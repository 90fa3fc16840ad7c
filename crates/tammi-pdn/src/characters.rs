//! The characters that typists and word processors put in place of the plain ones.

/// The hyphen and the dashes.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Double quotes, straight, curly and angled.
pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// Single quotes, straight and curly.
pub(crate) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’')
}

/// CR or LF.
pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// A blank within a line.
pub(crate) fn is_space(c: char) -> bool {
    is_blank(c) && !is_line_end(c)
}

/// Whatever leaves no ink: white space, byte-order marks, padding, and the end-of-file mark of DOS.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// What takes up no room at all: soft hyphens, joiners, marks of direction, variation selectors and controls.
pub(crate) fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}

/// The length of the text's first line, without its end.
pub(crate) fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// As much of someone's text as is useful, and safe, to quote in a message.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let mut characters = text.chars().map(|c| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    });
    let mut start: String = characters.by_ref().take(longest).collect();
    start.extend(characters.next().map(|_| '…'));
    start
}
