//! Comparing names as people mean them.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The words of a name without case or accents, one space apart. Commas and full stops part words,
/// and the apostrophes and dashes of a word processor count as the plain ones.
pub(crate) fn fold(name: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let plain = |letter: char| match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐' | '–' | '—' => '-',
        ',' | '.' | '\0' => ' ',
        _ => letter,
    };
    let letters = name.nfkd().default_case_fold().nfkd().filter(|letter| !is_accent(letter));
    single_spaced(&letters.map(plain).collect::<String>())
}

/// A folded name as it is stored: the outer spaces let a search ask for a whole word.
pub(crate) fn search_key(name: &str) -> String {
    format!(" {} ", fold(name))
}

/// A tag as far as it identifies a game. Only case and spacing are set aside, since to take two
/// games for one would lose a game.
pub(crate) fn identity(value: &str) -> String {
    single_spaced(&value.nfd().default_case_fold().nfc().collect::<String>())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
