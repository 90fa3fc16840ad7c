//! The characters that typists and word processors put in place of the plain ones.

/// The hyphen and the dashes.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
