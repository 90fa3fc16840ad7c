//! Keeping other people's text from steering the terminal.

use std::borrow::Cow;

/// The text on one line and safe to print: line breaks and tabs become spaces, and other control characters,
/// with the marks that reverse the direction of writing, become `�`.
///
/// ```
/// assert_eq!(tammi_words::printable("a\u{1b}[2J\nb"), "a�[2J b");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let tame = |c| match c {
        '\n' | '\r' | '\t' => ' ',
        c if is_unsafe(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    Cow::Owned(text.chars().map(tame).collect())
}
